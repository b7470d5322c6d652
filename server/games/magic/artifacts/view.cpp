#include "games/magic/artifacts/view.hpp"

#include "games/magic/core/settings.hpp"
#include "table/core/viewer.hpp"

namespace asterism {
namespace {

bool plays_with_artifacts(const Viewer& viewer) {
  return viewer.state().get<MagicSettings>().has_artifacts();
}

/// Those that the seat sees, if the campaign is played with artifacts.
CharacterList carriers(const Viewer& viewer) {
  return plays_with_artifacts(viewer) ? viewer.characters() : CharacterList();
}

const Belongings& carried_by(const Viewer& viewer, const Character& character) {
  return viewer.state().standing<Belongings>(character.id);
}

}  // namespace

boost::container::flat_map<CharacterId, Cards> satchels_view(const Viewer& viewer) {
  boost::container::flat_map<CharacterId, Cards> satchels;
  for (const Character* character : carriers(viewer)) {
    if (viewer.keeps(*character)) satchels[character->id] = carried_by(viewer, *character).satchel;
  }
  return satchels;
}

boost::container::flat_map<CharacterId, std::size_t> satchel_counts_view(const Viewer& viewer) {
  boost::container::flat_map<CharacterId, std::size_t> counts;
  for (const Character* character : carriers(viewer))
    counts[character->id] = carried_by(viewer, *character).satchel.size();
  return counts;
}

boost::container::flat_map<CharacterId, int> purses_view(const Viewer& viewer) {
  boost::container::flat_map<CharacterId, int> purses;
  for (const Character* character : carriers(viewer)) {
    if (viewer.keeps(*character)) purses[character->id] = carried_by(viewer, *character).gold;
  }
  return purses;
}

Nullable<MarketView> market_view(const Viewer& viewer) {
  const auto& market = viewer.state().get<MarketNow>();
  if (!plays_with_artifacts(viewer) || !market) return std::nullopt;
  MarketView view;
  for (const Card card : market->stock) ++view.stock[card];
  for (const Card card : all_cards()) view.prices[card] = market->price_of(card);
  return view;
}

Trades trades_view(const Viewer& viewer) {
  Trades trades;
  if (!plays_with_artifacts(viewer)) return trades;
  for (const Trade& trade : viewer.state().get<Trades>()) {
    if (viewer.keeps(trade.from) || viewer.keeps(trade.to)) trades.push_back(trade);
  }
  return trades;
}

}  // namespace asterism
