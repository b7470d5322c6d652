// Spells with named fields, laid out as a table so that every format has the same reader and preview.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::spreadsheets {

/// Has a column for each title that any spell uses. It refuses a book as soon as that passes a limit.
class SpellRecords {
 public:
  void begin_spell();
  /// A field that comes again goes on in a new paragraph. An empty one is no field.
  void add(std::string_view title, std::string_view value);
  bool has(std::string_view title) const;

  bool empty() const { return spells_.empty(); }
  /// One worksheet, with the columns that a book can use first. `format` opens a sentence on what it was.
  Workbook finish(std::string format, std::vector<std::string> notes = {}) &&;

 private:
  std::map<std::string, std::size_t> columns_;  ///< by `title_key`
  Row titles_;
  std::vector<Row> spells_;
  std::size_t cells_ = 0;
};

}  // namespace asterism::spreadsheets
