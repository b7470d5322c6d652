// What may be written down about a foe or a character for a fight. None of it is required.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cards/chance.hpp"
#include "games/fight/core/terms.hpp"

namespace asterism {

struct DamageDice {
  std::string dice;  ///< such as "2d6+3", or "1"
  std::optional<DamageType> damage_type;
  ASTERISM_SHOWN(dice, damage_type)
};

/// The save by which a target avoids an attack, such as a dragon's breath.
struct AttackSave {
  Ability ability = Ability::dex;
  int dc = 0;
  bool half = false;  ///< a success still takes half
  ASTERISM_SHOWN(ability, dc, half)
};

/// It has either a bonus to hit or a save.
struct FoeAttack {
  std::string name;
  std::optional<int> bonus;
  std::optional<AttackSave> save;
  std::vector<DamageDice> damage;
  ASTERISM_SHOWN(name, bonus, save, damage)
};

struct Defences {
  std::vector<DamageType> vulnerable;
  std::vector<DamageType> resistant;
  std::vector<DamageType> immune;
  std::string note;  ///< those with a condition, which are the DM's to apply
  ASTERISM_SHOWN(vulnerable, resistant, immune, note)
};

/// By the name of an `Ability`.
using SaveBonuses = std::map<std::string, int>;

struct FightNumbers {
  std::optional<int> ac;
  std::optional<int> hp;  ///< given together with `max_hp`
  std::optional<int> max_hp;
  std::optional<int> initiative;  ///< the bonus
  std::optional<SaveBonuses> saves;
  std::optional<Defences> defences;
  std::optional<std::vector<FoeAttack>> attacks;
  ASTERISM_SHOWN(ac, hp, max_hp, initiative, saves, defences, attacks)
};

/// All that the players know of a foe's hit points.
ASTERISM_ENUM(Wounds, unhurt, hurt, down)

/// The numbers with their text trimmed and their hit points paired. Refuses absurd ones.
FightNumbers checked_numbers(FightNumbers numbers);
/// The same, for numbers that replace others: a new maximum alone keeps the damage that was taken.
FightNumbers checked_numbers(FightNumbers numbers, const FightNumbers& before);
/// Nothing if the hit points are unknown.
std::optional<Wounds> wounds_of(const FightNumbers& numbers);
/// A critical hit rolls the dice twice.
Blow roll_damage(const FoeAttack& attack, bool critical, Chance& chance);
/// What is left of a blow after plain resistance, immunity and vulnerability.
int damage_through(const FightNumbers& numbers, const Blow& blow);

}  // namespace asterism
