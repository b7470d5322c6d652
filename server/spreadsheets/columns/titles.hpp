// The titles that people give to columns.
#pragma once

#include <string_view>

#include "spreadsheets/cells/worksheet.hpp"
#include "spreadsheets/columns/mapping.hpp"

namespace asterism::spreadsheets {

/// The role that each cell of a row names, were it a header. Of two titles for one role, such as "Spell"
/// and "Name", the plainer one wins; equal titles both keep it.
ColumnRoles list_titles(const Row& row);
ColumnRoles catalogue_titles(const Row& row);

}  // namespace asterism::spreadsheets
