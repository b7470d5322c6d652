// What reading a workbook has to tell the DM: what it understood, what it left out, and what is wrong.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/reflect.hpp"
#include "spreadsheets/cells/worksheet.hpp"
#include "spreadsheets/columns/mapping.hpp"

namespace asterism::spreadsheets {

struct SheetRemark {
  std::optional<std::string> sheet;   ///< absent for a text file
  std::optional<std::size_t> row;     ///< counted from 1, as a spreadsheet does
  std::optional<std::string> column;  ///< its letters
  std::string message;
  ASTERISM_SHOWN(sheet, row, column, message)
};

/// "sheet Cups, row 3, column B: …"
void append_to(std::string& out, const SheetRemark& remark);

struct SampleRow {
  std::size_t row = 0;
  std::vector<std::string> cells;
  ASTERISM_SHOWN(row, cells)
};

struct SheetSummary {
  std::string name;
  std::string layout;     ///< a sentence on how it was read
  std::size_t found = 0;  ///< cells that name a spell
  ColumnRoles columns;    ///< of the sample
  std::vector<SampleRow> sample;
  ASTERISM_SHOWN(name, layout, found, columns, sample)
};

struct SheetFindings {
  std::vector<SheetSummary> sheets;
  std::vector<SheetRemark> problems;  ///< any one stops the import
  std::size_t problem_count = 0;      ///< may be more than are listed
  std::size_t conflict_count = 0;     ///< of the problems, those where two cells disagree on a spell
  std::vector<SheetRemark> notices;
  ASTERISM_SHOWN(sheets, problems, problem_count, conflict_count, notices)
};

/// A sheet, a row of it or a cell of that, counted from 0.
struct Place {
  std::size_t sheet = 0;
  std::optional<std::size_t> row;
  std::optional<std::size_t> column;
  auto operator<=>(const Place&) const = default;
};

/// Gathers findings, keeping only as many of each kind as a person would read.
class Notebook {
 public:
  explicit Notebook(const Workbook& workbook) : workbook_(workbook) {}

  void problem(Place place, std::string message);
  /// A problem with the file as a whole.
  void problem(std::string message);
  void conflict(Place place, std::string message);
  void notice(Place place, std::string message);
  /// Call it for each sheet in turn.
  void summarise(std::string layout, std::size_t found, ColumnRoles columns);

  bool has_problems() const { return findings_.problem_count > 0; }
  /// Further problems are only counted, so wording them is wasted work.
  bool is_full() const;
  /// "row 2", or "row 2 of sheet Cups" to someone who is looking at another sheet.
  std::string refer_to(Place place, Place from) const;

  /// With the problems in reading order.
  SheetFindings finish() &&;

 private:
  SheetRemark remark_at(Place place, std::string message) const;

  const Workbook& workbook_;
  SheetFindings findings_;
  std::vector<std::pair<Place, std::string>> problems_;
};

}  // namespace asterism::spreadsheets
