#include "games/magic/artifacts/prices.hpp"

#include "games/magic/core/laying.hpp"

namespace asterism {
namespace {

int roll_price(Card card, Chance& chance) {
  if (card.is_major()) return 10 * chance.between(10, 50);
  const int worth = 10 * face_value(card);
  return chance.between(worth - worth / 4, worth + worth / 4);
}

}  // namespace

std::vector<int> roll_prices(Chance& chance) {
  std::vector<int> prices;
  prices.reserve(deck_size);
  for (const Card card : all_cards()) prices.push_back(roll_price(card, chance));
  return prices;
}

}  // namespace asterism
