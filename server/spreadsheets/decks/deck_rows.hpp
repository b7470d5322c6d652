// Finding the rows of a deck's table, and what each cell is for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cards/test_card.hpp"
#include "spreadsheets/report/findings.hpp"

namespace asterism::spreadsheets {

struct DeckRow {
  Place place;
  std::string name;
  std::string suit;
  std::string theme;
  std::optional<int> value;
  bool fool = false;
  bool ace = false;
  /// The id that the row gives, or else the standard card that it names.
  std::optional<TestCard> card;
};

/// The header of an export, which is also the order of a table that has none.
const Row& deck_header();

/// Refuses as soon as there are more than a deck can hold.
std::vector<DeckRow> deck_rows(const Workbook& workbook, Notebook& notebook);

}  // namespace asterism::spreadsheets
