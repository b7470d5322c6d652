// The order of turns. It is always sorted by initiative, so where someone lands never depends on who is
// hidden.
#pragma once

#include <vector>

#include "games/fight/core/fighter.hpp"
#include "games/fight/core/state.hpp"

namespace asterism {

PlaceInOrder roll_initiative(Decision& decision, const FighterId& fighter);
/// Each goes after any with the same initiative, and gives up the place that it had.
void take_places(Decision& decision, const std::vector<PlaceInOrder>& places);
/// Passes the turn on, if it is one of theirs.
void leave_order(Decision& decision, const std::vector<FighterId>& fighters);

/// Goes to the next who can act, and runs down the effects of all whom it reaches. It passes over foes that
/// are down, and over the hidden: a pause for them would give them away, so the DM is only reminded.
void pass_turn(Decision& decision, const std::vector<FighterId>& leaving = {});
/// Gives the turn to the first who can act, at no cost in time.
void open_first_turn(Decision& decision);

}  // namespace asterism
