asterism_module(campaign magic blackjack)
