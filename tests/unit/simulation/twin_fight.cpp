#include "simulation/twin_fight.hpp"

#include "games/fight/core/fighter.hpp"
#include "simulation/each.hpp"

namespace asterism {
namespace {

/// Another number, as small as most.
int other_than(std::optional<int> number) {
  return number == 7 ? 8 : 7;
}

bool is_down(const State& state, const FighterId& id) {
  const std::optional<Fighter> fighter = find_fighter(state, id);
  return fighter && fighter->health == Wounds::down;
}

void change_numbers(FightNumbers& numbers, const FighterId& id, const Watched& watched, bool shows_blows) {
  // The damage taken stays, and with it what the table sees.
  if (numbers.hp > 0 && numbers.max_hp < 5'000 && !is_down(watched.after, id)) {
    *numbers.hp += 11;
    *numbers.max_hp += 11;
  }
  if (shows_blows) return;
  numbers.ac = other_than(numbers.ac);
  numbers.initiative = other_than(numbers.initiative);
  numbers.saves = SaveBonuses{{"dex", 19}};
  numbers.defences = Defences{.immune = {DamageType::psychic}, .note = "A twin's hide."};
  if (numbers.attacks) numbers.attacks = {{.name = "A twin's claw", .bonus = 19}};
}

}  // namespace

void change_fight(Play& play, const Watched& watched, bool shows_blows) {
  for (Foe& foe : play.foes) change_numbers(foe.numbers, foe.id, watched, shows_blows);
  for (auto& [id, standing] : play.standings) {
    if (standing.vitals && !watched.is_ours(id))
      change_numbers(*standing.vitals, fighter_id(id), watched, shows_blows);
  }
  each<Effect>(play.effects, [&](Effect& effect) {
    if (effect.readers.everyone || contains(effect.readers.seats, watched.watcher)) return;
    effect.label = {"A twin's spell", "A twin's words."};
  });
  if (shows_blows) return;
  for (Prompt& prompt : play.prompts) {
    if (prompt.rolled) prompt.rolled = other_than(prompt.rolled);
    for (Damage& damage : prompt.blow) damage.amount = other_than(damage.amount);
    if (prompt.save && !(prompt.effect && watched.is_ours({prompt.target.value})))
      prompt.save->dc = other_than(prompt.save->dc);
  }
}

}  // namespace asterism
