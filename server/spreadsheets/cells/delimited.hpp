// CSV, TSV and pasted cells, in and out.
#pragma once

#include <string>
#include <string_view>

#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::spreadsheets {

/// One worksheet, from UTF-8 with any usual separator and line end.
Workbook read_delimited(std::string_view source);

/// UTF-8 with commas. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string write_csv(const std::vector<Row>& rows);

/// The text of a cell without the apostrophe that `write_csv` puts in front.
std::string_view unguarded(std::string_view cell);

}  // namespace asterism::spreadsheets
