// From cells to the spells of the DM's own books.
#pragma once

#include <vector>

#include "games/magic/spells/spell.hpp"
#include "spreadsheets/report/findings.hpp"

namespace asterism::spreadsheets {

struct CatalogueReading {
  std::vector<Spell> spells;  ///< not to be used if there are problems
  SheetFindings findings;
};

/// Takes a row for each spell under a header. A level comes from its column, a heading row such as
/// "Cantrips", or the sheet's name. Each column and row that is left out gets a notice.
CatalogueReading read_catalogue(const Workbook& workbook, const Mappings& mappings = {});

}  // namespace asterism::spreadsheets
