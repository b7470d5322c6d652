#include "games/fight/core/fighter.hpp"

#include "base/containers.hpp"
#include "games/fight/core/state.hpp"
#include "table/core/settings.hpp"

namespace asterism {
namespace {

/// Nothing for a foe, or if the campaign has no such attribute.
std::optional<int> modifier_of(const StateReader& state, const Fighter& fighter, Ability ability) {
  const std::string attribute(name_of(ability));
  if (!fighter.character || !contains(state.get<TableSettings>().attributes, attribute)) return std::nullopt;
  return ability_modifier(score_of(state.roster().character(*fighter.character).sheet, attribute));
}

}  // namespace

std::optional<int> save_bonus(const StateReader& state, const Fighter& fighter, Ability ability) {
  const std::optional<SaveBonuses>& saves = fighter.numbers.saves;
  const int* given = saves ? find_in(*saves, std::string(name_of(ability))) : nullptr;
  return given != nullptr ? *given : modifier_of(state, fighter, ability);
}

int initiative_bonus(const StateReader& state, const Fighter& fighter) {
  return fighter.numbers.initiative.value_or(modifier_of(state, fighter, Ability::dex).value_or(0));
}

std::optional<Fighter> find_fighter(const StateReader& state, const FighterId& id) {
  if (const Foe* foe = find_by_id(state.get<Foes>(), id)) {
    return Fighter{
        .id = id, .name = foe->name(), .hidden = foe->hidden, .health = foe->health, .numbers = foe->numbers};
  }
  if (!state.is_in_play({id.value})) return std::nullopt;
  const Character& character = state.roster().character({id.value});
  const Seat& seat = state.roster().seat(character.seat);
  Fighter fighter{.id = id,
                  .name = character.name(),
                  .character = character.id,
                  .is_played = seat.role != Role::dm,
                  .hidden = state.is_hidden(character.id),
                  .numbers = state.standing<Vitals>(character.id).vitals.value_or(FightNumbers{})};
  fighter.health = wounds_of(fighter.numbers).value_or(Wounds::unhurt);
  if (!fighter.hidden) fighter.keepers = dm_and_players_of(character, state.roster());
  return fighter;
}

bool sees_fighter(const Viewer& viewer, const FighterId& id) {
  if (viewer.sees({id.value})) return true;
  const Foe* foe = find_by_id(viewer.state().get<Foes>(), id);
  return foe != nullptr && (viewer.is_dm() || !foe->hidden);
}

Fighter fighter_seen(const Viewer& viewer, const FighterId& id) {
  require(sees_fighter(viewer, id), Code::not_found, "That foe or character is not at this table.");
  return find_fighter(viewer.state(), id).value();
}

Fighter own_fighter(const Viewer& viewer, const FighterId& id) {
  Fighter fighter = fighter_seen(viewer, id);
  require(viewer.hears(fighter.keepers), Code::forbidden, fighter.name, " is not your character.");
  return fighter;
}

}  // namespace asterism
