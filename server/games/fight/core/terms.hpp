// Fifth edition's words for attacks, saves, damage and time.
#pragma once

#include <optional>
#include <vector>

#include "base/id.hpp"
#include "base/reflect.hpp"

namespace asterism {

/// A foe's id or a character's.
using FighterId = Id<struct FighterTag>;
using EffectId = Id<struct EffectTag>;

ASTERISM_ENUM(Ability, str, dex, con, int_, wis, cha)
ASTERISM_ENUM(DamageType, acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison,
              psychic, radiant, slashing, thunder)

/// Damage of one type, before any resistance.
struct Damage {
  int amount = 0;
  std::optional<DamageType> damage_type;
  ASTERISM_SHOWN(amount, damage_type)
};

/// All that one hit deals. It calls for one concentration save, however many types it has.
using Blow = std::vector<Damage>;

inline constexpr int rounds_in_minute = 10;
inline constexpr int rounds_in_hour = 60 * rounds_in_minute;
inline constexpr int rounds_in_day = 24 * rounds_in_hour;

}  // namespace asterism
