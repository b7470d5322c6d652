// The columns of a book that say what a spell rolls.
#pragma once

#include <string_view>

#include "games/magic/spells/spell.hpp"
#include "spreadsheets/columns/mapping.hpp"

namespace asterism::spreadsheets {

/// Says whether the cell made sense. Books mean many things by "damage" and "save", so one that does not is
/// passed over.
bool read_number_cell(std::string_view cell, ColumnRole role, SpellRolls& rolls);

/// Gives the spell what its row's cells said, unless they only repeat a part of the built-in spell's numbers.
void give_rolls(Spell& spell, const SpellRolls& rolls);

}  // namespace asterism::spreadsheets
