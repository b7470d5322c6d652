#include "spreadsheets/books/catalogue_reader.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "games/magic/spells/limits.hpp"
#include "spreadsheets/books/spell_cells.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/entry_cells.hpp"
#include "spreadsheets/columns/titles.hpp"

namespace asterism::spreadsheets {
namespace {

/// A header titles the spell's name and at least one fact, unless it is the only column.
std::optional<ColumnRoles> header_in(const Row& row) {
  ColumnRoles titles = catalogue_titles(row);
  const auto untitled =
      static_cast<std::size_t>(std::count(titles.begin(), titles.end(), ColumnRole::ignored));
  const bool is_header =
      contains(titles, ColumnRole::spell) && (titles.size() - untitled > 1 || row.size() == 1);
  return is_header ? std::optional(titles) : std::nullopt;
}

/// "Cantrips" or "3rd Level" over the spells of that level. "First Aid" is a spell.
std::optional<int> heading_level(const Row& row) {
  const std::string key = title_key(row.back());
  const bool speaks_of_levels = key.find("level") != std::string::npos || key.starts_with("cantrip");
  return is_lone(row) && speaks_of_levels ? level_in(row.back()) : std::nullopt;
}

class CatalogueReader {
 public:
  explicit CatalogueReader(const Workbook& workbook) : workbook_(workbook), notebook_(workbook) {}

  void read_sheet(std::size_t index, const SheetMapping& mapping) {
    if (mapping.skip.value_or(false)) return notebook_.summarise("Left out, as you asked.", 0, {});
    const Worksheet& sheet = workbook_[index];
    ColumnRoles roles = mapping.columns.value_or(ColumnRoles());
    std::optional<std::size_t> name_column = column_of(roles, ColumnRole::spell);
    std::optional<int> level = level_in(mapping.name.value_or(sheet.name));
    std::size_t found = 0;
    for (std::size_t row = std::max<std::size_t>(mapping.first_row.value_or(1), 1) - 1;
         row < sheet.rows.size(); ++row) {
      const Row& cells = sheet.rows[row];
      if (cells.empty()) continue;
      if (const std::optional<ColumnRoles> titles = header_in(cells)) {
        if (!mapping.columns) roles = *titles;
        if (!mapping.columns) name_column = column_of(roles, ColumnRole::spell);
      } else if (const std::optional<int> heading = heading_level(cells)) {
        level = heading;
      } else if (name_column && !is_blank(cell_at(cells, *name_column))) {
        read_row({index, row, name_column}, roles, level);
        ++found;
      } else if (name_column && !is_lone(cells)) {
        notebook_.notice({index, row}, "This row names no spell, so it was left out.");
      }
    }
    notebook_.summarise(
        name_column ? "A book with a row for each spell." : "Left out: no column is titled Name or Spell.",
        found, roles);
  }

  CatalogueReading finish() && {
    if (spells_.empty() && !notebook_.has_problems()) {
      notebook_.problem(
          "No spells were found. They need a header row with titles such as Name, Level and Description.");
    }
    if (spells_.size() > limits::own_spells) {
      notebook_.problem(text("A campaign can have ", limits::own_spells, " spells of its own at most."));
    }
    return {std::move(spells_), std::move(notebook_).finish()};
  }

 private:
  void read_row(Place name, const ColumnRoles& roles, std::optional<int> level) {
    const Row& cells = workbook_[name.sheet].rows[*name.row];
    Place place = name;
    try {
      Spell spell{.level = level};
      for (std::size_t column = 0; column < std::min(cells.size(), roles.size()); ++column) {
        place.column = column;
        read_fact(cells[column], roles[column], spell);
      }
      place.column.reset();
      add(checked_spell(std::move(spell)), name);
    } catch (const Refusal& refusal) {
      notebook_.problem(place, refusal.message);
    }
  }

  /// A book that is sorted by class repeats a spell for each of its classes.
  void add(Spell spell, Place place) {
    if (spells_.size() > limits::own_spells) return;
    const auto [known, is_new] = first_seen_.try_emplace(spell_key(spell.name), spells_.size(), place);
    if (is_new) return spells_.push_back(std::move(spell));
    const auto& [position, first_place] = known->second;
    Spell& first = spells_[position];
    std::vector<std::string> classes = first.classes;
    for (std::string& name : std::exchange(spell.classes, first.classes)) {
      if (!contains(classes, name)) classes.push_back(std::move(name));
    }
    spell.name = first.name;
    if (spell != first) {
      return notebook_.conflict(
          place, text(in_quotes(spell.name), " conflicts with the different spell of that name in ",
                      notebook_.refer_to(first_place, place), "."));
    }
    spell.classes = std::move(classes);
    first = checked_spell(std::move(spell));
  }

  const Workbook& workbook_;
  Notebook notebook_;
  std::vector<Spell> spells_;
  std::map<std::string, std::pair<std::size_t, Place>> first_seen_;
};

}  // namespace

CatalogueReading read_catalogue(const Workbook& workbook, const Mappings& mappings) {
  CatalogueReader reader(workbook);
  for (std::size_t index = 0; index < workbook.size(); ++index)
    reader.read_sheet(index, mapping_for(mappings, index));
  return std::move(reader).finish();
}

}  // namespace asterism::spreadsheets
