#include "spreadsheets/books/spell_cells.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "games/magic/spells/limits.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/entry_cells.hpp"

namespace asterism::spreadsheets {
namespace {

constexpr std::string_view schools =
    "abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation";

bool is_one_of(std::string_view word, std::string_view words) {
  return contains(alternatives(words), word);
}

/// `own_word` is the column's name, which some books repeat as their yes.
bool read_flag(std::string_view cell, std::string_view own_word) {
  const std::string word = lower_case(cell);
  if (is_one_of(word, "false|no|n|f|none|n/a|na|null") || whole_number(word) == 0) return false;
  if (is_one_of(word, "true|yes|y|t|x|✓|✔") || whole_number(word) == 1 || own_word.starts_with(word))
    return true;
  refuse(Code::bad_request, in_quotes(cell), " is neither yes nor no, for ", own_word, ".");
}

/// Parted by commas if there are any, so that "blood hunter" can be one class; or else by spaces.
std::vector<std::string> read_classes(std::string_view cell) {
  std::string list;
  int depth = 0;
  for (const char letter : lower_case(cell)) {
    // "Cleric (Light)" is a cleric.
    depth += letter == '(' ? 1 : 0;
    if (depth == 0 && !contains(std::string_view("{}[]\"'"), letter)) {
      list += contains(std::string_view(",;/\n"), letter) ? '|' : letter;
    }
    depth -= letter == ')' && depth > 0 ? 1 : 0;
  }
  if (!contains(list, '|')) std::replace(list.begin(), list.end(), ' ', '|');
  std::vector<std::string> classes;
  for (const std::string_view part : alternatives(list)) {
    const std::string name = one_line(part);
    if (!name.empty() && name != "and" && name != "&") classes.push_back(name);
    if (classes.size() > limits::spell_classes) break;
  }
  return classes;
}

/// Books often write "3rd-level evocation (ritual)" in the level or the school column.
void read_level_and_school(std::string_view cell, Spell& spell) {
  const std::vector<std::string> words = words_of(cell);
  const std::string* school =
      find_where(words, [](const std::string& word) { return is_one_of(word, schools); });
  if (school != nullptr) spell.school = *school;
  if (const std::optional<int> level = level_in(cell)) spell.level = level;
  spell.ritual = spell.ritual || contains(words, "ritual");
}

template <Named T>
std::optional<T> read_choice(std::string_view cell) {
  return named<T>(lower_case(cell));
}

template <Named T>
std::string cell_for(const std::optional<T>& choice) {
  return choice ? std::string(name_of(*choice)) : "";
}

std::string cell_for(bool flag) {
  return flag ? "yes" : "no";
}

std::string cell_for(const std::vector<std::string>& classes) {
  std::string cell;
  for (const std::string& name : classes) cell += text(cell.empty() ? "" : ", ", name);
  return classes.size() == 1 && contains(cell, ' ') ? cell + "," : cell;
}

}  // namespace

std::optional<int> level_in(std::string_view cell) {
  static const std::vector<std::string_view> ordinals =
      alternatives("cantrip|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth");
  std::set<int> levels;
  // "Table 1" and "5e spells" hold a number, but no level.
  bool speaks_of_levels = whole_number(cell).has_value();
  if (speaks_of_levels) levels.insert(*whole_number(cell));
  for (const std::string& word : speaks_of_levels ? std::vector<std::string>() : words_of(shortened(cell))) {
    const auto ordinal = std::find(ordinals.begin(), ordinals.end(), word == "cantrips" ? "cantrip" : word);
    if (ordinal != ordinals.end()) levels.insert(static_cast<int>(ordinal - ordinals.begin()));
    if (const std::optional<int> number = whole_number(word)) levels.insert(*number);
    speaks_of_levels =
        speaks_of_levels || ordinal != ordinals.end() || is_one_of(word, "st|nd|rd|th|level|lvl|lv|l");
  }
  if (!speaks_of_levels || levels.size() != 1 || *levels.begin() > highest_spell_level) return std::nullopt;
  return *levels.begin();
}

void read_fact(std::string_view cell, ColumnRole role, Spell& spell) {
  if (is_blank(cell)) return;
  const std::string_view words = unguarded(cell);
  switch (role) {
    case ColumnRole::spell: spell.name = read_spell_name(cell); break;
    case ColumnRole::level:
      require(level_in(cell).has_value(), Code::bad_request, in_quotes(cell),
              " is not a spell level. Write Cantrip, or 0 to 9.");
      read_level_and_school(cell, spell);
      break;
    case ColumnRole::school:
      spell.school = words;
      if (level_in(cell) || contains(words_of(cell), "ritual")) read_level_and_school(cell, spell);
      break;
    case ColumnRole::classes: spell.classes = read_classes(words); break;
    case ColumnRole::casting_time: spell.casting_time = words; break;
    case ColumnRole::range: spell.range = words; break;
    case ColumnRole::duration:
      spell.duration = words;
      spell.concentration = spell.concentration || lower_case(words).starts_with("concentration");
      break;
    case ColumnRole::concentration: spell.concentration = read_flag(cell, "concentration"); break;
    case ColumnRole::ritual: spell.ritual = read_flag(cell, "ritual"); break;
    case ColumnRole::description: spell.digest += text(spell.digest.empty() ? "" : "\n\n", words); break;
    // Some books give the dice that are healed.
    case ColumnRole::healing:
      spell.healing = (cell[0] > '0' && cell[0] <= '9') || read_flag(cell, "healing");
      break;
    case ColumnRole::damage_type: spell.damage_type = words; break;
    // Other books mean other things by these three, and what is left unset is guessed from the description.
    case ColumnRole::aim: spell.aim = read_choice<Aim>(cell); break;
    case ColumnRole::purpose: spell.purpose = read_choice<Purpose>(cell); break;
    case ColumnRole::element: spell.element = read_choice<Element>(cell); break;
    default: break;
  }
}

std::vector<Row> rows_of(const Catalogue& catalogue) {
  std::vector<Row> rows{{"name", "level", "school", "classes", "casting time", "range", "duration",
                         "concentration", "ritual", "aim", "healing", "damage type", "purpose", "element",
                         "description"}};
  for (const Spell* spell : catalogue.own()) {
    rows.push_back({spell->name, spell->level ? text(*spell->level) : "", spell->school,
                    cell_for(spell->classes), spell->casting_time, spell->range, spell->duration,
                    cell_for(spell->concentration), cell_for(spell->ritual), cell_for(spell->aim),
                    cell_for(spell->healing), spell->damage_type, cell_for(spell->purpose),
                    cell_for(spell->element), spell->digest});
  }
  return rows;
}

}  // namespace asterism::spreadsheets
