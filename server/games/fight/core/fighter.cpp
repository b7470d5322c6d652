#include "games/fight/core/fighter.hpp"

#include "base/containers.hpp"
#include "games/fight/core/state.hpp"
#include "table/core/settings.hpp"

namespace asterism {
namespace {

FightNumbers numbers_of(const StateReader& state, const Character& character) {
  FightNumbers numbers = state.standing<Vitals>(character.id).vitals.value_or(FightNumbers{});
  if (!numbers.saves) numbers.saves.emplace();
  for (const std::string& attribute : state.get<TableSettings>().attributes) {
    const std::optional<Ability> ability = named<Ability>(attribute);
    if (!ability) continue;
    const int modifier = ability_modifier(score_of(character.sheet, attribute));
    numbers.saves->try_emplace(attribute, modifier);
    if (ability == Ability::dex && !numbers.initiative) numbers.initiative = modifier;
  }
  return numbers;
}

}  // namespace

std::optional<int> Fighter::save_bonus(Ability ability) const {
  const int* bonus = numbers.saves ? find_in(*numbers.saves, std::string(name_of(ability))) : nullptr;
  return bonus != nullptr ? std::optional(*bonus) : std::nullopt;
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
                  .numbers = numbers_of(state, character)};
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
