// Tells what an untitled column holds from the cells in it.
#pragma once

#include "sheets/tables.hpp"

namespace asterism::sheets {

/// Gives roles to the columns that a table still needs. Where it cannot be sure, it gives none.
void infer_roles(Table& table, const Sheet& sheet, CardReader& cards);

}  // namespace asterism::sheets
