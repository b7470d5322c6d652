#include "spreadsheets/upload.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/refusal.hpp"
#include "json/read.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/cells/encoding.hpp"
#include "spreadsheets/cells/fences.hpp"
#include "spreadsheets/columns/entry_cells.hpp"
#include "spreadsheets/formats/json_book.hpp"
#include "spreadsheets/formats/spell_blocks.hpp"
#include "spreadsheets/formats/xml_book.hpp"

namespace asterism::spreadsheets {
namespace {

std::string text_of(const json::Value& cell) {
  if (cell.is_text()) return std::string(cell.text());
  if (cell.is_null()) return "";
  if (cell.is_boolean()) return cell.boolean() ? "TRUE" : "FALSE";
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), cell.real()).ptr};
}

Workbook read_cells(const json::Value& root) {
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

/// Of "text/csv; charset=GBK". Empty if there is none.
std::string charset_in(std::string_view content_type) {
  constexpr std::string_view parameter = "charset=";
  const std::size_t start = lower_case(content_type).find(parameter);
  if (start == std::string::npos) return {};
  const std::string_view rest = content_type.substr(start + parameter.size());
  std::string charset(trimmed(rest.substr(0, rest.find(';'))));
  std::erase_if(charset, [](char letter) { return letter == '"' || letter < ' ' || letter > '~'; });
  return charset;
}

}  // namespace

UploadedFile::UploadedFile(std::string_view body, std::string_view content_type)
    : body_(body),
      is_json_(lower_case(content_type).starts_with("application/json")),
      encoding_(charset_in(content_type)) {
  require(body.size() <= max_bytes, Code::too_large, "A spreadsheet can be ", max_bytes >> 20U,
          " MiB at most.");
  if (encoding_.empty()) encoding_ = is_workbook() ? "UTF-8" : encoding_of(body);
}

bool UploadedFile::is_workbook() const {
  return is_json_ && body_.find("\"sheets\"") != std::string_view::npos;
}

std::optional<std::string> UploadedFile::encoding() const {
  return is_workbook() ? std::nullopt : std::optional(encoding_);
}

Workbook UploadedFile::cells(Contents expected) const {
  const bool is_book = expected == Contents::book;
  const auto require_book = [&](std::string_view format) {
    require(expected != Contents::deck, Code::bad_request, "This is ", format,
            ", and a deck must be a table.");
    require(is_book, Code::bad_request, "This is ", format,
            ", and a spell list must be a table. If it describes ", "spells, import it as a spell book.");
  };
  std::string source = without_fences(to_utf8(body_, encoding_));
  if (is_json_ || looks_like_json(source)) {
    const json::Document document(as_one_document(std::move(source)), json::Syntax::hand_typed);
    const json::Value root = document.root();
    if (root.is_object() && root.find("sheets")) return read_cells(root);
    require_book("JSON");
    return read_json_book(root);
  }
  if (looks_like_xml(source)) {
    require_book("XML");
    return read_xml_book(source);
  }
  std::optional<Workbook> blocks = is_book ? read_spell_blocks(source) : std::nullopt;
  return blocks ? std::move(*blocks) : read_delimited(source);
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
