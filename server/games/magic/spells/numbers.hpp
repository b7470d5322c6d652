// What is rolled for a spell.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/reflect.hpp"

namespace asterism {

ASTERISM_ENUM(SpellAttack, melee, ranged)
/// How much of the damage a creature takes though it saved, or was missed.
ASTERISM_ENUM(DamageShare, none, half, full)
/// What a cantrip gains at caster levels 5, 11 and 17.
ASTERISM_ENUM(Growth, dice, strikes)

/// Amounts are text that `read_amount` takes.
struct SpellRolls {
  std::optional<SpellAttack> attack;
  std::optional<DamageShare> on_miss;
  std::optional<std::string> save;  ///< "dex". After an attack, only those who were hit make it
  std::optional<DamageShare> on_save;
  std::optional<int> dc;  ///< in place of the caster's
  std::optional<std::string> damage;
  std::optional<std::string> healing;
  std::optional<std::string> other;  ///< rolled and shown, and left to the table, as Sleep's hit points are
  std::optional<int> strikes;        ///< rays or darts, which are shared among the targets
  std::optional<int> targets;  ///< at most; none for an area, or for as many as it has attacks or strikes
  std::optional<Growth> growth;
  std::optional<bool> drains;  ///< the caster heals half of the damage
  ASTERISM_SHOWN(attack, on_miss, save, on_save, dc, damage, healing, other, strikes, targets, growth, drains)

  bool operator==(const SpellRolls&) const = default;
  bool rolls_anything() const { return attack || save || damage || healing || other; }
};

struct SpellNumbers {
  SpellRolls now;                   ///< when it goes off
  std::optional<SpellRolls> later;  ///< each time that it strikes while in play
  ASTERISM_SHOWN(now, later)

  bool operator==(const SpellNumbers&) const = default;
};

/// Tidied, or a refusal that names the spell and what is wrong.
SpellNumbers checked_numbers(const SpellNumbers& numbers, std::string_view spell);

/// Reads clauses parted by commas, such as "dex save, 8d6 fire, half on a save", or "nothing". After them may
/// come "; later" and more clauses, or "; later the same".
SpellNumbers read_numbers(std::string_view written);
/// As `read_numbers` reads them.
std::string written_numbers(const SpellNumbers& numbers);

}  // namespace asterism
