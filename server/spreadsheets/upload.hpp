// The bodies and options of the spreadsheet routes.
#pragma once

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

/// `WorkbookCells` if the content type is JSON, and otherwise the raw bytes of a text file.
Workbook read_upload(std::string_view body, std::string_view content_type);

/// A JSON list of `SheetMapping`s, or nothing.
Mappings read_mappings(std::string_view source);

/// Rows for a browser to write into a workbook. There a text cell stays text, so only one that would be
/// misread on its way back gets an apostrophe.
WorkbookCells as_workbook(std::string name, std::vector<Row> rows);

}  // namespace asterism::spreadsheets
