#include "tarot/pile.hpp"

#include <algorithm>
#include <utility>

#include "base/containers.hpp"

namespace asterism {

Pile::Pile(Cards cards) : cards_(std::move(cards)) {
  std::sort(cards_.begin(), cards_.end());
}

Pile Pile::of_decks(int copies) {
  Pile pile;
  for (const Card card : all_cards()) pile.cards_.insert(pile.cards_.end(), copies, card);
  return pile;
}

bool Pile::holds(Card card) const {
  return std::binary_search(cards_.begin(), cards_.end(), card);
}

void Pile::add(Card card) {
  cards_.insert(std::upper_bound(cards_.begin(), cards_.end(), card), card);
}

bool Pile::take(Card card) {
  return erase_one(cards_, card);
}

Card Pile::draw(Chance& chance) {
  const Card card = chance.pick(cards_);
  erase_one(cards_, card);
  return card;
}

}  // namespace asterism
