// The DM's casters, and the cards that each lays for a spell.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "games/magic/spells/asterism.hpp"

namespace asterism {

namespace limits {
inline constexpr std::size_t villains = 100;
inline constexpr std::size_t signatures = 20;  ///< of one villain
}  // namespace limits

/// What the players see of an NPC's cast: the cards and the spell, the cards alone, or nothing.
ASTERISM_ENUM(Showing, named, withheld, secret)

struct Signature {
  std::string spell;
  Asterism asterism;
  Showing showing = Showing::withheld;
  ASTERISM_STORED(spell, asterism, showing)
};

/// It goes by its name alone, so that it is ready before its foe or NPC is on the table, and outlasts them.
struct Villain {
  std::string name;
  std::vector<Signature> spells;
  std::optional<int> dc;
  std::optional<int> level;
  ASTERISM_STORED(name, spells, dc, level)
};

using Villains = std::vector<Villain>;

}  // namespace asterism
