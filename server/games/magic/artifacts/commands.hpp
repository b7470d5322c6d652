// Cards as items: satchels, purses, the market and trades.
#pragma once

#include <optional>

#include "games/magic/artifacts/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct GiveLoot {
  static constexpr std::string_view type = "satchel.give";
  static constexpr Who who = Who::dm;
  CharacterId character;
  std::optional<Cards> cards;
  std::optional<int> random;  ///< how many more, picked by chance
  ASTERISM_SHOWN(character, cards, random)
};

struct TakeFromSatchel {
  static constexpr std::string_view type = "satchel.take";
  static constexpr Who who = Who::dm;
  CharacterId character;
  Cards cards;
  ASTERISM_SHOWN(character, cards)
};

struct SetGold {
  static constexpr std::string_view type = "purse.set";
  static constexpr Who who = Who::dm;
  CharacterId character;
  int gold = 0;
  ASTERISM_SHOWN(character, gold)
};

/// Rolls new prices for every card.
struct OpenMarket {
  static constexpr std::string_view type = "market.open";
  static constexpr Who who = Who::dm;
  std::optional<int> random;  ///< how many cards to stock by chance
  ASTERISM_SHOWN(random)
};

/// Sets how many of a card are for sale, its price, or both.
struct StockMarket {
  static constexpr std::string_view type = "market.stock";
  static constexpr Who who = Who::dm;
  Card card;
  std::optional<int> count;
  std::optional<int> price;
  ASTERISM_SHOWN(card, count, price)
};

struct CloseMarket {
  static constexpr std::string_view type = "market.close";
  static constexpr Who who = Who::dm;
  ASTERISM_SHOWN()
};

struct BuyCard {
  static constexpr std::string_view type = "market.buy";
  static constexpr Who who = Who::player;
  CharacterId character;
  Card card;
  std::optional<int> price;  ///< refused if the price is no longer this
  ASTERISM_SHOWN(character, card, price)
};

struct SellCard {
  static constexpr std::string_view type = "market.sell";
  static constexpr Who who = Who::player;
  CharacterId character;
  Card card;
  std::optional<int> price;  ///< refused if the price is no longer this
  ASTERISM_SHOWN(character, card, price)
};

struct OfferTrade {
  static constexpr std::string_view type = "trade.offer";
  static constexpr Who who = Who::player;
  CharacterId from;
  CharacterId to;
  std::optional<Goods> give;
  std::optional<Goods> ask;
  ASTERISM_SHOWN(from, to, give, ask)
};

struct AcceptTrade {
  static constexpr std::string_view type = "trade.accept";
  static constexpr Who who = Who::player;
  TradeId trade;
  ASTERISM_SHOWN(trade)
};

/// Either side can.
struct DeclineTrade {
  static constexpr std::string_view type = "trade.decline";
  static constexpr Who who = Who::player;
  TradeId trade;
  ASTERISM_SHOWN(trade)
};

using ArtifactCommands = TypeList<GiveLoot, TakeFromSatchel, SetGold, OpenMarket, StockMarket, CloseMarket,
                                  BuyCard, SellCard, OfferTrade, AcceptTrade, DeclineTrade>;

void decide(Decision& decision, const GiveLoot& command);
void decide(Decision& decision, const TakeFromSatchel& command);
void decide(Decision& decision, const SetGold& command);
void decide(Decision& decision, const OpenMarket& command);
void decide(Decision& decision, const StockMarket& command);
void decide(Decision& decision, const CloseMarket& command);
void decide(Decision& decision, const BuyCard& command);
void decide(Decision& decision, const SellCard& command);
void decide(Decision& decision, const OfferTrade& command);
void decide(Decision& decision, const AcceptTrade& command);
void decide(Decision& decision, const DeclineTrade& command);

// What the table is told of artifacts and gold.

ASTERISM_ENUM(TradeStatus, offered, accepted, declined)

struct SatchelChanged {
  static constexpr std::string_view type = "satchel.changed";
  static constexpr Topic topic = Topic::trade;
  static constexpr Shelf shelf = Shelf::satchel;
  CharacterId character;
  int count = 0;  ///< gained, or below zero lost
  std::optional<Cards> cards;
  ASTERISM_SHOWN(character, count, cards)
};

struct PurseChanged {
  static constexpr std::string_view type = "purse.changed";
  static constexpr Topic topic = Topic::trade;
  static constexpr Shelf shelf = Shelf::satchel;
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
