// What a seat sees of satchels, purses, the market and trades.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>
#include <vector>

#include "games/magic/artifacts/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct MarketView {
  boost::container::flat_map<Card, int> stock;   ///< how many of each are for sale
  boost::container::flat_map<Card, int> prices;  ///< of every card, to buy or to sell
  ASTERISM_SHOWN(stock, prices)
};

boost::container::flat_map<CharacterId, Cards> satchels_view(const Viewer& viewer);
boost::container::flat_map<CharacterId, std::size_t> satchel_counts_view(const Viewer& viewer);
boost::container::flat_map<CharacterId, int> purses_view(const Viewer& viewer);
Nullable<MarketView> market_view(const Viewer& viewer);
Trades trades_view(const Viewer& viewer);

struct ArtifactSections {
  Section<satchels_view> satchels;
  Section<satchel_counts_view> satchel_counts;
  Section<purses_view> purses;
  Section<market_view> market;
  Section<trades_view> trades;
  ASTERISM_SHOWN(satchels, satchel_counts, purses, market, trades)
};

}  // namespace asterism
