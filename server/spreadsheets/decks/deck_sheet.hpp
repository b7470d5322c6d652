// A test deck as a table, with a row for each card that is in it.
#pragma once

#include <optional>
#include <vector>

#include "base/wrappers.hpp"
#include "games/blackjack/deck/plan.hpp"
#include "spreadsheets/report/preview.hpp"

namespace asterism::spreadsheets {

struct DeckReport {
  Inline<ImportReport> report;
  std::optional<DeckPlan> deck;  ///< unless there are problems
  ASTERISM_SHOWN(report, deck)
};

/// Refuses a deck that cannot be played, though its rows are sound.
DeckReport read_deck(const Workbook& workbook, Numbering numbering);

std::vector<Row> rows_of(const DeckPlan& plan, Numbering numbering);

}  // namespace asterism::spreadsheets
