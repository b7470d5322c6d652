#include "spreadsheets/cells/worksheet.hpp"

#include <algorithm>
#include <utility>

#include "base/refusal.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {

std::string_view cell_at(const Row& row, std::size_t column) {
  return column < row.size() ? std::string_view(row[column]) : std::string_view();
}

bool is_lone(const Row& row) {
  return std::all_of(row.begin(), row.end(),
                     [&](const std::string& cell) { return cell.empty() || cell == row.back(); });
}

std::string column_letters(std::size_t column) {
  constexpr std::size_t alphabet = 26;
  const char last = static_cast<char>('A' + column % alphabet);
  return (column < alphabet ? "" : column_letters(column / alphabet - 1)) + last;
}

void WorkbookBuilder::begin_worksheet(std::string_view name) {
  require(workbook_.size() < max_worksheets, Code::too_large, "A workbook can hold ", max_worksheets,
          " sheets at most.");
  workbook_.push_back({shortened(one_line(name)), {}});
  empty_rows_ = 0;
}

void WorkbookBuilder::add_cell(std::string_view cell) {
  std::string tidy = tidied(cell);
  if (tidy.empty()) {
    ++empty_cells_;
    return;
  }
  cells_ += empty_cells_ + 1;
  require(cells_ <= max_cells, Code::too_large, "A spreadsheet can hold ", max_cells, " cells at most.");
  row_.resize(row_.size() + std::exchange(empty_cells_, 0));
  row_.push_back(std::move(tidy));
}

void WorkbookBuilder::end_row() {
  empty_cells_ = 0;
  if (row_.empty()) {
    ++empty_rows_;
    return;
  }
  rows_ += empty_rows_ + 1;
  require(rows_ <= max_rows, Code::too_large, "A spreadsheet can hold ", max_rows, " rows at most.");
  std::vector<Row>& rows = workbook_.back().rows;
  rows.resize(rows.size() + std::exchange(empty_rows_, 0));
  rows.push_back(std::exchange(row_, {}));
}

}  // namespace asterism::spreadsheets
