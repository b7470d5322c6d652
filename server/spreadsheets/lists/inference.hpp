// Tells what an untitled column holds from the cells in it.
#pragma once

#include "spreadsheets/lists/tables.hpp"

namespace asterism::spreadsheets {

/// Gives roles to the columns that a table still needs. Where it cannot be sure, it gives none.
void infer_roles(Table& table, const Worksheet& sheet, CardReader& cards);

}  // namespace asterism::spreadsheets
