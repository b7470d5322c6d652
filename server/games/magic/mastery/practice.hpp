// What a cast from cards asks of mastery.
#pragma once

#include "games/magic/spells/family.hpp"
#include "games/magic/spells/spell.hpp"
#include "table/core/game.hpp"
#include "table/core/sheet.hpp"

namespace asterism {

bool has_mastered(const StateReader& state, const CharacterId& character, Family family);
/// Call it once the spell has gone off, and that is announced.
void practise(Decision& decision, const Character& caster, Family family, const Spell& spell);

}  // namespace asterism
