// What follows when someone leaves the table.
#pragma once

#include <vector>

#include "games/fight/core/fighter.hpp"

namespace asterism {

/// Drops their waiting rolls, their effects and their places. They must still be there.
void withdraw(Decision& decision, const std::vector<FighterId>& fighters);
/// Announces it, and withdraws them.
void remove_foes(Decision& decision, const std::vector<FighterId>& foes);

}  // namespace asterism
