// CSV, TSV and pasted cells, in and out.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::spreadsheets {

/// One worksheet, from UTF-8 with any usual separator and line end.
Workbook read_delimited(std::string_view source);

enum class CsvFor : std::uint8_t { programs, spreadsheets };

/// UTF-8 with commas. A cell that a spreadsheet would run as a formula gets an apostrophe in front. In a file
/// for spreadsheets, so does one that they would turn into a number or a date.
std::string write_csv(const std::vector<Row>& rows, CsvFor reader = CsvFor::programs);

/// The text of a cell without the apostrophe that `write_csv` puts in front.
std::string_view unguarded(std::string_view cell);

}  // namespace asterism::spreadsheets
