// Plain cells: what every kind of file is turned into before anything is read from it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace asterism::spreadsheets {

inline constexpr std::size_t max_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t max_worksheets = 200;
inline constexpr std::size_t max_rows = std::size_t{1} << 21U;
inline constexpr std::size_t max_cells = 2'000'000;

/// Cells are trimmed UTF-8, and the last is never empty.
using Row = std::vector<std::string>;

struct Worksheet {
  std::string name;  ///< empty for a text file
  std::vector<Row> rows;
  /// For a book that was no table, a phrase on what it was. It then has a header, and a spell in every other
  /// row.
  std::string format;
  std::vector<std::string> notes;  ///< on what else such a book held
};

using Workbook = std::vector<Worksheet>;

/// Empty beyond the end of the row.
std::string_view cell_at(const Row& row, std::size_t column);

/// Whether a row says just one thing, in one cell or in several that were merged: a title or a remark.
bool is_lone(const Row& row);

/// "A", "B", … "AA", counting from 0.
std::string column_letters(std::size_t column);

/// Collects cells in reading order, and refuses a workbook as soon as it passes a limit.
class WorkbookBuilder {
 public:
  void begin_worksheet(std::string_view name);
  void add_cell(std::string_view cell);
  void end_row();
  Workbook finish() && { return std::move(workbook_); }

 private:
  Workbook workbook_;
  Row row_;
  // Empty cells and rows take up room only once something follows them.
  std::size_t empty_cells_ = 0;
  std::size_t empty_rows_ = 0;
  std::size_t cells_ = 0;
  std::size_t rows_ = 0;
};

}  // namespace asterism::spreadsheets
