// What a new caster starts with: a hand, and with the first a page of lore.
#pragma once

#include "table/core/game.hpp"

namespace asterism {

/// Fills a caster's hand, unless it is a real one.
void deal_in(Decision& decision, const Character& character);

/// The same, if the character is a caster who has no hand or waits for one.
void equip_caster(Decision& decision, const Character& character);

}  // namespace asterism
