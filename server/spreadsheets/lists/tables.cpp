#include "spreadsheets/lists/tables.hpp"

#include <algorithm>
#include <optional>

#include "base/containers.hpp"
#include "spreadsheets/columns/titles.hpp"

namespace asterism::spreadsheets {
namespace {

constexpr std::size_t most_axes = 4;

bool titles_cards(const ColumnRoles& roles) {
  return std::any_of(roles.begin(), roles.end(),
                     [](ColumnRole role) { return facets_of(role) != facet::none; });
}

bool is_titled_list(const ColumnRoles& roles) {
  return contains(roles, ColumnRole::spell) && titles_cards(roles);
}

/// What kind of cards a row ends in. Numerals alone are ranks, unless they only make sense as majors.
Facets facets_at_end(const Row& row, CardReader& cards) {
  std::vector<int> numerals;
  for (auto cell = row.rbegin(); cell != row.rend(); ++cell) {
    const CardCell& card = cards.look_at(*cell);
    if (card.numeral) numerals.push_back(*card.numeral);
    if (!card.is_worded() || card.coverage.named == facet::none) continue;
    if (numerals.size() < 3 || card.coverage.named == facet::rank) return card.coverage.named;
    break;
  }
  if (numerals.size() < 3) return facet::none;
  const auto [lowest, highest] = std::minmax_element(numerals.begin(), numerals.end());
  if (*lowest == 0) return facet::focus;
  return *highest > rank::king ? facet::fulcrum : facet::rank;
}

/// A row of spells names each facet once at most. A row that ends in several cards of a kind is an axis.
std::optional<Axis> axis_in(const Row& row, CardReader& cards) {
  Axis axis{.first_column = row.size(), .facets = facets_at_end(row, cards)};
  if (axis.facets == facet::none) return std::nullopt;
  const auto is_named = [&](const std::string& cell) {
    return cards.look_at(cell).coverage.named == axis.facets;
  };
  const bool takes_numerals = axis.facets == facet::rank || std::none_of(row.begin(), row.end(), is_named);
  std::size_t headings = 0;
  std::size_t other_cards = 0;
  for (std::size_t column = row.size(); column-- > 0;) {
    const CardCell& card = cards.look_at(row[column]);
    const bool is_alike = card.numeral ? takes_numerals : card.coverage.named == axis.facets;
    if (is_alike && other_cards == 0) {
      ++headings;
      axis.first_column = column;
    } else if (card.is_worded() && row[column] != cell_at(row, column + 1)) {
      ++other_cards;
    }
  }
  if (other_cards > 1) return std::nullopt;

  const ColumnRoles titles = list_titles(row);
  std::size_t strangers = 0;
  for (std::size_t column = axis.first_column; column < row.size(); ++column) {
    const bool is_known =
        cards.look_at(row[column]).is_about_cards() || titles[column] != ColumnRole::ignored;
    strangers += row[column].empty() || is_known ? 0 : 1;
  }
  const bool is_enough = headings >= 2 || (other_cards == 0 && titles_cards(titles));
  return is_enough && strangers * 2 < headings ? std::optional(axis) : std::nullopt;
}

std::optional<ColumnRoles> header_in(const Row& row, CardReader& cards) {
  if (cards.has_plain_cards(row)) return std::nullopt;
  ColumnRoles titles = list_titles(row);
  if (!titles_cards(titles) && !contains(titles, ColumnRole::spell)) return std::nullopt;
  return titles;
}

void add_titles(Table& table, const ColumnRoles& titles) {
  table.roles.resize(std::max(table.roles.size(), titles.size()));
  for (std::size_t column = 0; column < titles.size(); ++column) {
    if (titles[column] != ColumnRole::ignored) table.roles[column] = titles[column];
  }
}

/// Left of a grid stand only cards. A title there that repeats an axis is that axis's, not the column's.
void settle_grid(Table& table, const Worksheet& sheet) {
  std::size_t first_column = table.axes.front().first_column;
  Facets across = facet::none;
  for (const Axis& axis : table.axes) {
    first_column = std::min(first_column, axis.first_column);
    across |= axis.facets;
    table.roles.resize(std::max(table.roles.size(), sheet.rows[axis.row].size()));
  }
  for (std::size_t column = 0; column < table.roles.size(); ++column) {
    ColumnRole& role = table.roles[column];
    if (column >= first_column) {
      role = role == ColumnRole::ignored ? ColumnRole::grid : ColumnRole::ignored;
    } else if (facets_of(role) == facet::none || (facets_of(role) & across) != 0) {
      role = ColumnRole::ignored;
    }
  }
}

}  // namespace

Facets Table::facets() const {
  Facets all = facet::none;
  for (const ColumnRole role : roles) all |= facets_of(role);
  for (const Axis& axis : axes) all |= axis.facets;
  return all;
}

std::vector<Table> tables_in(const Worksheet& sheet, const SheetMapping& mapping, CardReader& cards) {
  const std::size_t first_row = std::max<std::size_t>(mapping.first_row.value_or(1), 1) - 1;
  const bool is_mapped_list = mapping.columns && contains(*mapping.columns, ColumnRole::spell);
  std::vector<Table> tables{{.first_row = first_row}};
  bool in_header = false;
  bool in_list = is_mapped_list;
  for (std::size_t index = first_row; index < sheet.rows.size(); ++index) {
    const Row& row = sheet.rows[index];
    if (is_lone(row)) continue;
    // In a list, two cards of a kind are a mistake to report, unless a blank row has ended the list.
    const bool may_be_axis = !is_mapped_list && (!in_list || sheet.rows[index - 1].empty());
    const std::optional<Axis> axis = may_be_axis ? axis_in(row, cards) : std::nullopt;
    const std::optional<ColumnRoles> titles = axis ? list_titles(row) : header_in(row, cards);
    const Table& last = tables.back();
    // A list on its side ends in a row that is titled Spell, and holds them.
    if (!titles || (!axis && in_header && !last.axes.empty() && !titles_cards(*titles))) {
      in_header = false;
      continue;
    }
    const bool adds_to_grid =
        axis ? last.axes.size() < most_axes && !contains(last.roles, ColumnRole::spell) : !last.axes.empty();
    const bool repeats =
        axis && find_where(last.axes, [&](const Axis& old) { return old.facets == axis->facets; });
    if (!in_header || !adds_to_grid || repeats) {
      tables.back().end_row = index;
      tables.push_back({.has_header = true});
    }
    Table& table = tables.back();
    table.first_row = index + 1;
    add_titles(table, *titles);
    if (axis) table.axes.push_back({index, axis->first_column, axis->facets});
    in_header = true;
    in_list = is_mapped_list || (table.axes.empty() && is_titled_list(table.roles));
  }
  tables.back().end_row = sheet.rows.size();

  for (Table& table : tables) {
    if (!table.axes.empty()) settle_grid(table, sheet);
    if (!mapping.columns) continue;
    // A mapping covers only the columns that the DM was shown, and a grid is often wider.
    if (table.axes.empty()) table.roles.clear();
    table.roles.resize(std::max(table.roles.size(), mapping.columns->size()));
    std::copy(mapping.columns->begin(), mapping.columns->end(), table.roles.begin());
  }
  return tables;
}

}  // namespace asterism::spreadsheets
