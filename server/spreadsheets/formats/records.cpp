#include "spreadsheets/formats/records.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "games/magic/spells/limits.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/titles.hpp"

namespace asterism::spreadsheets {

void SpellRecords::begin_spell() {
  // A book may repeat a spell for each of its classes.
  constexpr std::size_t most_entries = 10 * limits::own_spells;
  require(spells_.size() < most_entries, Code::too_large, "A book can hold ", most_entries,
          " entries at most.");
  spells_.emplace_back();
}

void SpellRecords::add(std::string_view title, std::string_view value) {
  value = trimmed(value);
  if (value.empty()) return;
  const std::size_t column = columns_.try_emplace(title_key(title), titles_.size()).first->second;
  if (column == titles_.size()) titles_.emplace_back(title);
  require(titles_.size() <= limits::keys_in_map, Code::too_large, "A book's spells can have ",
          limits::keys_in_map, " different fields at most.");
  Row& spell = spells_.back();
  if (column >= spell.size()) {
    cells_ += column + 1 - spell.size();
    require(cells_ <= max_cells, Code::too_large, "A book can hold ", max_cells, " cells at most.");
    spell.resize(column + 1);
  }
  spell[column].append(spell[column].empty() ? "" : "\n\n").append(value);
}

bool SpellRecords::has(std::string_view title) const {
  const std::size_t* column = find_in(columns_, title_key(title));
  return column != nullptr && !cell_at(spells_.back(), *column).empty();
}

Workbook SpellRecords::finish(std::string format, std::vector<std::string> notes) && {
  const ColumnRoles roles = catalogue_titles(titles_);
  std::vector<std::size_t> order(titles_.size());
  std::iota(order.begin(), order.end(), 0);
  const auto place = [&](std::size_t column) {
    return std::pair(roles[column] == ColumnRole::ignored, roles[column]);
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](std::size_t a, std::size_t b) { return place(a) < place(b); });

  WorkbookBuilder builder;
  builder.begin_worksheet("");
  spells_.insert(spells_.begin(), std::move(titles_));
  require(spells_.size() * order.size() <= max_cells, Code::too_large, "A book can hold ", max_cells,
          " cells at most.");
  for (Row& spell : spells_) {
    const Row fields = std::move(spell);
    for (const std::size_t column : order) builder.add_cell(cell_at(fields, column));
    builder.end_row();
  }
  Workbook workbook = std::move(builder).finish();
  workbook.front().format = std::move(format);
  workbook.front().notes = std::move(notes);
  return workbook;
}

}  // namespace asterism::spreadsheets
