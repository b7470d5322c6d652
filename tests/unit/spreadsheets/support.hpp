#pragma once

#include <doctest/doctest.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/columns/entry_cells.hpp"
#include "spreadsheets/lists/list_reader.hpp"
#include "spreadsheets/upload.hpp"

namespace asterism::spreadsheets {

/// Sheets from pairs of a name and its CSV.
inline Workbook workbook_of(const std::vector<std::pair<std::string, std::string>>& sheets) {
  Workbook workbook;
  for (const auto& [name, csv] : sheets) workbook.push_back({name, read_delimited(csv).front().rows});
  return workbook;
}

inline std::string lines_of(const std::vector<SheetRemark>& remarks) {
  std::string lines;
  for (const SheetRemark& remark : remarks) lines += text(remark, "\n");
  return lines;
}

/// The canonical CSV under its header, or else the problems.
inline std::string imported(const Workbook& workbook, const Mappings& mappings = {}) {
  const ListReading reading = read_list(workbook, mappings);
  if (reading.findings.problem_count > 0) return lines_of(reading.findings.problems);
  const std::string csv = write_csv(rows_of(with_entries({}, reading.entries, true).entries));
  return csv.substr(csv.find('\n') + 1);
}

inline std::string imported(std::string_view bytes, const Mappings& mappings = {}) {
  return imported(UploadedFile(bytes, "text/csv").cells(Contents::list), mappings);
}

}  // namespace asterism::spreadsheets
