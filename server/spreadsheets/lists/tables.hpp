// Finds the tables in a sheet. A table is header rows, if any, then the rows down to the next header.
#pragma once

#include <cstddef>
#include <vector>

#include "spreadsheets/card_names/card_cell.hpp"
#include "spreadsheets/cells/worksheet.hpp"
#include "spreadsheets/columns/mapping.hpp"

namespace asterism::spreadsheets {

/// A header row of a grid: cards of one kind, each over a column of spells.
struct Axis {
  std::size_t row = 0;
  std::size_t first_column = 0;
  Facets facets = facet::none;
};

struct Table {
  ColumnRoles roles;
  std::vector<Axis> axes;  ///< none in a list, which has a row for each spell
  std::size_t first_row = 0;
  std::size_t end_row = 0;
  bool has_header = false;

  /// What its columns and axes say about cards.
  Facets facets() const;
};

/// Roles are only those that headers or the mapping give: `infer_roles` finds the rest.
std::vector<Table> tables_in(const Worksheet& sheet, const SheetMapping& mapping, CardReader& cards);

}  // namespace asterism::spreadsheets
