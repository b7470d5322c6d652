// The market, and offers between characters.
#pragma once

#include <vector>

#include "magic/sheet.hpp"
#include "tarot/pile.hpp"

namespace asterism {

using TradeId = Id<struct TradeTag>;

struct Market {
  std::vector<int> prices;  ///< by card index; the market buys at the price at which it sells
  Pile stock;
  ASTERISM_STORED(prices, stock)

  int price_of(Card card) const { return prices.at(card.index()); }
};

struct Goods {
  Cards cards;
  int gold = 0;
  ASTERISM_SHOWN(cards, gold)

  bool empty() const { return cards.empty() && gold == 0; }
};

/// Nothing changes hands, or is set aside, until `to` accepts. A gift asks for nothing.
struct Trade {
  TradeId id;
  CharacterId from;
  CharacterId to;
  Goods give;
  Goods ask;
  ASTERISM_SHOWN(id, from, to, give, ask)
};

}  // namespace asterism
