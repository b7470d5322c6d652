#include "games/magic/prep/view.hpp"

#include <algorithm>
#include <tuple>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "games/magic/artifacts/state.hpp"
#include "games/magic/hands/tableau.hpp"
#include "games/magic/spells/spellbook.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

constexpr std::size_t ways_shown = 3;

/// An innate arcana is lacked only if no card is spare to stand in for it.
Cards lacking_for(Asterism asterism, const Cards& held, const Cards& innate) {
  Cards lacks;
  Cards stood_in;
  for (const Corner corner : all_corners) {
    const Card card = asterism[corner];
    if (!contains(held, card)) (contains(innate, card) ? stood_in : lacks).push_back(card);
  }
  for (const Card card : stood_in) {
    if (held.size() + lacks.size() < all_corners.size()) lacks.push_back(card);
  }
  return lacks;
}

std::vector<WayToSpell> nearest_of(std::vector<WayToSpell> ways) {
  const auto distance = [](const WayToSpell& way) {
    return std::tuple(way.lacks.size(), way.taken, !way.known);
  };
  std::stable_sort(ways.begin(), ways.end(), [&](const WayToSpell& one, const WayToSpell& other) {
    return distance(one) < distance(other);
  });
  std::vector<WayToSpell> nearest;
  for (const WayToSpell& way : ways) {
    const bool is_as_near = way.lacks.size() == ways.front().lacks.size() && nearest.size() < ways_shown;
    const bool is_first_free = !way.taken && std::all_of(nearest.begin(), nearest.end(),
                                                         [](const WayToSpell& each) { return each.taken; });
    if (is_as_near || is_first_free) nearest.push_back(way);
  }
  return nearest;
}

CasterReach reach_from(const StateReader& state, const Character& character, const Hand* hand,
                       const std::vector<Asterism>& asterisms) {
  const Cards& held = hand != nullptr ? hand->cards : state.standing<Belongings>(character.id).satchel;
  const Cards innate =
      hand != nullptr ? innate_arcana(character.sheet, state.get<MagicSettings>().extra_arcana) : Cards{};
  const SpellDeck* deck = hand != nullptr ? &state.get<Tableau>().decks.at(hand->deck) : nullptr;
  const auto is_taken = [&](Card card) {
    return deck != nullptr && !deck->pile.holds(card) && !deck->discard.holds(card);
  };
  std::vector<WayToSpell> ways;
  for (const Asterism asterism : asterisms) {
    const Cards lacks = lacking_for(asterism, held, innate);
    ways.push_back({asterism, lacks, std::any_of(lacks.begin(), lacks.end(), is_taken),
                    state.get<Knowledge>().has_seen(character.id, asterism)});
  }
  return {character.id, hand != nullptr ? Source::hand : Source::satchel, nearest_of(std::move(ways))};
}

}  // namespace

std::vector<ParcelView> parcels_view(const Viewer& viewer) {
  std::vector<ParcelView> views;
  if (!viewer.is_dm()) return views;
  for (const Parcel& parcel : viewer.state().get<Preparations>().parcels)
    views.push_back({parcel.id, parcel.contents, contains(viewer.state().get<ParcelsGiven>(), parcel.id)});
  return views;
}

SpellReach answer(const Viewer& viewer, const DocumentStore& /*documents*/, const ReachQuery& query) {
  const StateReader& state = viewer.state();
  const auto& settings = state.get<MagicSettings>();
  const std::vector<Asterism> asterisms =
      asterisms_of(state.get<Spellbook>().list, checked_line(query.name, "A spell's name", limits::name));
  SpellReach reach;
  if (asterisms.empty()) return reach;
  for (const Character* character : viewer.characters()) {
    if (state.is_hidden(character->id) || is_enemy(state, character->id)) continue;
    const Hand* hand = find_in(state.get<Tableau>().hands, character->id);
    if (settings.has_hands() && hand != nullptr && hand_max(character->sheet) > 0)
      reach.casters.push_back(reach_from(state, *character, hand, asterisms));
    if (settings.has_artifacts()) reach.casters.push_back(reach_from(state, *character, nullptr, asterisms));
  }
  std::stable_sort(reach.casters.begin(), reach.casters.end(), [](const auto& one, const auto& other) {
    return one.ways.front().lacks.size() < other.ways.front().lacks.size();
  });
  return reach;
}

}  // namespace asterism
