// Dice as players write them: "8d6+3", "d20 - 1", "2d6 + 1d4".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cards/chance.hpp"

namespace asterism {

struct RolledDie {
  int sides = 0;
  int face = 0;
  bool subtracted = false;
  ASTERISM_SHOWN(sides, face, subtracted)
};

struct DiceRoll {
  std::string notation;  ///< tidied: lower case, with no spaces
  std::vector<RolledDie> dice;
  int total = 0;
  ASTERISM_SHOWN(notation, dice, total)
};

/// Refuses notation that it cannot read, or that asks for too much.
DiceRoll roll_dice(std::string_view notation, Chance& chance);

}  // namespace asterism
