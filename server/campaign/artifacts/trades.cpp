#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/artifacts/commands.hpp"
#include "campaign/artifacts/goods.hpp"
#include "campaign/hands/dealing.hpp"
#include "campaign/sight/viewer.hpp"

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
Trade open_trade(const Turn& turn, const TradeId& id) {
  require_artifacts(turn);
  const Trade* trade = find_by_id(turn.play().trades, id);
  const Viewer viewer(turn.state(), turn.seat());
  if (trade == nullptr || !(viewer.keeps(trade->from) || viewer.keeps(trade->to))) {
    refuse(Code::not_found, "That offer no longer stands.");
  }
  return *trade;
}

Telling to_both_sides(const Turn& turn, const Trade& trade, TradeStatus status, std::string sentence) {
  return {turn.keepers_of(turn.character(trade.from)) + turn.keepers_of(turn.character(trade.to)),
          std::move(sentence), TradeChanged{status, trade.from, trade.to, trade}};
}

std::string terms_of(const Trade& trade) {
  return trade.ask.empty() ? text(trade.give) : text(trade.give, " for ", trade.ask);
}

}  // namespace

void drop_trades_of(Turn& turn, const CharacterId& character) {
  for (const Trade& trade : turn.state().play.trades) {
    if (trade.from == character || trade.to == character) turn.record(TradeErased{trade.id});
  }
}

// What is asked for is not looked at until the other side accepts, or an offer could search their satchel.
void decide(Turn& turn, const OfferTrade& command) {
  require_artifacts(turn);
  const Character& from = turn.own_character(command.from);
  const Character& to = turn.character(command.to);
  const Standing& own = turn.play().standing(from.id);
  const Trade trade{{turn.chance().token()}, from.id, to.id, checked(command.give), checked(command.ask)};
  require(from.id != to.id, Code::illegal_move, "A trade needs two different characters.");
  require(!own.hidden && !turn.play().standing(to.id).hidden, Code::illegal_move,
          "A hidden NPC cannot trade.");
  require(!trade.give.empty() || !trade.ask.empty(), Code::bad_request, "Offer or ask for something.");
  require_held(own.satchel, trade.give.cards, text(from.name(), "'s satchel"));
  require(trade.give.gold <= own.gold, Code::illegal_move, from.name(), " does not have ", trade.give.gold,
          " gold.");
  const std::vector<Trade>& trades = turn.play().trades;
  const auto open =
      std::count_if(trades.begin(), trades.end(), [&](const Trade& other) { return other.from == from.id; });
  require(static_cast<std::size_t>(open) < limits::open_trades, Code::limit_reached, from.name(), " has ",
          limits::open_trades, " offers open already. Withdraw one first.");

  turn.record(TradePut{trade});
  turn.announce({to_both_sides(turn, trade, TradeStatus::offered,
                               text(from.name(), " offers ", to.name(), " ", terms_of(trade), "."))});
}

void decide(Turn& turn, const AcceptTrade& command) {
  const Trade trade = open_trade(turn, command.trade);
  const Character& from = turn.character(trade.from);
  const Character& to = turn.own_character(trade.to);
  take_goods(turn, to, trade.ask);
  take_goods(turn, from, trade.give);
  give_goods(turn, to, trade.give);
  give_goods(turn, from, trade.ask);
  turn.record(TradeErased{trade.id});
  turn.announce({to_both_sides(turn, trade, TradeStatus::accepted,
                               text(from.name(), " gives ", to.name(), " ", terms_of(trade), ".")),
                 {everyone(), text(from.name(), " and ", to.name(), " make a trade."),
                  TradeChanged{TradeStatus::accepted, from.id, to.id}}});
}

void decide(Turn& turn, const DeclineTrade& command) {
  const Trade trade = open_trade(turn, command.trade);
  turn.record(TradeErased{trade.id});
  turn.announce({to_both_sides(
      turn, trade, TradeStatus::declined,
      text(turn.character(trade.from).name(), "'s offer to ", turn.character(trade.to).name(), " is off."))});
}

}  // namespace asterism
