#include "games/blackjack/deck/test_deck.hpp"

#include <array>

#include "base/containers.hpp"

namespace asterism {

Cards TestDeck::left() const {
  std::array<bool, deck_size> is_out{};
  for (const Card card : out) is_out[card.index()] = true;
  Cards cards;
  cards.reserve(deck_size);
  for (const Card card : all_cards()) {
    if (!is_out[card.index()]) cards.push_back(card);
  }
  return cards;
}

Card TestDeck::draw(Chance& chance) {
  const Card card = chance.pick(left());
  if (card == Major::fool) {
    out.clear();
  } else {
    out.push_back(card);
  }
  return card;
}

bool TestDeck::is_sound() const {
  return !contains(out, Card(Major::fool)) && left().size() + out.size() == deck_size;
}

}  // namespace asterism
