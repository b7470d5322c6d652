// A house rule: the level cap follows the party, a level above what its best caster could cast with slots.
#pragma once

#include "table/core/game.hpp"

namespace asterism {

/// Moves the cap if the party or the setting has changed. Whatever was taught stays true.
void follow_the_party(Decision& decision);

}  // namespace asterism
