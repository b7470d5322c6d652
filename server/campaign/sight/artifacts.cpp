#include "campaign/sight/artifacts.hpp"

namespace asterism {
namespace {

void fill_satchels(ArtifactSections& sections, const Viewer& viewer) {
  auto& satchels = sections.satchels.emplace();
  auto& counts = sections.satchel_counts.emplace();
  auto& purses = sections.purses.emplace();
  if (!viewer.state().settings().has_artifacts()) return;
  for (const auto& [character, standing] : viewer.state().play.standings) {
    if (viewer.sees(character)) counts[character] = standing.satchel.size();
    if (!viewer.keeps(character)) continue;
    satchels[character] = standing.satchel;
    purses[character] = standing.gold;
  }
}

MarketView market_view(const Market& market) {
  MarketView view;
  for (const Card card : market.stock) ++view.stock[card];
  for (const Card card : all_cards()) view.prices[card] = market.price_of(card);
  return view;
}

void fill_commerce(ArtifactSections& sections, const Viewer& viewer) {
  const Play& play = viewer.state().play;
  auto& market = sections.market.emplace();
  auto& trades = sections.trades.emplace();
  if (!viewer.state().settings().has_artifacts()) return;
  if (play.market) market = market_view(*play.market);
  for (const Trade& trade : play.trades) {
    if (viewer.keeps(trade.from) || viewer.keeps(trade.to)) trades.push_back(trade);
  }
}

}  // namespace

void fill(ArtifactSections& sections, const Viewer& viewer, Parts touched) {
  if (overlap(touched, Parts::standings)) fill_satchels(sections, viewer);
  if (overlap(touched, Parts::commerce)) fill_commerce(sections, viewer);
}

}  // namespace asterism
