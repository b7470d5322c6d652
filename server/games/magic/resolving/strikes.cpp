#include "games/magic/resolving/strikes.hpp"

#include <algorithm>

#include "games/fight/fighting.hpp"
#include "games/magic/spells/limits.hpp"

namespace asterism {
namespace {

Blow share_of(const Blow& blow, std::optional<DamageShare> share) {
  if (share == DamageShare::full) return blow;
  return share == DamageShare::half ? halved(blow) : Blow{};
}

std::optional<Fighter> struck_by(const StateReader& state, const Strike& strike) {
  return strike.target ? find_fighter(state, *strike.target) : std::nullopt;
}

}  // namespace

Awaited awaited_by(const Strike& strike, const SpellRolls& rolls) {
  if (strike.ruled) return Awaited::nothing;
  if (rolls.attack && !strike.hit) return Awaited::word_on_attack;
  if (!rolls.save || strike.hit == false || strike.saved) return Awaited::nothing;
  return strike.save ? Awaited::word_on_save : Awaited::save;
}

bool is_waiting(const Resolution& resolution) {
  return std::any_of(resolution.strikes.begin(), resolution.strikes.end(), [&](const Strike& strike) {
    return strike.target && !strike.hidden && awaited_by(strike, resolution.rolls()) != Awaited::nothing;
  });
}

Blow damage_dealt(const Strike& strike, const SpellRolls& rolls) {
  if (!rolls.damage || awaited_by(strike, rolls) != Awaited::nothing) return {};
  if (strike.ruled) return {Damage{*strike.ruled}};
  if (strike.hit == false) return share_of(strike.blow, rolls.on_miss);
  return strike.saved == true ? share_of(strike.blow, rolls.on_save) : strike.blow;
}

int healing_dealt(const Strike& strike, const SpellRolls& rolls) {
  if (!rolls.healing || awaited_by(strike, rolls) != Awaited::nothing) return 0;
  if (strike.ruled) return rolls.damage ? 0 : *strike.ruled;
  return strike.hit == false || strike.saved == true ? 0 : strike.healing;
}

bool rolls_for_each(const Figures& figures) {
  return figures.rolls.attack || figures.strikes > 1;
}

int most_targets(const Figures& figures) {
  return std::min(figures.rolls.targets.value_or(limits::spell_targets),
                  rolls_for_each(figures) ? figures.strikes : limits::spell_targets);
}

void make_save(const StateReader& state, const Resolution& resolution, Strike& strike, int face) {
  const SpellRolls& rolls = resolution.rolls();
  const std::optional<Fighter> target = struck_by(state, strike);
  strike.save = face;
  if (target) strike.save_bonus = save_bonus(state, *target, named<Ability>(rolls.save.value()).value());
  strike.saved = save_succeeds(face, strike.save_bonus, resolution.figures(rolls).dc);
}

void carry_on(Decision& decision, const Resolution& resolution, Strike& strike) {
  if (awaited_by(strike, resolution.rolls()) == Awaited::save && !strike.is_played)
    make_save(decision, resolution, strike, roll_d20(decision.chance()));
  const std::optional<Fighter> target = struck_by(decision, strike);
  const Blow blow = damage_dealt(strike, resolution.rolls());
  strike.taken = target ? damage_through(target->numbers, blow) : total_of(blow);
}

void land(Decision& decision, const SpellRolls& rolls, Strike& strike) {
  const std::optional<Fighter> before = struck_by(decision, strike);
  if (!before) return;
  const int healing = healing_dealt(strike, rolls);
  const int due = healing - strike.taken - strike.change;
  if (strike.change == 0) {
    deal_damage(decision, before->id, damage_dealt(strike, rolls));
    if (healing > 0) heal(decision, before->id, healing);
  } else if (due != 0) {
    adjust_hit_points(decision, before->id, due);
  }
  // Hit points stop at none and at their maximum, so less than was due may have happened.
  const std::optional<int> left = struck_by(decision, strike).value().numbers.hp;
  strike.change += left && before->numbers.hp ? *left - *before->numbers.hp : due;
}

void conclude(Decision& decision, Resolution resolution) {
  if (resolution.rolls().drains && resolution.caster.fighter) {
    int taken = 0;
    for (const Strike& strike : resolution.strikes) taken += strike.taken;
    const int due = taken / 2 - resolution.drained;
    if (due != 0) adjust_hit_points(decision, *resolution.caster.fighter, due);
    resolution.drained += due;
  }
  decision.record(ResolutionPut{std::move(resolution)});
  announce_fallen_foes(decision);
}

}  // namespace asterism
