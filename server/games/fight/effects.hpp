#pragma once

#include <functional>

#include "games/fight/core/fighter.hpp"

namespace asterism {

/// Runs down the timed effects of some holders, and ends those that run out.
void age_effects(Decision& decision, int rounds, const std::function<bool(const FighterId&)>& of_holder);

}  // namespace asterism
