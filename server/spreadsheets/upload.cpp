#include "spreadsheets/upload.hpp"

#include <array>
#include <charconv>

#include "base/refusal.hpp"
#include "json/read.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/columns/entry_cells.hpp"

namespace asterism::spreadsheets {
namespace {

std::string text_of(const json::Value& cell) {
  if (cell.is_text()) return std::string(cell.text());
  if (cell.is_null()) return "";
  if (cell.is_boolean()) return cell.boolean() ? "TRUE" : "FALSE";
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), cell.real()).ptr};
}

Workbook read_cells(std::string_view body) {
  const json::Document document(body);
  const json::Value root = document.root();
  json::refuse_unknown(root, WorkbookCells::member_names, {});
  WorkbookBuilder builder;
  const json::Value sheets = root.member("sheets");
  for (const json::Value& sheet : sheets.items()) {
    json::refuse_unknown(sheet, SheetCells::member_names, {});
    const std::optional<json::Value> name = sheet.find("name");
    builder.begin_worksheet(name ? text_of(*name) : "");
    const json::Value rows = sheet.member("rows");
    for (const json::Value& row : rows.items()) {
      if (!row.is_null()) {
        for (const json::Value& cell : row.items()) builder.add_cell(text_of(cell));
      }
      builder.end_row();
    }
  }
  return std::move(builder).finish();
}

}  // namespace

Workbook read_upload(std::string_view body, std::string_view content_type) {
  return lower_case(content_type).starts_with("application/json") ? read_cells(body) : read_delimited(body);
}

Mappings read_mappings(std::string_view source) {
  return source.empty() ? Mappings() : json::parse<Mappings>(source);
}

WorkbookCells as_workbook(std::string name, std::vector<Row> rows) {
  for (Row& row : rows) {
    for (std::string& cell : row) {
      if (unguarded(cell) != cell || (cell.starts_with('-') && is_blank(cell))) cell.insert(0, "'");
    }
  }
  return {{{std::move(name), std::move(rows)}}};
}

}  // namespace asterism::spreadsheets
