#include "spreadsheets/report/findings.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

constexpr std::size_t most_remarks = 200;
constexpr std::size_t sample_rows = 8;
constexpr std::size_t sample_columns = 30;

std::vector<SampleRow> sample_of(const Worksheet& sheet) {
  std::vector<SampleRow> sample;
  for (std::size_t row = 0; row < sheet.rows.size() && sample.size() < sample_rows; ++row) {
    const Row& cells = sheet.rows[row];
    if (cells.empty()) continue;
    sample.push_back({row + 1, {}});
    for (std::size_t column = 0; column < std::min(cells.size(), sample_columns); ++column) {
      sample.back().cells.push_back(shortened(cells[column]));
    }
  }
  return sample;
}

}  // namespace

void append_to(std::string& out, const SheetRemark& remark) {
  std::string place;
  if (remark.sheet) place += text(", sheet ", *remark.sheet);
  if (remark.row) place += text(", row ", *remark.row);
  if (remark.column) place += text(", column ", *remark.column);
  out += place.empty() ? remark.message : text(place.substr(2), ": ", remark.message);
}

bool Notebook::is_full() const {
  return findings_.problem_count >= most_remarks;
}

void Notebook::problem(Place place, std::string message) {
  if (!is_full()) problems_.emplace_back(place, std::move(message));
  ++findings_.problem_count;
}

void Notebook::problem(std::string message) {
  ++findings_.problem_count;
  findings_.problems.push_back({.message = std::move(message)});
}

void Notebook::conflict(Place place, std::string message) {
  ++findings_.conflict_count;
  problem(place, std::move(message));
}

void Notebook::notice(Place place, std::string message) {
  if (findings_.notices.size() < most_remarks)
    findings_.notices.push_back(remark_at(place, std::move(message)));
}

void Notebook::summarise(std::string layout, std::size_t found, ColumnRoles columns) {
  const Worksheet& sheet = workbook_[findings_.sheets.size()];
  std::vector<SampleRow> sample = sample_of(sheet);
  std::size_t width = 0;
  for (const SampleRow& row : sample) width = std::max(width, row.cells.size());
  columns.resize(width);
  findings_.sheets.push_back({sheet.name, sample.empty() ? "Empty." : std::move(layout), found,
                              std::move(columns), std::move(sample)});
}

std::string Notebook::refer_to(Place place, Place from) const {
  std::string words = text("row ", place.row.value_or(0) + 1);
  if (place.column && place.column != from.column) words += text(", column ", column_letters(*place.column));
  if (place.sheet != from.sheet) words += text(" of sheet ", in_quotes(workbook_[place.sheet].name));
  return words;
}

SheetFindings Notebook::finish() && {
  std::sort(problems_.begin(), problems_.end());
  for (auto& [place, message] : problems_) findings_.problems.push_back(remark_at(place, std::move(message)));
  return std::move(findings_);
}

SheetRemark Notebook::remark_at(Place place, std::string message) const {
  SheetRemark remark{.message = std::move(message)};
  if (const std::string& name = workbook_[place.sheet].name; !name.empty()) remark.sheet = name;
  if (place.row) remark.row = *place.row + 1;
  if (place.column) remark.column = column_letters(*place.column);
  return remark;
}

}  // namespace asterism::spreadsheets
