// What the table is told of artifacts and gold.
#pragma once

#include <optional>

#include "campaign/artifacts/commerce.hpp"
#include "campaign/topic.hpp"

namespace asterism {

ASTERISM_ENUM(TradeStatus, offered, accepted, declined)

struct SatchelChanged {
  static constexpr std::string_view type = "satchel.changed";
  static constexpr Topic topic = Topic::trade;
  CharacterId character;
  int count = 0;  ///< gained, or below zero lost
  std::optional<Cards> cards;
  ASTERISM_SHOWN(character, count, cards)
};

struct PurseChanged {
  static constexpr std::string_view type = "purse.changed";
  static constexpr Topic topic = Topic::trade;
  CharacterId character;
  std::optional<int> gold;
  ASTERISM_SHOWN(character, gold)
};

struct MarketChanged {
  static constexpr std::string_view type = "market.changed";
  static constexpr Topic topic = Topic::trade;
  bool open = false;
  ASTERISM_SHOWN(open)
};

struct MarketTraded {
  static constexpr std::string_view type = "market.traded";
  static constexpr Topic topic = Topic::trade;
  CharacterId character;
  Card card;
  int price = 0;
  bool bought = false;
  ASTERISM_SHOWN(character, card, price, bought)
};

struct TradeChanged {
  static constexpr std::string_view type = "trade.changed";
  static constexpr Topic topic = Topic::trade;
  TradeStatus status = TradeStatus::offered;
  CharacterId from;
  CharacterId to;
  std::optional<Trade> trade;  ///< for its two sides
  ASTERISM_SHOWN(status, from, to, trade)
};

using ArtifactNews = TypeList<SatchelChanged, PurseChanged, MarketChanged, MarketTraded, TradeChanged>;

}  // namespace asterism
