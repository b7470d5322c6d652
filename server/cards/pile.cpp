#include "cards/pile.hpp"

#include <algorithm>
#include <utility>

#include "base/containers.hpp"

namespace asterism {

Pile::Pile(Cards cards) : cards_(std::move(cards)) {
  std::sort(cards_.begin(), cards_.end());
}

Pile Pile::of_decks(int copies) {
  Pile pile;
  for (const Card card : all_cards()) {
    for (int copy = 0; copy < copies; ++copy) pile.add(card);
  }
  return pile;
}

bool Pile::holds(Card card) const {
  return std::binary_search(cards_.begin(), cards_.end(), card);
}

void Pile::add(Card card) {
  cards_.insert(std::upper_bound(cards_.begin(), cards_.end(), card), card);
}

bool Pile::take(Card card) {
  const auto place = std::lower_bound(cards_.begin(), cards_.end(), card);
  if (place == cards_.end() || *place != card) return false;
  cards_.erase(place);
  return true;
}

Card Pile::draw(Chance& chance) {
  const Card card = chance.pick(cards_);
  erase_one(cards_, card);
  return card;
}

}  // namespace asterism
