// The monsters of the SRD 5.1, by their numbers alone. See docs/credits.md.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/fight/core/numbers.hpp"

namespace asterism {

struct Monster {
  std::string name;
  std::string challenge;  ///< "1/4", "17"
  FightNumbers numbers;
};

/// In the order of their names.
const std::vector<Monster>& all_monsters();

/// In any case, singular or plural, with or without its form. A refusal names the nearest.
const Monster& monster_named(std::string_view name);

}  // namespace asterism
