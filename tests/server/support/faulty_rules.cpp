// Two rules with a bug in each, which the linker puts in place of the real ones in
// `asterism_with_faulty_rules`.
#include "campaign/undo.hpp"
#include "table/core/decision.hpp"

namespace asterism {

void shuffle_a_card_that_is_not_there(Decision& decision,
                                      const ShuffleDeck& command) asm("__wrap_" SHUFFLE_RULE);
void copy_a_card_into_a_hand(Decision& decision, const DealHand& command) asm("__wrap_" DEAL_RULE);

void shuffle_a_card_that_is_not_there(Decision& decision, const ShuffleDeck& command) {
  decision.record(CardsMoved{{Major::tower}, Place::discard(command.deck), Place::pile(command.deck)});
  decision.announce(everyone(), "The DM shuffles.", DeckShuffled{command.deck});
}

void copy_a_card_into_a_hand(Decision& decision, const DealHand& command) {
  Play play = play_of(decision);
  play.tableau.hands.at(command.character).cards.emplace_back(Major::tower);
  decision.record(PlayRestored{play});
  decision.announce(everyone(), "A card is dealt.", HandDealt{command.character, 1});
}

}  // namespace asterism
