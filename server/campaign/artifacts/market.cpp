#include "base/limits.hpp"
#include "campaign/artifacts/commands.hpp"
#include "campaign/artifacts/goods.hpp"
#include "magic/prices.hpp"

namespace asterism {
namespace {

Market open_market(const Turn& turn) {
  require_artifacts(turn);
  require(turn.play().market.has_value(), Code::wrong_stage, "The market is closed.");
  return *turn.play().market;
}

void stock(Market& market, Card card) {
  require(market.stock.size() < limits::wares, Code::limit_reached, "A market holds ", limits::wares,
          " cards at most.");
  market.stock.add(card);
}

/// The stalls are in plain view, so a hidden NPC cannot visit them.
const Character& customer(const Turn& turn, const CharacterId& id) {
  const Character& character = turn.own_character(id);
  require(!turn.play().standing(id).hidden, Code::illegal_move, "Show ", character.name(),
          " to the players first.");
  return character;
}

int agreed_price(const Market& market, Card card, std::optional<int> expected) {
  const int price = market.price_of(card);
  require(expected.value_or(price) == price, Code::wrong_stage, "The price of ", card, " is now ", price,
          " gold.");
  return price;
}

void close_deal(Turn& turn, const Market& market, const Character& character, const MarketTraded& deal) {
  turn.record(MarketPut{market});
  turn.announce(
      everyone(),
      text(character.name(), deal.bought ? " buys " : " sells ", deal.card, " for ", deal.price, " gold."),
      deal);
}

}  // namespace

void decide(Turn& turn, const OpenMarket& command) {
  require_artifacts(turn);
  require(!turn.play().market, Code::wrong_stage, "A market is open already. Close it first.");
  turn.record(
      MarketPut{Market{roll_prices(turn.chance()), Pile(random_cards(turn, command.random.value_or(0)))}});
  turn.announce(everyone(), "A market opens.", MarketChanged{true});
}

void decide(Turn& turn, const StockMarket& command) {
  Market market = open_market(turn);
  require(command.count || command.price, Code::bad_request, "Give a count, a price or both.");
  if (command.price)
    market.prices.at(command.card.index()) = checked_number(*command.price, "A price", 0, limits::gold);
  if (command.count) {
    while (market.stock.take(command.card)) continue;
    const int count = checked_number(*command.count, "The number for sale", 0, limits::wares);
    for (int added = 0; added < count; ++added) stock(market, command.card);
  }
  turn.record(MarketPut{market});
  const std::string_view verb = market.stock.holds(command.card) ? "offers " : "would buy ";
  turn.announce(everyone(),
                text("The market ", verb, command.card, " for ", market.price_of(command.card), " gold."),
                MarketChanged{true});
}

void decide(Turn& turn, const CloseMarket& /*command*/) {
  open_market(turn);
  turn.record(MarketPut{});
  turn.announce(everyone(), "The market closes.", MarketChanged{false});
}

void decide(Turn& turn, const BuyCard& command) {
  const Character& buyer = customer(turn, command.character);
  Market market = open_market(turn);
  require(market.stock.take(command.card), Code::illegal_move, capitalised(text(command.card)),
          " is sold out.");
  const int price = agreed_price(market, command.card, command.price);
  take_goods(turn, buyer, {.gold = price});
  give_goods(turn, buyer, {.cards = {command.card}});
  close_deal(turn, market, buyer, {buyer.id, command.card, price, /*bought=*/true});
}

void decide(Turn& turn, const SellCard& command) {
  const Character& seller = customer(turn, command.character);
  Market market = open_market(turn);
  const int price = agreed_price(market, command.card, command.price);
  take_goods(turn, seller, {.cards = {command.card}});
  give_goods(turn, seller, {.gold = price});
  stock(market, command.card);
  close_deal(turn, market, seller, {seller.id, command.card, price, /*bought=*/false});
}

}  // namespace asterism
