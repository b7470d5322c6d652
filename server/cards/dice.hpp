// Rolling dice that are written as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/chance.hpp"

namespace asterism {

struct RolledDie {
  int sides = 0;
  int face = 0;
  bool subtracted = false;
  std::optional<bool> dropped;  ///< not kept, or rolled again
  ASTERISM_SHOWN(sides, face, subtracted, dropped)
};

struct DiceRoll {
  std::string notation;  ///< tidied: lower case, with no space but before "adv" or "dis"
  std::vector<RolledDie> dice;
  int total = 0;
  std::optional<std::string> label;
  ASTERISM_SHOWN(notation, dice, total, label)
};

/// Refuses notation that it cannot read, or that asks for too much.
DiceRoll roll_dice(std::string_view typed, Chance& chance);

}  // namespace asterism
