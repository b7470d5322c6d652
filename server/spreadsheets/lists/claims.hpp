// Settles which cell gives each asterism its spell, when cells cover many and overlap.
#pragma once

#include <vector>

#include "games/magic/spells/import.hpp"
#include "spreadsheets/card_names/coverage.hpp"
#include "spreadsheets/report/findings.hpp"

namespace asterism::spreadsheets {

/// One cell's say: these asterisms cast this.
struct Claim {
  Coverage coverage;
  ImportedEntry entry;  ///< but for its asterism
  Place place;
};

/// An entry for each claimed asterism, in list order. The narrowest claim wins; two that are equally narrow
/// and name different spells are a conflict.
std::vector<ImportedEntry> settle(const std::vector<Claim>& claims, Notebook& notebook);

}  // namespace asterism::spreadsheets
