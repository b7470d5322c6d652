#include "games/fight/view.hpp"

#include "games/fight/fighting.hpp"
#include "games/fight/monsters/monsters.hpp"

namespace asterism {
namespace {

enum class Age : std::uint8_t { recent, old };

std::vector<EffectView> effects_in_sight(const Viewer& viewer, Age wanted) {
  std::vector<EffectView> views;
  for (const Effect& effect : viewer.state().get<Effects>()) {
    const Age age = effect.is_old() && !effect.concentration ? Age::old : Age::recent;
    if (age != wanted || !sees_fighter(viewer, effect.holder)) continue;
    views.push_back({effect.id, effect.holder, effect.concentration, effect.rounds});
    if (viewer.hears(effect.readers)) views.back().spell = {effect.label.name};
  }
  return views;
}

}  // namespace

std::vector<FoeView> foes_view(const Viewer& viewer) {
  std::vector<FoeView> views;
  for (const Foe& foe : viewer.state().get<Foes>()) {
    if (viewer.is_dm()) {
      views.push_back({{{foe.id, foe.name(), foe.hidden}, foe.numbers}});
    } else if (!foe.hidden) {
      views.push_back({{{foe.id, foe.name()}, {}}});
    }
  }
  return views;
}

WoundedFoes wounded_foes_view(const Viewer& viewer) {
  WoundedFoes wounded;
  for (const Foe& foe : viewer.state().get<Foes>()) {
    if (foe.health == Wounds::unhurt || (foe.hidden && !viewer.is_dm())) continue;
    (foe.health == Wounds::down ? wounded.down : wounded.hurt).push_back(foe.id);
  }
  return wounded;
}

std::vector<VitalsView> vitals_view(const Viewer& viewer) {
  std::vector<VitalsView> views;
  for (const Character* character : viewer.characters()) {
    const FightNumbers none;
    const std::optional<FightNumbers>& given = viewer.state().standing<Vitals>(character->id).vitals;
    if (!given) continue;
    const Wounds health = wounds_of(*given).value_or(Wounds::unhurt);
    const bool is_kept = viewer.keeps(*character);
    if (is_kept || health != Wounds::unhurt)
      views.push_back({{{character->id, health}, is_kept ? *given : none}});
  }
  return views;
}

Nullable<FightView> fight_view(const Viewer& viewer) {
  const std::optional<Turn>& turn = viewer.state().get<Fight>().turn;
  if (!turn) return std::nullopt;
  return FightView{turn->round, turn->fighter};
}

std::vector<FighterId> turn_order_view(const Viewer& viewer) {
  std::vector<FighterId> order;
  for (const PlaceInOrder& place : viewer.state().get<Fight>().order) {
    if (sees_fighter(viewer, place.id)) order.push_back(place.id);
  }
  return order;
}

std::map<FighterId, int> initiatives_view(const Viewer& viewer) {
  std::map<FighterId, int> initiatives;
  for (const PlaceInOrder& place : viewer.state().get<Fight>().order) {
    if (!sees_fighter(viewer, place.id)) continue;
    if (viewer.is_dm() || fighter_seen(viewer, place.id).is_played) initiatives[place.id] = place.initiative;
  }
  return initiatives;
}

std::vector<EffectView> effects_view(const Viewer& viewer) {
  return effects_in_sight(viewer, Age::recent);
}

std::vector<EffectView> old_effects_view(const Viewer& viewer) {
  return effects_in_sight(viewer, Age::old);
}

std::vector<PromptView> prompts_view(const Viewer& viewer) {
  std::vector<PromptView> views;
  for (const Prompt& prompt : viewer.state().get<Prompts>()) {
    if (!sees_fighter(viewer, prompt.target)) continue;
    PromptView view{.id = prompt.id, .target = prompt.target, .awaits_dm = prompt.rolled.has_value()};
    if (!prompt.effect) view.cause = prompt.cause;
    if (viewer.is_dm()) view.rolled = prompt.rolled;
    if (prompt.save) {
      view.ability = prompt.save->ability;
      if (viewer.is_dm() || (prompt.effect && viewer.keeps(CharacterId{prompt.target.value})))
        view.dc = prompt.save->dc;
    }
    views.push_back(std::move(view));
  }
  return views;
}

MonsterList answer(const Viewer& /*viewer*/, const DocumentStore& /*documents*/,
                   const MonstersQuery& /*query*/) {
  MonsterList list;
  for (const auto& [name, challenge, numbers] : all_monsters())
    list.monsters.push_back({name, challenge, numbers.ac.value(), numbers.hp.value()});
  return list;
}

EffectLabel answer(const Viewer& viewer, const DocumentStore& /*documents*/, const EffectQuery& query) {
  const Effect* effect = find_effect(viewer.state(), query.effect);
  require(effect != nullptr && sees_fighter(viewer, effect->holder) && viewer.hears(effect->readers),
          Code::not_found, "You know of no such effect.");
  return effect->label;
}

}  // namespace asterism
