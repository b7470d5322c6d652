#include "spreadsheets/books/spell_cells.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "games/magic/spells/built_in.hpp"
#include "games/magic/spells/guess.hpp"
#include "games/magic/spells/limits.hpp"
#include "spreadsheets/books/levels.hpp"
#include "spreadsheets/books/markup.hpp"
#include "spreadsheets/books/number_cells.hpp"
#include "spreadsheets/cells/delimited.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/entry_cells.hpp"

namespace asterism::spreadsheets {
namespace {

/// `own_word` is the column's name, which some books repeat as their yes.
bool read_flag(std::string_view cell, std::string_view own_word) {
  const std::string word = search_form(shortened(cell));
  if (is_one_of(word, "false|no|n|f|none|n/a|na|null|non|nein|faux|falso|falsch|нет|ложь|否|✗|☐") ||
      whole_number(word) == 0)
    return false;
  if (is_one_of(word, "true|yes|y|t|x|✓|✔|☑|oui|ja|si|vrai|verdadero|vero|wahr|да|истина|是") ||
      whole_number(word) == 1 || own_word.starts_with(word))
    return true;
  refuse(Code::bad_request, in_quotes(cell), " is neither yes nor no, for ", own_word, ".");
}

/// Parted by commas if there are any, so that "blood hunter" can be one class; or else by spaces.
std::vector<std::string> read_classes(std::string_view cell) {
  std::string list;
  int depth = 0;
  for (const char letter : lower_case(cell)) {
    // "Cleric (Light)" and "Cleric [2024]" are clerics, but "[Cleric]" is a list.
    depth += letter == '(' || (letter == '[' && list.ends_with(' ') && !list.ends_with("| ")) ? 1 : 0;
    if (depth == 0 && !contains(std::string_view("{}[]\"'"), letter)) {
      list += contains(std::string_view(",;/\n"), letter) ? '|' : letter;
    }
    depth -= (letter == ')' || letter == ']') && depth > 0 ? 1 : 0;
  }
  if (!contains(list, '|')) std::replace(list.begin(), list.end(), ' ', '|');
  std::vector<std::string> classes;
  for (const std::string_view part : alternatives(list)) {
    const std::string name = one_line(part);
    // Compendiums put "School: Evocation" among the classes.
    const bool is_class = !name.empty() && name != "and" && name != "&" && !contains(name, ':');
    if (is_class && !contains(classes, name)) classes.push_back(name);
    if (classes.size() > limits::spell_classes) break;
  }
  return classes;
}

bool mentions(std::string_view cell, std::string_view word) {
  return contains(words_of(shortened(cell)), word);
}

/// Books often write "3rd-level evocation (ritual)" in the level or the school column.
void read_level_and_school(std::string_view cell, Spell& spell) {
  if (const std::optional<std::string_view> school = school_in(cell)) spell.school = *school;
  if (const std::optional<int> level = level_in(cell)) spell.level = level;
  spell.ritual = spell.ritual || mentions(cell, "ritual");
}

/// "Alarm (ritual)" is Alarm.
void read_name(std::string_view cell, Spell& spell) {
  const std::size_t bracket = std::min(cell.find_last_of("(["), cell.size());
  const bool is_marked = bracket > 0 && is_one_of(lower_case(cell.substr(bracket)), "(ritual)|[ritual]");
  spell.name = read_spell_name(is_marked ? cell.substr(0, bracket) : cell);
  spell.ritual = spell.ritual || is_marked;
}

/// Some books only tick this column.
bool is_higher_levels_text(std::string_view cell) {
  return !is_one_of(lower_case(shortened(cell)), "yes|no|true|false|none|n/a|null|x|0|1|[]");
}

void add_higher_levels(const std::string& words, Spell& spell) {
  if (spell.digest.empty()) {
    if (const Spell* namesake = find_built_in(spell.name)) spell.digest = namesake->digest;
  }
  if (spell.digest.ends_with(words)) return;
  const std::string opening = title_key(words);
  const bool has_heading = opening.starts_with("athigherlevel") || opening.starts_with("usingahigherlevel") ||
                           opening.starts_with("cantripupgrade");
  spell.digest += text(spell.digest.empty() ? "" : "\n\n", has_heading ? "" : "At Higher Levels. ", words);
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

/// `is_ours` for one of our exports, whose text is plain already and must come back as it was.
void read_fact(std::string_view cell, ColumnRole role, bool is_ours, Spell& spell) {
  const std::string_view words = unguarded(cell);
  switch (role) {
    case ColumnRole::spell:
      if (is_ours)
        spell.name = read_spell_name(cell);
      else
        read_name(without_markup(cell), spell);
      break;
    case ColumnRole::level:
      spell.level = level_under_title(cell);
      require(spell.level.has_value(), Code::bad_request, in_quotes(cell),
              " is not a spell level. Write Cantrip, or 0 to 9.");
      read_level_and_school(cell, spell);
      break;
    case ColumnRole::school:
      spell.school = is_ours ? words : school_abbreviated(words).value_or(words);
      if (!is_ours && (level_in(cell) || mentions(cell, "ritual"))) read_level_and_school(cell, spell);
      break;
    case ColumnRole::classes: spell.classes = read_classes(words); break;
    case ColumnRole::casting_time:
      spell.casting_time = words;
      spell.ritual = spell.ritual || mentions(cell, "ritual");
      break;
    case ColumnRole::range: spell.range = words; break;
    case ColumnRole::duration:
      spell.duration = words;
      spell.concentration = spell.concentration || mentions(cell, "concentration") || mentions(cell, "conc");
      break;
    case ColumnRole::concentration: spell.concentration = read_flag(cell, "concentration"); break;
    case ColumnRole::ritual: spell.ritual = read_flag(cell, "ritual"); break;
    case ColumnRole::description:
      spell.digest +=
          text(spell.digest.empty() ? "" : "\n\n", is_ours ? std::string(words) : without_markup(words));
      break;
    case ColumnRole::higher_levels:
      if (is_higher_levels_text(cell)) add_higher_levels(without_markup(words), spell);
      break;
    // Some books give the dice that are healed.
    case ColumnRole::healing:
      spell.healing = (cell[0] > '0' && cell[0] <= '9') || read_flag(cell, "healing");
      break;
    case ColumnRole::damage_type: spell.damage_type = words; break;
    case ColumnRole::numbers: spell.numbers = checked_numbers(read_numbers(words), "this spell"); break;
    // Other books mean other things by these three, and what is left unset is guessed from the description.
    case ColumnRole::aim: spell.aim = read_choice<Aim>(cell); break;
    case ColumnRole::purpose: spell.purpose = read_choice<Purpose>(cell); break;
    case ColumnRole::element: spell.element = read_choice<Element>(cell); break;
    default: break;
  }
}

/// These are read last: a flag overrules what other cells imply, and higher levels follow the description.
bool is_read_last(ColumnRole role) {
  return role == ColumnRole::concentration || role == ColumnRole::ritual || role == ColumnRole::healing ||
         role == ColumnRole::higher_levels;
}

}  // namespace

Spell spell_in_row(const Row& cells, const ColumnRoles& roles, std::optional<int> level,
                   std::size_t& column) {
  const std::span<const ColumnRole> filled(roles.data(), std::min(roles.size(), cells.size()));
  // Only our exports have an aim between these two flags.
  const auto has_role = [&](std::size_t at, ColumnRole role) {
    return at < roles.size() && roles[at] == role;
  };
  const auto aim =
      static_cast<std::size_t>(std::find(filled.begin(), filled.end(), ColumnRole::aim) - filled.begin());
  const bool is_ours = aim > 0 && has_role(aim - 1, ColumnRole::ritual) && has_role(aim, ColumnRole::aim) &&
                       has_role(aim + 1, ColumnRole::healing);
  Spell spell{.level = level};
  const auto read_cells = [&](bool last) {
    for (column = 0; column < filled.size(); ++column) {
      if (is_read_last(filled[column]) == last && !is_blank(cells[column]))
        read_fact(cells[column], filled[column], is_ours, spell);
    }
  };
  read_cells(false);
  spell = with_flags_guessed(std::move(spell));
  read_cells(true);
  SpellRolls rolls;
  for (column = 0; column < filled.size(); ++column) {
    if (!is_blank(cells[column])) read_number_cell(cells[column], filled[column], rolls);
  }
  give_rolls(spell, rolls);
  return spell;
}

bool is_used(std::string_view cell, ColumnRole role) {
  switch (role) {
    case ColumnRole::aim: return read_choice<Aim>(cell).has_value();
    case ColumnRole::purpose: return read_choice<Purpose>(cell).has_value();
    case ColumnRole::element: return read_choice<Element>(cell).has_value();
    case ColumnRole::attack:
    case ColumnRole::save:
    case ColumnRole::on_save:
    case ColumnRole::damage: {
      SpellRolls rolls;
      return read_number_cell(cell, role, rolls);
    }
    default: return role == ColumnRole::spell || role >= ColumnRole::level;
  }
}

std::vector<Row> rows_of(const Catalogue& catalogue) {
  std::vector<Row> rows{{"name", "level", "school", "classes", "casting time", "range", "duration",
                         "concentration", "ritual", "aim", "healing", "damage type", "purpose", "element",
                         "description", "numbers"}};
  for (const Spell* spell : catalogue.own()) {
    rows.push_back({spell->name, spell->level ? text(*spell->level) : "", spell->school,
                    cell_for(spell->classes), spell->casting_time, spell->range, spell->duration,
                    cell_for(spell->concentration), cell_for(spell->ritual), cell_for(spell->aim),
                    cell_for(spell->healing), spell->damage_type, cell_for(spell->purpose),
                    cell_for(spell->element), spell->digest,
                    spell->numbers ? written_numbers(*spell->numbers) : ""});
  }
  return rows;
}

}  // namespace asterism::spreadsheets
