// From cells to the entries of a spell list, whatever their layout. It takes time in step with the cells.
#pragma once

#include <vector>

#include "games/magic/spells/import.hpp"
#include "spreadsheets/report/findings.hpp"

namespace asterism::spreadsheets {

struct ListReading {
  std::vector<ImportedEntry> entries;  ///< in list order; not to be used if there are problems
  SheetFindings findings;
  std::size_t blank_rows = 0;  ///< of a list, with cards and no spell
};

ListReading read_list(const Workbook& workbook, const Mappings& mappings = {});

/// For a merge, which leaves their entries as they are.
void notice_blank_rows(SheetFindings& findings, std::size_t blank_rows);

}  // namespace asterism::spreadsheets
