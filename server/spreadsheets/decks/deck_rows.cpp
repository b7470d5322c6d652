#include "spreadsheets/decks/deck_rows.hpp"

#include <algorithm>
#include <map>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "spreadsheets/card_names/card_cell.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

ASTERISM_ENUM(DeckField, name, suit, value, acts_as, theme, id, fool, ace)

constexpr std::array<std::string_view, all_names<DeckField>().size()> deck_titles{
    "name|cardname|title|card|cards|rank",
    "suit|suits|suitname",
    "value|testvalue|cardvalue|worth|points",
    "actsas|acts|role",
    "theme|suittheme",
    "id|cardid",
    "fool|isfool|actsasfool|actsasthefool",
    "ace|isace"};

constexpr std::size_t longest_deck_cell = 800;
constexpr std::size_t rows_above_header = 30;

using DeckColumns = std::map<DeckField, std::size_t>;

struct DeckTable {
  DeckColumns columns;
  std::optional<std::size_t> header;
};

DeckColumns columns_titled_in(const Row& row) {
  DeckColumns columns;
  std::vector<std::string> keys;
  for (const std::string& cell : row) keys.push_back(title_key(shortened(cell)));
  for (std::size_t field = 0; field < deck_titles.size(); ++field) {
    for (const std::string_view title : alternatives(deck_titles[field])) {
      if (const std::string* key = find_where(keys, [&](const std::string& each) { return each == title; }))
        columns.emplace(static_cast<DeckField>(field), static_cast<std::size_t>(key - keys.data()));
    }
  }
  return columns;
}

std::optional<DeckTable> titled_table(const Worksheet& sheet) {
  std::optional<DeckTable> names_alone;
  std::size_t seen = 0;
  for (std::size_t row = 0; row < sheet.rows.size() && seen < rows_above_header; ++row) {
    if (sheet.rows[row].empty()) continue;
    ++seen;
    const DeckColumns columns = columns_titled_in(sheet.rows[row]);
    const bool is_header = columns.contains(DeckField::suit) && columns.contains(DeckField::value);
    require(!is_header || columns.contains(DeckField::name), Code::bad_request, "Row ", row + 1,
            " has titles, but no column called Name.");
    if (!columns.contains(DeckField::name)) continue;
    if (columns.size() > 1) return DeckTable{columns, row};
    if (!names_alone) names_alone = {columns, row};
  }
  return names_alone;
}

/// In the order of an export, from the first column that is used. A number after a name is its value.
DeckTable untitled_table(const Worksheet& sheet) {
  std::size_t first = max_cells;
  for (const Row& row : sheet.rows) {
    const std::string* cell = find_where(row, [](const std::string& each) { return !each.empty(); });
    if (cell != nullptr) first = std::min(first, static_cast<std::size_t>(cell - row.data()));
  }
  DeckTable table;
  for (std::size_t field = 0; field < deck_header().size(); ++field)
    table.columns[static_cast<DeckField>(field)] = first + field;
  if (find_where(sheet.rows,
                 [&](const Row& row) { return whole_number(cell_at(row, first + 1)).has_value(); }))
    std::swap(table.columns[DeckField::suit], table.columns[DeckField::value]);
  return table;
}

std::optional<Card> standard_card_in(std::string_view cell, Courts courts) {
  const CardCell read = read_card_cell(cell, courts);
  const Facets named = read.coverage.named;
  if (!read.doubt.empty() || (named != facet::focus && named != facet::fulcrum && named != facet::cathexis))
    return std::nullopt;
  const Corner corner = named == facet::focus     ? Corner::focus
                        : named == facet::fulcrum ? Corner::fulcrum
                                                  : Corner::cathexis;
  Cards cards;
  for (const Card card : all_cards()) {
    if (corner_of(card) == corner && read.coverage.cards[card.index()]) cards.push_back(card);
  }
  return cards.size() == 1 ? std::optional(cards.front()) : std::nullopt;
}

class DeckRowReader {
 public:
  DeckRowReader(const Row& cells, Place place, const DeckColumns& columns, Notebook& notebook)
      : cells_(cells), place_(place), columns_(columns), notebook_(notebook) {}

  /// A row of totals, or a remark under a header.
  bool is_aside(bool has_header, Courts courts) const {
    const auto says_total = [](const std::string& words) {
      return is_one_of(title_key(words), "total|totals|sum");
    };
    const std::string suit = cell(DeckField::suit);
    if (says_total(suit) || (suit.empty() && says_total(cell(DeckField::name)))) return true;
    return has_header && columns_.size() > 1 && is_lone(cells_) &&
           !standard_card_in(cell(DeckField::name), courts);
  }

  DeckRow read(Courts courts) const {
    DeckRow row{place_, cell(DeckField::name), cell(DeckField::suit), cell(DeckField::theme), value()};
    const std::string acts_as = title_key(cell(DeckField::acts_as));
    row.fool = is_one_of(acts_as, "fool|thefool|afool") || is_ticked(DeckField::fool);
    row.ace = is_one_of(acts_as, "ace|anace") || is_ticked(DeckField::ace);
    if (!row.fool && !row.ace && !acts_as.empty() && !is_one_of(acts_as, "none|no|na|plain|itself"))
      complain(DeckField::acts_as, " is not what a card can act as: write Fool or Ace, or leave it empty.");

    if (const std::string id = cell(DeckField::id); id.starts_with("x-")) {
      row.card = TestCard::from_word(id);
      if (!row.card) complain(DeckField::id, text(" must be ", TestCard::spelling, "."));
      return row;
    }
    row.card = standard_card_in(row.name, courts);
    if (!row.card && !row.suit.empty()) row.card = standard_card_in(text(row.name, " of ", row.suit), courts);
    return row;
  }

 private:
  std::string cell(DeckField field) const {
    const std::size_t* column = find_in(columns_, field);
    if (column == nullptr) return {};
    const std::string_view words = cell_at(cells_, *column);
    if (words.size() <= longest_deck_cell) return one_line(unguarded(words));
    complain(field, " is too long.");
    return {};
  }

  std::optional<int> value() const {
    const std::string words = cell(DeckField::value);
    if (words.empty()) return std::nullopt;
    const std::optional<int> number = whole_number(folded(words));
    if (number && *number <= limits::card_value) return number;
    complain(DeckField::value,
             text(" is not a value: write a whole number from 0 to ", limits::card_value, "."));
    return 0;
  }

  bool is_ticked(DeckField field) const {
    const std::string words = folded(cell(field));
    if (is_one_of(words, "yes|y|true|x|1|✓|✔")) return true;
    if (!words.empty() && !is_one_of(words, "no|n|false|0|-")) complain(field, " is neither yes nor no.");
    return false;
  }

  void complain(DeckField field, std::string_view complaint) const {
    const std::size_t column = columns_.at(field);
    notebook_.problem({place_.sheet, place_.row, column},
                      text(in_quotes(cell_at(cells_, column)), complaint));
  }

  const Row& cells_;
  Place place_;
  const DeckColumns& columns_;
  Notebook& notebook_;
};

void notice_unused_columns(const Row& header, const DeckTable& table, std::size_t sheet, Notebook& notebook) {
  for (std::size_t column = 0; column < header.size(); ++column) {
    const auto is_here = [&](const auto& field) { return field.second == column; };
    if (!header[column].empty() && find_where(table.columns, is_here) == nullptr)
      notebook.notice({sheet, table.header, column},
                      text("The column ", in_quotes(header[column]), " is not used."));
  }
}

}  // namespace

const Row& deck_header() {
  static const Row header{"Name", "Suit", "Value", "Acts as", "Theme", "Id"};
  return header;
}

std::vector<DeckRow> deck_rows(const Workbook& workbook, Notebook& notebook) {
  const bool has_titles =
      find_where(workbook, [](const Worksheet& sheet) { return titled_table(sheet).has_value(); }) != nullptr;
  const Courts courts = courts_of(workbook);
  std::vector<DeckRow> rows;
  for (std::size_t sheet = 0; sheet < workbook.size(); ++sheet) {
    const std::vector<Row>& cells = workbook[sheet].rows;
    const std::optional<DeckTable> table =
        has_titles ? titled_table(workbook[sheet]) : untitled_table(workbook[sheet]);
    if (!table) {
      if (!cells.empty()) notebook.notice({sheet}, "This sheet has no column called Name, and is left out.");
      continue;
    }
    if (table->header) notice_unused_columns(cells[*table->header], *table, sheet, notebook);
    for (std::size_t at = table->header ? *table->header + 1 : 0; at < cells.size() && !notebook.is_full();
         ++at) {
      if (cells[at].empty() || (table->header && cells[at] == cells[*table->header])) continue;
      const DeckRowReader reader(cells[at], {sheet, at}, table->columns, notebook);
      if (reader.is_aside(table->header.has_value(), courts)) {
        notebook.notice({sheet, at}, "This row is no card, and is left out.");
        continue;
      }
      require(rows.size() < limits::deck_cards, Code::limit_reached,
              "That is too many cards: a deck can have ", limits::deck_cards, " at most.");
      rows.push_back(reader.read(courts));
    }
  }
  return rows;
}

}  // namespace asterism::spreadsheets
