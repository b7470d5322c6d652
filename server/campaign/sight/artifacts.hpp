// What a seat sees of satchels, purses, the market and trades.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>
#include <vector>

#include "campaign/sight/viewer.hpp"
#include "campaign/state/parts.hpp"

namespace asterism {

struct MarketView {
  boost::container::flat_map<Card, int> stock;   ///< how many of each are for sale
  boost::container::flat_map<Card, int> prices;  ///< of every card, to buy or to sell
  ASTERISM_SHOWN(stock, prices)
};

struct ArtifactSections {
  std::optional<boost::container::flat_map<CharacterId, Cards>> satchels;
  std::optional<boost::container::flat_map<CharacterId, std::size_t>> satchel_counts;
  std::optional<boost::container::flat_map<CharacterId, int>> purses;
  std::optional<Nullable<MarketView>> market;
  std::optional<std::vector<Trade>> trades;
  ASTERISM_SHOWN(satchels, satchel_counts, purses, market, trades)
};

void fill_common(ArtifactSections& sections, const Viewer& viewer, Parts touched);
void fill_own(ArtifactSections& sections, const Viewer& viewer, Parts touched);

}  // namespace asterism
