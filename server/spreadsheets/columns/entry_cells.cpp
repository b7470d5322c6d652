#include "spreadsheets/columns/entry_cells.hpp"

#include <array>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

/// In brackets, so that a homebrew spell can still be called Fizzle.
constexpr std::string_view fizzle_mark = "(fizzle)";
constexpr std::string_view gap_mark = "(gap)";

std::string spell_cell_for(const ListEntry& entry) {
  if (!entry.spell.empty()) return entry.spell;
  return std::string(entry.fizzle ? fizzle_mark : gap_mark);
}

std::string cell_for(const Corners& corners) {
  std::string cell;
  for (const Corner corner : corners) cell += text(cell.empty() ? "" : " ", name_of(corner));
  return cell;
}

}  // namespace

bool is_blank(std::string_view cell) {
  return cell.find_first_not_of("-:") == std::string_view::npos || cell == "–" || cell == "—";
}

std::string read_spell_name(std::string_view cell) {
  constexpr std::array<std::string_view, 8> formula_errors{"#N/A",  "#REF!",   "#NAME?", "#VALUE!",
                                                           "#NUM!", "#DIV/0!", "#NULL!", "#ERROR!"};
  if (contains(formula_errors, cell)) {
    refuse(Code::bad_request, in_quotes(cell), " is a formula that failed, not a spell.");
  }
  return checked_line(one_line(unguarded(cell)), "A spell’s name", limits::name);
}

void read_spell(std::string_view cell, ImportedEntry& entry) {
  entry.fizzle = lower_case(cell) == fizzle_mark;
  if (!entry.fizzle && lower_case(cell) != gap_mark) entry.spell = read_spell_name(cell);
}

Corners read_inverted(std::string_view cell) {
  static const std::vector<std::string_view> idle_words = alternatives(",|+|-|and|none|no|false|0");
  Corners corners;
  for (const std::string& word : words_of(cell)) {
    if (const std::optional<Corner> corner = named<Corner>(word)) {
      corners.insert(*corner);
    } else if (!contains(idle_words, word)) {
      refuse(Code::bad_request, in_quotes(cell),
             " does not say what inverts: write focus, fulcrum or cathexis.");
    }
  }
  return corners;
}

std::string read_note(std::string_view cell) {
  return checked_passage(unguarded(cell), "A note", limits::note);
}

std::vector<Row> rows_of(const Entries& entries) {
  std::vector<Row> rows{{"focus", "fulcrum", "cathexis", "spell", "inverted", "note"}};
  bool has_marks = false;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const Asterism asterism = Asterism::at(index);
    const ListEntry entry = entries.at(asterism);
    const bool is_marked = !entry.inverted.empty() || !entry.note.empty();
    if (entry.is_gap() && !is_marked) continue;
    Row& row = rows.emplace_back();
    for (const Corner corner : all_corners) row.emplace_back(name_of(asterism[corner]));
    row.insert(row.end(), {spell_cell_for(entry), cell_for(entry.inverted), entry.note});
    has_marks = has_marks || is_marked;
  }
  if (has_marks) return rows;
  for (Row& row : rows) row.resize(all_corners.size() + 1);
  return rows;
}

}  // namespace asterism::spreadsheets
