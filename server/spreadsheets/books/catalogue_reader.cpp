#include "spreadsheets/books/catalogue_reader.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "games/magic/spells/guess.hpp"
#include "games/magic/spells/limits.hpp"
#include "spreadsheets/books/book_rows.hpp"
#include "spreadsheets/books/levels.hpp"
#include "spreadsheets/books/spell_cells.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/entry_cells.hpp"
#include "spreadsheets/columns/titles.hpp"

namespace asterism::spreadsheets {
namespace {

/// The book so far, with one spell for each name.
class SpellCollector {
 public:
  explicit SpellCollector(Notebook& notebook) : notebook_(notebook) {}

  /// A book that is sorted by class repeats a spell for each of its classes.
  void add(Spell spell, Place place) {
    if (spells_.size() > limits::own_spells) return;
    const Seen* same = find_in(by_spelling_, spelling_key(spell.name));
    const Seen* alike = same != nullptr ? same : find_in(by_key_, spell_key(spell.name));
    if (alike != nullptr && join(spells_[alike->position], spell)) return;
    if (same != nullptr) {
      return notebook_.conflict(place, text(in_quotes(spells_[same->position].name),
                                            " conflicts with the different spell of that name in ",
                                            notebook_.refer_to(same->place, place), "."));
    }
    if (alike != nullptr) {
      notebook_.notice(place,
                       text(in_quotes(spell.name), " differs from ", in_quotes(spells_[alike->position].name),
                            " in ", notebook_.refer_to(alike->place, place), ", so both were kept."));
    }
    by_spelling_.emplace(spelling_key(spell.name), Seen{spells_.size(), place});
    by_key_.emplace(spell_key(spell.name), Seen{spells_.size(), place});
    spells_.push_back(std::move(spell));
  }

  std::vector<Spell> finish() && { return std::move(spells_); }

 private:
  struct Seen {
    std::size_t position;
    Place place;
  };

  /// Adds the classes of a repeat that agrees with the first, or that says nothing else.
  static bool join(Spell& first, Spell repeat) {
    const std::vector<std::string> classes = std::exchange(repeat.classes, first.classes);
    repeat.name = first.name;
    if (repeat != first && repeat != with_flags_guessed({.name = first.name, .classes = first.classes}))
      return false;
    Spell joined = first;
    for (const std::string& name : classes) {
      if (!contains(joined.classes, name)) joined.classes.push_back(name);
    }
    first = checked_spell(std::move(joined));
    return true;
  }

  Notebook& notebook_;
  std::vector<Spell> spells_;
  std::map<std::string, Seen> by_spelling_;
  std::map<std::string, Seen> by_key_;
};

class BookReader {
 public:
  BookReader(const Worksheet& worksheet, std::size_t index, const SheetMapping& mapping, Notebook& notebook,
             SpellCollector& spells)
      : worksheet_(worksheet), index_(index), mapping_(mapping), notebook_(notebook), spells_(spells) {}

  void read() {
    if (mapping_.skip.value_or(false)) return notebook_.summarise("Left out, as you asked.", 0, {});
    for (const std::string& note : worksheet_.notes) notebook_.notice({index_}, note);
    const std::optional<int> named_level = level_in(mapping_.name.value_or(worksheet_.name));
    level_ = named_level;
    const std::size_t first_row = std::max<std::size_t>(mapping_.first_row.value_or(1), 1) - 1;
    const std::optional<std::size_t> header_row = first_header(worksheet_, first_row);
    if (mapping_.columns) set_roles(*mapping_.columns, {index_});
    // To a book that the DM has mapped, a row of data may look like a header.
    const bool starts_at_header =
        header_row && (!mapping_.columns || header_in(worksheet_.rows[*header_row]));
    for (std::size_t row = first_row; row < worksheet_.rows.size(); ++row) {
      if (worksheet_.rows[row].empty()) continue;
      if (starts_at_header && row == header_row) {
        read_header(row);
      } else {
        read_row(row, starts_at_header && row < *header_row);
      }
    }
    name_columns_left_out();
    std::string layout = worksheet_.format.empty() ? "A book with a row for each spell" : worksheet_.format;
    if (named_level) layout += text("; the sheet’s name gives level ", *named_level);
    notebook_.summarise(name_columns_.empty() ? "Left out: no column is titled Name or Spell." : layout + ".",
                        found_, roles_);
  }

 private:
  void read_row(std::size_t row, bool is_above_header) {
    const Row& cells = worksheet_.rows[row];
    // Other formats have been parted into spells already.
    const bool may_be_anything = worksheet_.format.empty();
    const std::size_t name_column = name_columns_.empty() ? 0 : name_columns_.front();
    if (may_be_anything && !is_above_header && is_next_header(cells, name_column, has_facts_))
      return read_header(row);
    if (const auto heading = may_be_anything && is_lone(cells) ? heading_level(cells.back()) : std::nullopt) {
      level_ = heading;
      return;
    }
    if (name_columns_.empty() || (is_above_header && (!mapping_.columns || is_lone(cells)))) return;
    if (std::all_of(cells.begin(), cells.end(), is_blank)) return;
    if (may_be_anything && is_remark(worksheet_, row, name_column, has_facts_)) {
      return notebook_.notice({index_, row}, text(in_quotes(cells[name_column]),
                                                  " reads as a title or a footer, so it was left out."));
    }
    const std::size_t found_before = found_;
    for (const std::size_t column : name_columns_) {
      if (column >= cells.size()) break;
      if (!is_blank(cells[column])) read_spell_at({index_, row, column});
    }
    if (found_ > found_before) {
      note_unused_cells(cells);
    } else if (!may_be_anything || !is_lone(cells)) {
      notebook_.notice({index_, row}, "This row names no spell, so it was left out.");
    }
  }

  void read_header(std::size_t row) {
    const Row& cells = worksheet_.rows[row];
    if (header_ != nullptr && *header_ == cells) return;
    name_columns_left_out();
    header_ = &cells;
    if (!mapping_.columns) set_roles(catalogue_titles(cells), {index_, row});
  }

  /// Several columns of bare names are one list, folded to fit a page.
  void set_roles(ColumnRoles roles, Place place) {
    roles_ = std::move(roles);
    name_columns_.clear();
    for (std::size_t column = 0; column < roles_.size(); ++column) {
      if (roles_[column] == ColumnRole::spell) name_columns_.push_back(column);
    }
    has_facts_ = has_facts(roles_);
    if (name_columns_.size() < 2 || !has_facts_) return;
    place.column = name_columns_[1];
    notebook_.problem(place,
                      "This is a second column of names. Put tables under one another, not side by "
                      "side, or map the columns.");
    name_columns_.resize(1);
  }

  void read_spell_at(Place name) {
    ++found_;
    const Row& cells = worksheet_.rows[*name.row];
    std::size_t column = *name.column;
    Place place = name;
    try {
      Spell spell = name_columns_.size() > 1
                        ? spell_in_row({cells[column]}, {ColumnRole::spell}, level_, column)
                        : spell_in_row(cells, roles_, level_, column);
      place.column.reset();
      spells_.add(checked_spell(std::move(spell)), name);
    } catch (const Refusal& refusal) {
      if (place.column && name_columns_.size() == 1) place.column = column;
      // Such a file shows no row numbers to find the spell by.
      const bool needs_name = !worksheet_.format.empty() && place.column;
      notebook_.problem(place,
                        text(needs_name ? shortened(cells[*name.column]) + ": " : "", refusal.message));
    }
  }

  void note_unused_cells(const Row& cells) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const ColumnRole role = column < roles_.size() ? roles_[column] : ColumnRole::ignored;
      if (!is_blank(cells[column]) && !is_used(cells[column], role)) unused_.insert(column);
    }
  }

  void name_columns_left_out() {
    constexpr std::size_t most_named = 60;
    std::vector<std::string> titles;
    for (const std::size_t column : unused_) {
      const std::string_view title = header_ != nullptr ? cell_at(*header_, column) : "";
      if (titles.size() < most_named)
        titles.push_back(title.empty() ? text("column ", column_letters(column)) : in_quotes(title));
    }
    if (unused_.size() > titles.size()) titles.push_back(text(unused_.size() - titles.size(), " more"));
    if (!titles.empty()) {
      notebook_.notice({index_}, text(unused_.size() == 1 ? "This column was" : "These columns were",
                                      " left out: ", listed(titles), "."));
    }
    unused_.clear();
  }

  const Worksheet& worksheet_;
  std::size_t index_;
  const SheetMapping& mapping_;
  Notebook& notebook_;
  SpellCollector& spells_;

  const Row* header_ = nullptr;
  ColumnRoles roles_;
  bool has_facts_ = false;
  std::vector<std::size_t> name_columns_;
  std::set<std::size_t> unused_;  ///< columns under this header with something that no spell took
  std::optional<int> level_;
  std::size_t found_ = 0;
};

}  // namespace

CatalogueReading read_catalogue(const Workbook& workbook, const Mappings& mappings) {
  Notebook notebook(workbook);
  SpellCollector collector(notebook);
  for (std::size_t index = 0; index < workbook.size(); ++index) {
    const SheetMapping mapping = mapping_for(mappings, index);
    BookReader(workbook[index], index, mapping, notebook, collector).read();
  }
  std::vector<Spell> spells = std::move(collector).finish();
  if (spells.empty() && !notebook.has_problems()) {
    notebook.problem(
        "No spells were found. They need a header row with titles such as Name, Level and "
        "Description, or each a block of a name, a level and its facts.");
  }
  if (spells.size() > limits::own_spells)
    notebook.problem(text("A campaign can have ", limits::own_spells, " spells of its own at most."));
  return {std::move(spells), std::move(notebook).finish()};
}

}  // namespace asterism::spreadsheets
