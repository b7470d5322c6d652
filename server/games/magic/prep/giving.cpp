// Dealing a caster just the cards that the DM wants them to have.
#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/hands/dealing.hpp"
#include "games/magic/prep/commands.hpp"

namespace asterism {

void decide(Decision& decision, const GiveCards& command) {
  require_hands(decision);
  const Character& character = decision.character(command.character);
  checked_number(static_cast<int>(command.cards.size()), "The number of cards", 1, limits::hand);
  const Hand* hand = find_in(decision.before().get<Tableau>().hands, character.id);
  if (hand == nullptr) refuse(Code::illegal_move, character.name(), " holds no hand. Deal them one first.");

  for (const Card card : command.cards) {
    const SpellDeck& deck = decision.get<Tableau>().decks.at(hand->deck);
    require(deck.pile.holds(card) || deck.discard.holds(card), Code::illegal_move, capitalised(text(card)),
            " is in neither the pile nor the discards. Move it from the hand that holds it.");
    const Place from = deck.pile.holds(card) ? Place::pile(hand->deck) : Place::discard(hand->deck);
    decision.record(CardsMoved{{card}, from, Place::hand(character.id)});
  }
  announce_dealt(decision, character, {.drawn = command.cards});
}

}  // namespace asterism
