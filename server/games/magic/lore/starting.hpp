// What a new caster starts with.
#pragma once

#include "table/core/game.hpp"

namespace asterism {

/// If the character has no hand and should have one, deals it. A caster's first comes with a page of lore.
void equip_caster(Decision& decision, const Character& character);

}  // namespace asterism
