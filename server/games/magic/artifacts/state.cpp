#include "games/magic/artifacts/state.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/invariant.hpp"
#include "base/limits.hpp"

namespace asterism {

void TradePut::apply_to(Trades& trades) const {
  put_by_id(trades, trade);
}

void TradeErased::apply_to(Trades& trades) const {
  erase_by_id(trades, trade);
}

void check_commerce(const MarketNow& market, const Trades& trades, StandingsOf<Belongings> standings) {
  const auto is_a_sum = [](int gold) { return within(gold, 0, limits::gold); };
  for (const Belongings* belongings : standings.all())
    ensure(is_a_sum(belongings->gold), "A purse holds an impossible sum.");
  if (market) {
    const std::vector<int>& prices = market->prices;
    ensure(prices.size() == deck_size && std::all_of(prices.begin(), prices.end(), is_a_sum),
           "The market has impossible prices.");
  }
  for (const Trade& trade : trades) {
    ensure(standings.find(trade.from) != nullptr && standings.find(trade.to) != nullptr &&
               trade.from != trade.to,
           "A trade lacks a side.");
    ensure(is_a_sum(trade.give.gold) && is_a_sum(trade.ask.gold), "A trade is for an impossible sum.");
  }
}

}  // namespace asterism
