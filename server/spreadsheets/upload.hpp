// The bodies and options of the spreadsheet routes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/reflect.hpp"
#include "spreadsheets/cells/worksheet.hpp"
#include "spreadsheets/columns/mapping.hpp"

namespace asterism::spreadsheets {

struct SheetCells {
  std::string name;
  std::vector<Row> rows;
  ASTERISM_SHOWN(name, rows)
};

/// A workbook that a browser has opened. Coming in, a cell may also be a number, a boolean or null.
struct WorkbookCells {
  std::vector<SheetCells> sheets;
  ASTERISM_SHOWN(sheets)
};

enum class Contents : std::uint8_t { list, book, deck };

/// `WorkbookCells`, or a file's own bytes. The body must outlive it.
class UploadedFile {
 public:
  /// Obeys a `charset` in the content type.
  UploadedFile(std::string_view body, std::string_view content_type);

  /// The one that it is read in. Cells from a workbook have none to choose.
  std::optional<std::string> encoding() const;
  /// A list or a deck must be a table. A book may also be JSON, XML or spell blocks.
  Workbook cells(Contents expected) const;

 private:
  bool is_workbook() const;

  std::string_view body_;
  bool is_json_;
  std::string encoding_;
};

/// A JSON list of `SheetMapping`s, or nothing.
Mappings read_mappings(std::string_view source);

/// Rows for a browser to write into a workbook. There a text cell stays text, so only one that would be
/// misread on its way back gets an apostrophe.
WorkbookCells as_workbook(std::string name, std::vector<Row> rows);

}  // namespace asterism::spreadsheets
