// The cells that say what an asterism casts, read and written.
#pragma once

#include <string>
#include <string_view>

#include "games/magic/spells/import.hpp"
#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::spreadsheets {

/// Empty, or a dash that stands for empty.
bool is_blank(std::string_view cell);

// Each of these refuses a cell that it cannot take.

/// A name on one line, without a guarding apostrophe.
std::string read_spell_name(std::string_view cell);
/// Sets the entry's spell, or its fizzle.
void read_spell(std::string_view cell, ImportedEntry& entry);
/// "focus, cathexis".
Corners read_inverted(std::string_view cell);
std::string read_note(std::string_view cell);

/// A header, then a row for each asterism that is no gap. The columns for inversions and notes are there
/// only if some entry has one.
std::vector<Row> rows_of(const Entries& entries);

}  // namespace asterism::spreadsheets
