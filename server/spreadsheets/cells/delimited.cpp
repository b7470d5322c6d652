#include "spreadsheets/cells/delimited.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <tuple>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

constexpr std::size_t none = std::string_view::npos;

class FieldReader {
 public:
  FieldReader(std::string_view source, std::string_view separator) : rest_(source), separator_(separator) {}

  bool at_end() const { return rest_.empty(); }
  bool met_open_quote() const { return met_open_quote_; }

  /// Hands each field of the next row to `take`.
  template <class Take>
  void read_row(Take take) {
    do {
      const std::optional<std::string> quoted = quoted_field();
      take(quoted ? std::string_view(*quoted) : plain_field());
    } while (skip_separator());
    if (!skip("\r\n") && !skip("\n")) skip("\r");
  }

 private:
  bool skip(std::string_view prefix) {
    const bool found = rest_.starts_with(prefix);
    if (found) rest_.remove_prefix(prefix.size());
    return found;
  }

  /// Columns that were lined up with spaces are parted by however many it took.
  bool skip_separator() {
    const bool found = skip(separator_);
    while (found && separator_.front() == ' ' && skip(" ")) continue;
    return found;
  }

  bool ends_field(std::size_t at) const {
    if (at == rest_.size() || rest_[at] == '\n' || rest_[at] == '\r') return true;
    return rest_[at] == separator_.front() && rest_.substr(at).starts_with(separator_);
  }

  std::size_t after_spaces(std::size_t at) const {
    while (!ends_field(at) && rest_[at] == ' ') ++at;
    return at;
  }

  std::string_view plain_field() {
    std::size_t end = 0;
    while (!ends_field(end)) ++end;
    const std::string_view field = rest_.substr(0, end);
    rest_.remove_prefix(end);
    return field;
  }

  /// Pasted cells are not always escaped, so quotes that do not enclose the whole field are part of it.
  std::optional<std::string> quoted_field() {
    std::size_t from = after_spaces(0);
    if (from == rest_.size() || rest_[from] != '"') return std::nullopt;
    std::string field;
    do {
      const std::size_t quote = rest_.find('"', from + 1);
      met_open_quote_ = met_open_quote_ || quote == none;
      if (quote == none) return std::nullopt;
      field += rest_.substr(from + 1, quote - from);
      from = quote + 1;
    } while (from < rest_.size() && rest_[from] == '"');
    field.pop_back();
    const std::size_t end = after_spaces(from);
    if (!ends_field(end)) return std::nullopt;
    rest_.remove_prefix(end);
    return field;
  }

  std::string_view rest_;
  std::string_view separator_;
  bool met_open_quote_ = false;
};

/// How table-like a separator makes a text: the rows it splits, those of the commonest width, that width.
using Fit = std::tuple<std::size_t, std::size_t, std::size_t>;

Fit fit_of(std::string_view sample, std::string_view separator) {
  std::map<std::size_t, std::size_t> rows_by_width;
  std::size_t split = 0;
  for (FieldReader reader(sample, separator); !reader.at_end();) {
    std::size_t width = 0;
    reader.read_row([&](std::string_view) { ++width; });
    if (width < 2) continue;
    ++split;
    ++rows_by_width[width];
  }
  Fit best;
  for (const auto& [width, rows] : rows_by_width) best = std::max(best, Fit{split, rows, width});
  return best;
}

std::string_view separator_of(std::string_view source) {
  constexpr std::string_view excel_hint = "sep=";
  if (source.starts_with(excel_hint) && source.size() > excel_hint.size()) {
    return source.substr(excel_hint.size(), 1);
  }
  const std::string_view sample = trimmed(source).substr(0, std::size_t{1} << 16U);
  std::string_view best = ",";
  Fit best_fit;
  const auto consider = [&](std::string_view separator, std::size_t least_rows) {
    const Fit fit = fit_of(sample, separator);
    if (fit > best_fit && std::get<0>(fit) >= least_rows) std::tie(best, best_fit) = std::tie(separator, fit);
  };
  for (const std::string_view usual : {"\t", ";", "|", ","}) consider(usual, 1);
  // These also turn up within cells, so they must split far more rows than any usual separator does.
  const std::size_t far_more = 2 * std::get<0>(best_fit) + 1;
  for (const std::string_view rare : {":", "~", "^", "  "}) consider(rare, far_more);
  return best;
}

bool looks_like_formula(std::string_view cell) {
  return !cell.empty() && contains(std::string_view("=+-@\t\r"), cell.front());
}

/// What a spreadsheet would read as a value, and save in its own way: "007", "1/2", "May 5", "50%", "true".
bool looks_like_value(std::string_view cell) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t most_digits_kept = 9;
  if (cell.find_first_of(digits) == none) return is_one_of(cell, "true|false|True|False|TRUE|FALSE");
  if (cell.find_first_not_of(digits) == none)
    return cell.size() > most_digits_kept || (cell.size() > 1 && cell.front() == '0');
  constexpr std::string_view parts_of_values =
      "-|+|,|€|e|t|am|pm|jan|feb|mar|apr|may|jun|jul|aug|sep|sept|oct|nov|dec|january|february|march|april|"
      "june|july|august|september|october|november|december";
  const std::vector<std::string> words = words_of(cell);
  return std::all_of(words.begin(), words.end(), [&](const std::string& word) {
    return word.find_first_not_of(digits) == none || is_one_of(word, parts_of_values);
  });
}

/// Looks past apostrophes, so that text which already seems guarded also comes back as it was.
bool needs_guard(std::string_view cell, CsvFor reader) {
  const std::string_view bare = cell.substr(std::min(cell.find_first_not_of('\''), cell.size()));
  const bool guards_values = reader == CsvFor::spreadsheets || bare.size() < cell.size();
  return looks_like_formula(bare) || (guards_values && looks_like_value(bare));
}

void write_field(std::string& out, std::string_view cell, CsvFor reader) {
  // Quoting every separator keeps a cell whole, and so guarded, whichever one the reader's program assumes.
  const bool needs_quotes = cell.find_first_of(",;|\t\"\r\n") != none;
  if (needs_quotes) out += '"';
  if (needs_guard(cell, reader)) out += '\'';
  for (const char letter : cell) out.append(letter == '"' ? 2 : 1, letter);
  if (needs_quotes) out += '"';
}

}  // namespace

Workbook read_delimited(std::string_view source) {
  WorkbookBuilder builder;
  builder.begin_worksheet("");
  FieldReader reader(source, separator_of(source));
  for (std::size_t row = 1; !reader.at_end(); ++row) {
    reader.read_row([&](std::string_view field) { builder.add_cell(field); });
    require(!reader.met_open_quote(), Code::bad_request, "A quotation mark in row ", row,
            " is never closed. The file may be cut short.");
    builder.end_row();
  }
  return std::move(builder).finish();
}

std::string write_csv(const std::vector<Row>& rows, CsvFor reader) {
  // Without a byte order mark, Excel takes UTF-8 for the machine's own code page.
  std::string out = reader == CsvFor::spreadsheets ? "\uFEFF" : "";
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (column > 0) out += ',';
      write_field(out, row[column], reader);
    }
    out += '\n';
  }
  return out;
}

std::string_view unguarded(std::string_view cell) {
  return cell.starts_with('\'') && needs_guard(cell, CsvFor::spreadsheets) ? cell.substr(1) : cell;
}

}  // namespace asterism::spreadsheets
