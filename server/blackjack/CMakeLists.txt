asterism_module(blackjack tarot)
