#include "spreadsheets/lists/table_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/entry_cells.hpp"

namespace asterism::spreadsheets {
namespace {

/// A column of cards.
struct Key {
  std::size_t column = 0;
  Facets facets = facet::none;
  bool is_merged = false;  ///< a blank cell repeats the one above
  /// The last cell that was not blank. It covers nothing if it could not be read, which has been reported.
  std::optional<Coverage> above;
};

const Coverage unreadable{.cards = {}, .named = facet::all};

class TableReader {
 public:
  TableReader(const Table& table, WorksheetReading& reading) : table_(table), reading_(reading) {
    for (std::size_t column = 0; column < table.roles.size(); ++column) {
      const ColumnRole role = table.roles[column];
      if (facets_of(role) != facet::none) keys_.push_back({column, facets_of(role)});
      if (role == ColumnRole::spell || role == ColumnRole::grid) spell_columns_.push_back({column, {}});
    }
    for (Key& key : keys_) key.is_merged = looks_merged(key);
    for (const Axis& axis : table.axes) read_axis(axis);
  }

  void read_rows() {
    for (std::size_t row = table_.first_row; row < table_.end_row; ++row) {
      if (cells(row).empty() || take_heading(row)) continue;
      if (is_remark(row)) {
        leave_out(row);
      } else {
        read_row(row);
      }
    }
  }

 private:
  const Row& cells(std::size_t row) const { return reading_.sheet.rows[row]; }

  /// Saved as text, merged cells leave blanks under their first row. Someone who writes a card on every row
  /// has repeats instead, and a blank there is an omission. Only the outer cards of a list are ever merged.
  bool looks_merged(const Key& key) const {
    const bool is_innermost = (key.facets & facet::rank) != 0 || keys_.size() == 1;
    if (is_innermost && (keys_.size() == 1 || &key != &keys_.front())) return false;
    long blanks_over_repeats = 0;
    std::string_view previous;
    for (std::size_t row = table_.first_row; row < table_.end_row; ++row) {
      if (is_lone(cells(row))) continue;
      const std::string_view cell = cell_at(cells(row), key.column);
      blanks_over_repeats += cell.empty() ? 1 : -static_cast<long>(cell == previous);
      previous = cell;
    }
    return blanks_over_repeats > 0;
  }

  Coverage read_cards(std::size_t row, std::size_t column, Facets wanted) {
    const std::string& cell = cells(row)[column];
    const bool only_counts = reading_.notebook.is_full() && !reading_.cards.look_at(cell).is_about_cards();
    Reading read = only_counts ? std::string() : reading_.cards.read(cell, wanted);
    if (const auto* coverage = std::get_if<Coverage>(&read)) return *coverage;
    reading_.notebook.problem(reading_.at(row, column), std::get<std::string>(std::move(read)));
    return unreadable;
  }

  void read_axis(const Axis& axis) {
    const Row& row = cells(axis.row);
    for (std::size_t column = 0; column < axis.first_column; ++column) {
      const CardCell& corner = reading_.cards.look_at(row[column]);
      if (corner.is_worded()) set_heading(read_cards(axis.row, column, facet::all));
    }
    const bool spans_blanks = &axis != &table_.axes.back();
    Coverage over;
    for (auto& [column, coverage] : spell_columns_) {
      const bool is_blank = column < axis.first_column || cell_at(row, column).empty();
      if (!is_blank) over = read_cards(axis.row, column, axis.facets);
      if (!is_blank || spans_blanks) coverage &= over;
    }
  }

  void set_heading(const Coverage& heading) {
    std::erase_if(reading_.headings, [&](const Coverage& old) { return (old.named & heading.named) != 0; });
    if (heading.named != facet::none) reading_.headings.push_back(heading);
    for (Key& key : keys_) {
      if ((key.facets & heading.named) != 0) key.above.reset();
    }
  }

  /// A card alone in its row heads the rows below, unless it is just a row with no spell yet.
  bool take_heading(std::size_t row) {
    const std::string& cell = cells(row).back();
    if (!is_lone(cells(row)) || !reading_.cards.look_at(cell).is_worded()) return false;
    const Key* key = find_where(keys_, [&](const Key& one) { return one.column + 1 == cells(row).size(); });
    if (key != nullptr && key->facets != facet::all && reading_.cards.fits(cell, key->facets)) return false;
    if (reading_.cards.fits(cell, facet::all))
      set_heading(read_cards(row, cells(row).size() - 1, facet::all));
    return true;
  }

  bool has_spell(const Row& row) const {
    for (const auto& [column, coverage] : spell_columns_) {
      if (column >= row.size()) break;
      if (!is_blank(row[column])) return true;
    }
    return false;
  }

  /// A title, a footer or a comment: it names no card, and is no spell that has lost its cards.
  bool is_remark(std::size_t index) const {
    const Row& row = cells(index);
    const auto names_a_card = [&](const Key& key) {
      const std::string_view cell = cell_at(row, key.column);
      return reading_.cards.fits(cell, key.facets) || reading_.cards.is_plainly_cards(cell);
    };
    if (std::any_of(keys_.begin(), keys_.end(), names_a_card)) return false;
    if (!has_spell(row)) return true;
    if (keys_.empty()) return table_.axes.empty();
    const bool is_title = !table_.has_header && !has_begun_;
    return is_title || (is_lone(row) && !row.front().empty()) || title_key(row.front()).starts_with("total");
  }

  void leave_out(std::size_t row) {
    const std::string* first =
        find_where(cells(row), [](const std::string& cell) { return !is_blank(cell); });
    if (!has_begun_ || first == nullptr || whole_number(*first)) return;
    reading_.notebook.notice(reading_.at(row),
                             text(in_quotes(*first), " names no cards, so this row was left out."));
    // It may be a heading with a slip in it, and the rows below must not fall under the last good one.
    if (!is_lone(cells(row))) return;
    reading_.headings.clear();
    for (Key& key : keys_) key.above.reset();
  }

  void read_row(std::size_t row) {
    has_begun_ = true;
    Coverage by_row;
    for (Key& key : keys_) {
      if (!cell_at(cells(row), key.column).empty()) {
        key.above = read_cards(row, key.column, key.facets);
      } else if (!key.is_merged) {
        key.above.reset();
      }
      if (key.above) by_row &= *key.above;
    }
    if (by_row.cards.none()) return;
    if (table_.axes.empty()) notice_stray_cell(row);
    if (table_.axes.empty() && !has_spell(cells(row))) ++reading_.blank_rows;
    for (const auto& [column, by_column] : spell_columns_) {
      if (column >= cells(row).size()) break;
      if (is_blank(cells(row)[column]) || by_column.cards.none()) continue;
      Coverage coverage = by_row;
      claim(coverage &= by_column, row, column);
    }
  }

  /// A comma in a name that was not quoted leaves half of the name in a column past the header.
  void notice_stray_cell(std::size_t row) {
    if (cells(row).size() <= table_.roles.size() || std::exchange(has_stray_cell_, true)) return;
    reading_.notebook.notice(
        reading_.at(row, cells(row).size() - 1),
        text(in_quotes(cells(row).back()), " is in a column with no title, which was left out."));
  }

  void claim(Coverage coverage, std::size_t row, std::size_t column) {
    const auto fill_in = [&](const Coverage& context) {
      if ((context.named & coverage.named) == 0) coverage &= context;
    };
    std::for_each(reading_.headings.begin(), reading_.headings.end(), fill_in);
    fill_in(reading_.by_name);
    if (coverage.cards.none()) return;

    const Place place = reading_.at(row, column);
    if (coverage.size() == 0) {
      reading_.notebook.problem(reading_.at(row), "This row has two different cards for one corner.");
    } else if (const Facets missing = missing_from(coverage, row)) {
      report_missing(missing, place);
    } else if (const std::optional<ImportedEntry> entry = read_entry(row, column)) {
      reading_.claims.push_back({coverage, *entry, place});
    }
  }

  /// A suit alone covers all its ranks, but not where a rank column has been left blank.
  Facets missing_from(const Coverage& coverage, std::size_t row) const {
    const bool lacks_rank = find_where(keys_, [&](const Key& key) {
      return key.facets == facet::rank && cell_at(cells(row), key.column).empty();
    });
    const bool lacks_axis = (across_ & ~coverage.named) != 0;
    return coverage.missing() | (lacks_rank || lacks_axis ? facet::rank & ~coverage.named : facet::none);
  }

  void report_missing(Facets missing, Place place) {
    const std::string what = name_of_facets(missing);
    if ((missing & in_table_) != 0) {
      const std::string spell = in_quotes(cells(*place.row)[*place.column]);
      reading_.notebook.problem(place, text(spell, " has no ", what, ". Name one, or write “any”."));
    } else if (std::exchange(missing_everywhere_, missing) != missing) {
      reading_.notebook.problem(place, text("Nothing gives the ", what, " of the spells from here on. Add a ",
                                            "column, name the sheet after the card, or map the columns."));
    }
  }

  std::optional<ImportedEntry> read_entry(std::size_t row, std::size_t column) {
    const auto cell = [&](std::size_t next) { return cell_at(cells(row), column = next); };
    try {
      ImportedEntry entry;
      read_spell(cell(column), entry);
      if (inverted_column_) entry.inverted = read_inverted(cell(*inverted_column_));
      if (note_column_) entry.note = read_note(cell(*note_column_));
      return entry;
    } catch (const Refusal& refusal) {
      reading_.notebook.problem(reading_.at(row, column), refusal.message);
      return std::nullopt;
    }
  }

  const Table& table_;
  WorksheetReading& reading_;
  const Facets in_table_ = table_.facets();
  const Facets across_ = Table{.axes = table_.axes}.facets();
  const std::optional<std::size_t> inverted_column_ = column_of(table_.roles, ColumnRole::inverted);
  const std::optional<std::size_t> note_column_ = column_of(table_.roles, ColumnRole::note);
  std::vector<Key> keys_;
  std::vector<std::pair<std::size_t, Coverage>> spell_columns_;  ///< each with the cards above it
  bool has_begun_ = false;
  bool has_stray_cell_ = false;
  Facets missing_everywhere_ = facet::none;
};

}  // namespace

void read_table(const Table& table, WorksheetReading& reading) {
  TableReader(table, reading).read_rows();
}

}  // namespace asterism::spreadsheets
