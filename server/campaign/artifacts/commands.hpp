// Cards as items: satchels, purses, the market and trades.
#pragma once

#include <optional>

#include "campaign/artifacts/commerce.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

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

void decide(Turn& turn, const GiveLoot& command);
void decide(Turn& turn, const TakeFromSatchel& command);
void decide(Turn& turn, const SetGold& command);
void decide(Turn& turn, const OpenMarket& command);
void decide(Turn& turn, const StockMarket& command);
void decide(Turn& turn, const CloseMarket& command);
void decide(Turn& turn, const BuyCard& command);
void decide(Turn& turn, const SellCard& command);
void decide(Turn& turn, const OfferTrade& command);
void decide(Turn& turn, const AcceptTrade& command);
void decide(Turn& turn, const DeclineTrade& command);

}  // namespace asterism
