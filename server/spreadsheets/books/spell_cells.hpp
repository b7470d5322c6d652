// The cells that describe a spell, read and written.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "games/magic/spells/catalogue.hpp"
#include "spreadsheets/cells/worksheet.hpp"
#include "spreadsheets/columns/mapping.hpp"

namespace asterism::spreadsheets {

/// The spell that a row describes. `level` is that of its heading, if any. On a refusal, `column` is the one
/// at fault.
Spell spell_in_row(const Row& cells, const ColumnRoles& roles, std::optional<int> level, std::size_t& column);

/// Whether `spell_in_row` takes anything from such a cell.
bool is_used(std::string_view cell, ColumnRole role);

/// A header, then a row for each of the DM's own spells.
std::vector<Row> rows_of(const Catalogue& catalogue);

}  // namespace asterism::spreadsheets
