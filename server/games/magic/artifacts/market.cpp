#include "base/limits.hpp"
#include "games/magic/artifacts/commands.hpp"
#include "games/magic/artifacts/goods.hpp"
#include "games/magic/artifacts/prices.hpp"

namespace asterism {
namespace {

Market open_market(const Decision& decision) {
  require_artifacts(decision);
  require(decision.get<MarketNow>().has_value(), Code::wrong_stage, "The market is closed.");
  return *decision.get<MarketNow>();
}

void stock(Market& market, Card card) {
  require(market.stock.size() < limits::wares, Code::limit_reached, "A market holds ", limits::wares,
          " cards at most.");
  market.stock.add(card);
}

/// The stalls are in plain view, so a hidden NPC cannot visit them.
const Character& customer(const Decision& decision, const CharacterId& id) {
  const Character& character = decision.own_character(id);
  require(!decision.is_hidden(id), Code::illegal_move, "Show ", character.name(), " to the players first.");
  return character;
}

int agreed_price(const Market& market, Card card, std::optional<int> expected) {
  const int price = market.price_of(card);
  require(expected.value_or(price) == price, Code::wrong_stage, "The price of ", card, " is now ", price,
          " gold.");
  return price;
}

void close_deal(Decision& decision, const Market& market, const Character& character,
                const MarketTraded& deal) {
  decision.record(MarketPut{market});
  decision.announce(
      everyone(),
      text(character.name(), deal.bought ? " buys " : " sells ", deal.card, " for ", deal.price, " gold."),
      deal);
}

}  // namespace

void decide(Decision& decision, const OpenMarket& command) {
  require_artifacts(decision);
  require(!decision.get<MarketNow>(), Code::wrong_stage, "A market is open already. Close it first.");
  decision.record(MarketPut{
      Market{roll_prices(decision.chance()), Pile(random_cards(decision, command.random.value_or(0)))}});
  decision.announce(everyone(), "A market opens.", MarketChanged{true});
}

void decide(Decision& decision, const StockMarket& command) {
  Market market = open_market(decision);
  require(command.count || command.price, Code::bad_request, "Give a count, a price or both.");
  if (command.price)
    market.prices.at(command.card.index()) = checked_number(*command.price, "A price", 0, limits::gold);
  if (command.count) {
    while (market.stock.take(command.card)) continue;
    const int count = checked_number(*command.count, "The number for sale", 0, limits::wares);
    for (int added = 0; added < count; ++added) stock(market, command.card);
  }
  decision.record(MarketPut{market});
  const std::string_view verb = market.stock.holds(command.card) ? "offers " : "would buy ";
  decision.announce(everyone(),
                    text("The market ", verb, command.card, " for ", market.price_of(command.card), " gold."),
                    MarketChanged{true});
}

void decide(Decision& decision, const CloseMarket& /*command*/) {
  open_market(decision);
  decision.record(MarketPut{});
  decision.announce(everyone(), "The market closes.", MarketChanged{false});
}

void decide(Decision& decision, const BuyCard& command) {
  const Character& buyer = customer(decision, command.character);
  Market market = open_market(decision);
  require(market.stock.take(command.card), Code::illegal_move, capitalised(text(command.card)),
          " is sold out.");
  const int price = agreed_price(market, command.card, command.price);
  take_goods(decision, buyer, {.gold = price});
  give_goods(decision, buyer, {.cards = {command.card}});
  close_deal(decision, market, buyer, {buyer.id, command.card, price, /*bought=*/true});
}

void decide(Decision& decision, const SellCard& command) {
  const Character& seller = customer(decision, command.character);
  Market market = open_market(decision);
  const int price = agreed_price(market, command.card, command.price);
  take_goods(decision, seller, {.cards = {command.card}});
  give_goods(decision, seller, {.gold = price});
  stock(market, command.card);
  close_deal(decision, market, seller, {seller.id, command.card, price, /*bought=*/false});
  withdraw_offers_of_lost_cards(decision, seller.id);
}

}  // namespace asterism
