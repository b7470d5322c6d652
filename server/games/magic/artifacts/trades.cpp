#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/artifacts/commands.hpp"
#include "games/magic/artifacts/goods.hpp"
#include "games/magic/hands/dealing.hpp"
#include "table/core/viewer.hpp"

namespace asterism {
namespace {

Goods checked(const std::optional<Goods>& given) {
  Goods goods = given.value_or(Goods{});
  checked_number(goods.gold, "A sum of gold", 0, limits::gold);
  require(goods.cards.size() <= limits::hand, Code::limit_reached, "A trade can move ", limits::hand,
          " cards each way at most.");
  return goods;
}

/// To all but its two sides, an offer is not there.
Trade open_trade(const Decision& decision, const TradeId& id) {
  require_artifacts(decision);
  const Trade* trade = find_by_id(decision.get<Trades>(), id);
  const Viewer viewer = decision.viewer();
  if (trade == nullptr || !(viewer.keeps(trade->from) || viewer.keeps(trade->to))) {
    refuse(Code::not_found, "That offer no longer stands.");
  }
  return *trade;
}

AudienceMessage to_both_sides(const Decision& decision, const Trade& trade, TradeStatus status,
                              std::string sentence) {
  return {
      decision.keepers_of(decision.character(trade.from)) + decision.keepers_of(decision.character(trade.to)),
      std::move(sentence), TradeChanged{status, trade.from, trade.to, trade}};
}

std::string terms_of(const Trade& trade) {
  return trade.ask.empty() ? text(trade.give) : text(trade.give, " for ", trade.ask);
}

std::string offer_in_words(const Character& from, const Character& to, const Trade& trade) {
  return trade.give.empty() ? text(from.name(), " asks ", to.name(), " for ", trade.ask, ".")
                            : text(from.name(), " offers ", to.name(), " ", terms_of(trade), ".");
}

std::string deal_in_words(const Character& from, const Character& to, const Trade& trade) {
  return trade.give.empty() ? text(to.name(), " gives ", from.name(), " ", trade.ask, ".")
                            : text(from.name(), " gives ", to.name(), " ", terms_of(trade), ".");
}

void call_off(Decision& decision, const Trade& trade) {
  decision.record(TradeErased{trade.id});
  decision.announce({to_both_sides(decision, trade, TradeStatus::declined,
                                   text(decision.character(trade.from).name(), "'s offer to ",
                                        decision.character(trade.to).name(), " is off."))});
}

/// Or a stand-in could help themselves to the absent player's goods.
void require_arms_length(const Decision& decision, const Character& actor, const Character& other) {
  require(decision.viewer().owns(actor) || !decision.viewer().keeps(other), Code::forbidden,
          "A stand-in cannot play both sides of a trade. Ask the DM to.");
}

}  // namespace

void drop_trades_of(Decision& decision, const CharacterId& character) {
  for (const Trade& trade : decision.before().get<Trades>()) {
    if (trade.from == character || trade.to == character) decision.record(TradeErased{trade.id});
  }
}

void withdraw_offers_of_lost_cards(Decision& decision, const CharacterId& character) {
  for (const Trade& trade : decision.before().get<Trades>()) {
    if (trade.from != character || find_by_id(decision.get<Trades>(), trade.id) == nullptr) continue;
    Cards missing = trade.give.cards;
    for (const Card card : decision.standing<Belongings>(character).satchel) erase_one(missing, card);
    if (!missing.empty()) call_off(decision, trade);
  }
}

// What is asked for is not looked at until the other side accepts, or an offer could search their satchel.
void decide(Decision& decision, const OfferTrade& command) {
  require_artifacts(decision);
  const Character& from = decision.own_character(command.from);
  const Character& to = decision.character(command.to);
  const auto& own = decision.standing<Belongings>(from.id);
  const Trade trade{{decision.chance().token()}, from.id, to.id, checked(command.give), checked(command.ask)};
  require(from.id != to.id, Code::illegal_move, "A trade needs two different characters.");
  require_arms_length(decision, from, to);
  require(!decision.is_hidden(from.id) && !decision.is_hidden(to.id), Code::illegal_move,
          "A hidden NPC cannot trade.");
  require(!trade.give.empty() || !trade.ask.empty(), Code::bad_request, "Offer or ask for something.");
  require_held(own.satchel, trade.give.cards, text(from.name(), "'s satchel"));
  require(trade.give.gold <= own.gold, Code::illegal_move, from.name(), " does not have ", trade.give.gold,
          " gold.");
  const std::vector<Trade>& trades = decision.get<Trades>();
  const auto open =
      std::count_if(trades.begin(), trades.end(), [&](const Trade& other) { return other.from == from.id; });
  require(static_cast<std::size_t>(open) < limits::open_trades, Code::limit_reached, from.name(), " has ",
          limits::open_trades, " offers open already. Withdraw one first.");

  decision.record(TradePut{trade});
  decision.announce({to_both_sides(decision, trade, TradeStatus::offered, offer_in_words(from, to, trade))});
}

void decide(Decision& decision, const AcceptTrade& command) {
  const Trade trade = open_trade(decision, command.trade);
  const Character& from = decision.character(trade.from);
  const Character& to = decision.own_character(trade.to);
  require_arms_length(decision, to, from);
  take_goods(decision, to, trade.ask);
  take_goods(decision, from, trade.give);
  give_goods(decision, to, trade.give);
  give_goods(decision, from, trade.ask);
  decision.record(TradeErased{trade.id});
  decision.announce({to_both_sides(decision, trade, TradeStatus::accepted, deal_in_words(from, to, trade)),
                     {everyone(), text(from.name(), " and ", to.name(), " make a trade."),
                      TradeChanged{TradeStatus::accepted, from.id, to.id}}});
  withdraw_offers_of_lost_cards(decision, from.id);
  withdraw_offers_of_lost_cards(decision, to.id);
}

void decide(Decision& decision, const DeclineTrade& command) {
  call_off(decision, open_trade(decision, command.trade));
}

}  // namespace asterism
