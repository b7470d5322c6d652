// The changes to `Play`. Each records an outcome, so applying one takes no rule and no luck.
#pragma once

#include "campaign/state/parts.hpp"
#include "campaign/state/play.hpp"

namespace asterism {

struct StandingPut {
  static constexpr std::string_view type = "standing.put";
  CharacterId character;
  Standing standing;
  ASTERISM_STORED(character, standing)
};

struct StandingErased {
  static constexpr std::string_view type = "standing.erased";
  CharacterId character;
  ASTERISM_STORED(character)
};

struct CastPut {
  static constexpr std::string_view type = "cast.put";
  Cast cast;
  ASTERISM_STORED(cast)
};

struct CastErased {
  static constexpr std::string_view type = "cast.erased";
  CastId cast;
  ASTERISM_STORED(cast)
};

struct RestPut {
  static constexpr std::string_view type = "rest.put";
  std::optional<RestKind> rest;
  ASTERISM_STORED(rest)
};

struct MarketPut {
  static constexpr std::string_view type = "market.put";
  std::optional<Market> market;
  ASTERISM_STORED(market)
};

struct TradePut {
  static constexpr std::string_view type = "trade.put";
  Trade trade;
  ASTERISM_STORED(trade)
};

struct TradeErased {
  static constexpr std::string_view type = "trade.erased";
  TradeId trade;
  ASTERISM_STORED(trade)
};

using PlayEvents = TypeList<DecksLaid, HandPlaced, HandRemoved, CardsMoved, StandingPut, StandingErased,
                            CastPut, CastErased, RestPut, MarketPut, TradePut, TradeErased>;

Parts apply(Play& play, const DecksLaid& event);
Parts apply(Play& play, const HandPlaced& event);
Parts apply(Play& play, const HandRemoved& event);
Parts apply(Play& play, const CardsMoved& event);
Parts apply(Play& play, const StandingPut& event);
Parts apply(Play& play, const StandingErased& event);
Parts apply(Play& play, const CastPut& event);
Parts apply(Play& play, const CastErased& event);
Parts apply(Play& play, const RestPut& event);
Parts apply(Play& play, const MarketPut& event);
Parts apply(Play& play, const TradePut& event);
Parts apply(Play& play, const TradeErased& event);

}  // namespace asterism
