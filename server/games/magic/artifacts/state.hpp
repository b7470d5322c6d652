// What characters carry, the market, and offers between characters.
#pragma once

#include <optional>
#include <vector>

#include "cards/pile.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

using TradeId = Id<struct TradeTag>;

struct Belongings {
  int gold = 0;
  Cards satchel;
  ASTERISM_STORED(gold, satchel)
};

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

using MarketNow = std::optional<Market>;
using Trades = std::vector<Trade>;

struct MarketPut {
  static constexpr std::string_view type = "market.put";
  MarketNow market;
  ASTERISM_STORED(market)

  void apply_to(MarketNow& now) const { now = market; }
};

struct TradePut {
  static constexpr std::string_view type = "trade.put";
  Trade trade;
  ASTERISM_STORED(trade)

  void apply_to(Trades& trades) const;
};

struct TradeErased {
  static constexpr std::string_view type = "trade.erased";
  TradeId trade;
  ASTERISM_STORED(trade)

  void apply_to(Trades& trades) const;
};

using CommerceEvents = TypeList<MarketPut, TradePut, TradeErased>;

void check_commerce(const MarketNow& market, const Trades& trades, StandingsOf<Belongings> standings);

}  // namespace asterism
