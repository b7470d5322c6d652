// From cells to the entries of a spell list, whatever their layout. It takes time in step with the cells.
#pragma once

#include <vector>

#include "games/magic/spells/import.hpp"
#include "spreadsheets/report/findings.hpp"

namespace asterism::spreadsheets {

struct ListReading {
  std::vector<ImportedEntry> entries;  ///< in list order; not to be used if there are problems
  SheetFindings findings;
};

ListReading read_list(const Workbook& workbook, const Mappings& mappings = {});

}  // namespace asterism::spreadsheets
