// Turns the rows of a table into claims. A spell's cards come from its row, the header above it, the
// headings before it and the sheet's name, in that order.
#pragma once

#include <vector>

#include "spreadsheets/lists/claims.hpp"
#include "spreadsheets/lists/tables.hpp"

namespace asterism::spreadsheets {

/// What the tables of one sheet share.
struct WorksheetReading {
  const Worksheet& sheet;
  std::size_t index;
  CardReader& cards;
  Notebook& notebook;
  std::vector<Claim>& claims;
  std::size_t& blank_rows;

  Coverage by_name;                ///< the cards in the sheet's name
  std::vector<Coverage> headings;  ///< cards that stood alone above the row, and still hold

  Place at(std::size_t row, std::optional<std::size_t> column = {}) const { return {index, row, column}; }
};

void read_table(const Table& table, WorksheetReading& reading);

}  // namespace asterism::spreadsheets
