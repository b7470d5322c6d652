#include "spreadsheets/books/book_rows.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "games/magic/spells/built_in.hpp"
#include "spreadsheets/books/levels.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/titles.hpp"

namespace asterism::spreadsheets {
namespace {

using Words = std::vector<std::string>;

std::size_t filled_cells(const Row& row) {
  return row.size() - static_cast<std::size_t>(std::count(row.begin(), row.end(), ""));
}

/// "#", "Roll" or "d20", over numbers that say nothing of a spell.
bool is_index_title(std::string_view cell) {
  std::string key = title_key(cell);
  std::erase_if(key, [](char letter) { return letter >= '0' && letter <= '9'; });
  return cell == "#" || cell == "№" || cell == "No." ||
         is_one_of(key, "roll|rolld|droll|d|w|die|dice|nr|number|row|id|index");
}

bool is_total(std::string_view name) {
  return is_one_of(title_key(name), "total|totals|grandtotal|subtotal|totalspells|spellcount|count|sum");
}

/// "Wizard Spells", "12 spells", "Sam's Spell List".
bool is_title(const Words& words) {
  const std::string last_two = words.size() > 1 ? words[words.size() - 2] + words.back() : "";
  if (is_one_of(last_two, "spelllist|spellbook|spelllists")) return true;
  const auto says_which = [](const std::string& word) {
    return is_class_name(word) || school_in(word) || whole_number(word) ||
           is_one_of(word, "s|my|our|all|new|more|other|homebrew|custom|ritual");
  };
  return is_one_of(words.back(), "spells|spellbook") &&
         std::any_of(words.begin(), words.end() - 1, says_which);
}

/// "Total: 12", "Page 1 of 3", "Compiled by Sam", "© 2024", "* needs a focus", or a sentence.
bool reads_as_remark(std::string_view cell) {
  constexpr std::size_t most_words_in_name = 10;
  const std::string opening = shortened(cell);
  const Words words = words_of(opening);
  if (words.empty() || (words.size() == 1 && whole_number(words.front()))) return true;
  for (const std::string_view mark : {"©", "://", "www."}) {
    if (cell.find(mark) != std::string_view::npos) return true;
  }
  for (const std::string_view mark : {"#", "//", "* ", "†", "--", "=="}) {
    if (cell.starts_with(mark) && !cell.starts_with("#N") && !cell.ends_with('!')) return true;
  }
  const std::string_view second = words.size() > 1 ? std::string_view(words[1]) : "";
  const bool goes_on_as_a_label = contains(cell, ':') || whole_number(second) || second == "by";
  return words.size() > most_words_in_name || (cell.ends_with('.') && words.size() > 2) || is_title(words) ||
         is_one_of(words.front(),
                   "copyright|generated|exported|compiled|printed|downloaded|updated|thanks") ||
         (is_one_of(words.front(),
                    "total|source|sources|note|notes|page|version|author|made|created|written|"
                    "homebrew|legend|key|licence|license|date") &&
          goes_on_as_a_label) ||
         is_one_of(text(words.front(), second), "lastupdated|lastedited|theend|end") ||
         (text(words.front(), second) == "endof" &&
          is_one_of(words.back(), "list|book|table|file|report|spells"));
}

/// A few words that each open with a capital, small words aside.
bool is_written_as_a_name(std::string_view cell) {
  constexpr int most_capitals = 3;
  int capitals = 0;
  for (std::string_view rest = cell; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
    if (word.empty() || is_one_of(word, "of|the|and|from|to|with")) continue;
    if (word.front() < 'A' && word.front() >= ' ') return false;
    if ((word.front() >= 'a' && word.front() <= 'z') || ++capitals > most_capitals) return false;
  }
  return true;
}

}  // namespace

bool has_facts(const ColumnRoles& roles) {
  return std::any_of(roles.begin(), roles.end(), [](ColumnRole role) {
    return role != ColumnRole::ignored && role != ColumnRole::spell;
  });
}

std::optional<ColumnRoles> header_in(const Row& row) {
  ColumnRoles titles = catalogue_titles(row);
  const bool is_header =
      contains(titles, ColumnRole::spell) &&
      (has_facts(titles) || filled_cells(row) == 1 || std::any_of(row.begin(), row.end(), is_index_title));
  return is_header ? std::optional(titles) : std::nullopt;
}

bool is_next_header(const Row& row, std::size_t name_column, bool book_has_facts) {
  const std::optional<ColumnRoles> titles = header_in(row);
  if (!titles || (book_has_facts && is_lone(row))) return false;
  const auto untitled =
      static_cast<std::size_t>(std::count(titles->begin(), titles->end(), ColumnRole::ignored));
  const bool titles_the_names = name_column < titles->size() && (*titles)[name_column] == ColumnRole::spell;
  return (titles_the_names && has_facts(*titles)) || 2 * (titles->size() - untitled) >= filled_cells(row);
}

std::optional<std::size_t> first_header(const Worksheet& worksheet, std::size_t first_row) {
  // A lone "Spells" may be the title over a fuller header.
  constexpr std::size_t most_rows_of_title = 8;
  std::optional<std::size_t> found;
  for (std::size_t row = first_row; row < worksheet.rows.size(); ++row) {
    const Row& cells = worksheet.rows[row];
    if (found && row > *found + most_rows_of_title) break;
    if (!contains(catalogue_titles(cells), ColumnRole::spell)) continue;
    if (!is_lone(cells) && header_in(cells)) return row;
    if (!found || (is_lone(worksheet.rows[*found]) && !is_lone(cells))) found = row;
  }
  return found;
}

bool is_remark(const Worksheet& worksheet, std::size_t row, std::size_t name_column, bool book_has_facts) {
  const Row& cells = worksheet.rows[row];
  const std::string_view name = cell_at(cells, name_column);
  if (!is_lone(cells)) return filled_cells(cells) == 2 && is_total(name);
  if (name.empty() || find_built_in(name) != nullptr) return false;
  const bool was_merged = filled_cells(cells) > 1;
  if (was_merged || is_total(name) || title_key(name) == "spells" || reads_as_remark(name)) return true;

  const bool is_set_apart = row > 0 && worksheet.rows[row - 1].empty();
  const bool tops_a_table = row + 1 < worksheet.rows.size() && header_in(worksheet.rows[row + 1]);
  return is_set_apart && (tops_a_table || (book_has_facts && !is_written_as_a_name(name)));
}

}  // namespace asterism::spreadsheets
