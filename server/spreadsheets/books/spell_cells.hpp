// The cells that describe a spell, read and written.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/magic/spells/catalogue.hpp"
#include "spreadsheets/cells/worksheet.hpp"
#include "spreadsheets/columns/mapping.hpp"

namespace asterism::spreadsheets {

/// The level in "0", "Cantrip", "3rd", "Level 3 spells" or "3rd-level evocation".
std::optional<int> level_in(std::string_view cell);

/// Sets what a cell says of a spell, or refuses it.
void read_fact(std::string_view cell, ColumnRole role, Spell& spell);

/// A header, then a row for each of the DM's own spells.
std::vector<Row> rows_of(const Catalogue& catalogue);

}  // namespace asterism::spreadsheets
