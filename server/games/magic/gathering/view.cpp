#include "games/magic/gathering/view.hpp"

#include "base/containers.hpp"
#include "games/fight/fighting.hpp"
#include "games/magic/core/laying.hpp"
#include "games/magic/hands/tableau.hpp"
#include "table/core/viewer.hpp"

namespace asterism {
namespace {

/// Minors are sure to come, so only the majors that no innate arcana replaces are worth a place in the hand.
Cards suggested_discards(const Cards& hand, const Cards& innate) {
  const bool has_focus =
      find_where(innate, [](Card card) { return corner_of(card) == Corner::focus; }) != nullptr;
  Cards discards;
  for (const Card card : hand) {
    if (card.is_minor() || (corner_of(card) == Corner::focus && has_focus)) discards.push_back(card);
  }
  return discards;
}

}  // namespace

boost::container::flat_map<CharacterId, GatheringView> gathering_view(const Viewer& viewer) {
  boost::container::flat_map<CharacterId, GatheringView> views;
  const StateReader& state = viewer.state();
  const auto& settings = state.get<MagicSettings>();
  if (settings.gathering == Switch::off || !deals_hands(state) || !current_round(state)) return views;
  for (const Character* caster : viewer.kept_characters()) {
    const Hand* hand = find_in(state.get<Tableau>().hands, caster->id);
    if (hand == nullptr || hand_max(caster->sheet) == 0 || state.standing<DealOwed>(caster->id).awaits_deal)
      continue;
    GatheringView& view = views[caster->id] = {round_spent_on(state, caster->id)};
    const Cards innate = innate_arcana(caster->sheet, settings.extra_arcana);
    if (!view.spent && hand->laid.empty() && hand->lent.empty() && obstacle_to_casting(hand->cards, innate))
      view.discard = suggested_discards(hand->cards, innate);
  }
  return views;
}

}  // namespace asterism
