#include "campaign/sight/artifacts.hpp"

namespace asterism {
namespace {

boost::container::flat_map<CharacterId, std::size_t> satchel_counts(const Viewer& viewer) {
  boost::container::flat_map<CharacterId, std::size_t> counts;
  if (!viewer.state().settings().has_artifacts()) return counts;
  for (const auto& [character, standing] : viewer.state().play.standings) {
    if (viewer.sees(character)) counts[character] = standing.satchel.size();
  }
  return counts;
}

void fill_satchels(ArtifactSections& sections, const Viewer& viewer) {
  auto& satchels = sections.satchels.emplace();
  auto& purses = sections.purses.emplace();
  if (!viewer.state().settings().has_artifacts()) return;
  for (const auto& [character, standing] : viewer.state().play.standings) {
    if (!viewer.keeps(character)) continue;
    satchels[character] = standing.satchel;
    purses[character] = standing.gold;
  }
}

Nullable<MarketView> market_view(const State& state) {
  if (!state.settings().has_artifacts() || !state.play.market) return std::nullopt;
  MarketView view;
  for (const Card card : state.play.market->stock) ++view.stock[card];
  for (const Card card : all_cards()) view.prices[card] = state.play.market->price_of(card);
  return view;
}

std::vector<Trade> trades_of(const Viewer& viewer) {
  std::vector<Trade> trades;
  if (!viewer.state().settings().has_artifacts()) return trades;
  for (const Trade& trade : viewer.state().play.trades) {
    if (viewer.keeps(trade.from) || viewer.keeps(trade.to)) trades.push_back(trade);
  }
  return trades;
}

}  // namespace

void fill_common(ArtifactSections& sections, const Viewer& viewer, Parts touched) {
  if (overlap(touched, Parts::goods)) sections.satchel_counts = satchel_counts(viewer);
  if (overlap(touched, Parts::commerce)) sections.market.emplace(market_view(viewer.state()));
}

void fill_own(ArtifactSections& sections, const Viewer& viewer, Parts touched) {
  if (overlap(touched, Parts::goods)) fill_satchels(sections, viewer);
  if (overlap(touched, Parts::commerce)) sections.trades = trades_of(viewer);
}

}  // namespace asterism
