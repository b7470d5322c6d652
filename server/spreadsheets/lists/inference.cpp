#include "spreadsheets/lists/inference.hpp"

#include <algorithm>
#include <array>

#include "base/containers.hpp"
#include "games/magic/spells/built_in.hpp"

namespace asterism::spreadsheets {
namespace {

/// What the cells of one column are.
struct Census {
  std::size_t filled = 0;
  std::size_t worded = 0;  ///< about cards, in words
  std::size_t rank_numerals = 0;
  std::size_t numbers = 0;
  std::size_t known_spells = 0;
  std::array<std::size_t, facet::all + 1> by_facets{};

  bool is_text() const { return (worded + numbers) * 2 < filled; }
  bool is_rank_numerals() const { return rank_numerals * 2 > filled; }

  /// The role of a column that is mostly cards in words.
  ColumnRole card_role() const {
    const std::size_t ranks = by_facets[facet::rank] > 0 ? by_facets[facet::rank] + rank_numerals : 0;
    const std::size_t named = worded - by_facets[facet::none] - by_facets[facet::rank] + ranks;
    if (worded == 0 || (named + by_facets[facet::none]) * 2 < filled) return ColumnRole::ignored;
    const auto is_most = [&](std::size_t count) { return count > 0 && count * 3 >= named * 2; };
    if (is_most(by_facets[facet::focus])) return ColumnRole::focus;
    if (is_most(by_facets[facet::fulcrum])) return ColumnRole::fulcrum;
    if (is_most(by_facets[facet::suit]) && by_facets[facet::cathexis] == 0) return ColumnRole::suit;
    if (is_most(ranks) && by_facets[facet::cathexis] == 0) return ColumnRole::rank;
    if (is_most(by_facets[facet::cathexis] + by_facets[facet::suit] + ranks)) return ColumnRole::cathexis;
    return ColumnRole::cards;
  }
};

/// Leaves out titles and remarks: lone cells, and rows that name no card.
std::vector<Census> census_of(const Table& table, const Worksheet& sheet, CardReader& cards) {
  constexpr std::size_t most_columns = 100;
  const std::size_t width =
      std::min(column_of(table.roles, ColumnRole::grid).value_or(most_columns), most_columns);
  std::vector<Census> columns;
  for (std::size_t index = table.first_row; index < table.end_row; ++index) {
    const Row& row = sheet.rows[index];
    if (is_lone(row) || (!table.has_header && !cards.has_plain_cards(row))) continue;
    columns.resize(std::max(columns.size(), std::min(row.size(), width)));
    for (std::size_t column = 0; column < std::min(row.size(), width); ++column) {
      if (row[column].empty()) continue;
      const CardCell& card = cards.look_at(row[column]);
      Census& census = columns[column];
      ++census.filled;
      if (card.is_worded()) {
        ++census.worded;
        ++census.by_facets[card.coverage.named];
      } else if (card.numeral || row[column].find_first_not_of("0123456789#.,") == std::string::npos) {
        ++census.numbers;
        census.rank_numerals += card.numeral >= rank::ace && card.numeral <= rank::king ? 1 : 0;
      } else if (find_built_in(row[column]) != nullptr) {
        ++census.known_spells;
      }
    }
  }
  return columns;
}

void infer_cards(Table& table, const std::vector<Census>& columns) {
  const Facets titled = table.facets();
  Facets found = facet::none;
  std::size_t mixed = 0;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const ColumnRole role = columns[column].card_role();
    const bool is_needed = role == ColumnRole::cards ? titled != facet::all && mixed < all_corners.size()
                                                     : (facets_of(role) & ~(titled | found)) != 0;
    if (table.roles[column] != ColumnRole::ignored || !is_needed) continue;
    table.roles[column] = role;
    if (role == ColumnRole::cards) {
      ++mixed;
    } else {
      found |= facets_of(role);
    }
  }
}

/// Numbers may as well count rows or give spell levels, so they are ranks only where a rank would stand:
/// beside the suit, or with no suit column, last before the spells.
void infer_rank_numerals(Table& table, const std::vector<Census>& columns) {
  if ((table.facets() & facet::rank) != 0) return;
  std::vector<std::size_t> candidates;
  if (const std::optional<std::size_t> suit = column_of(table.roles, ColumnRole::suit)) {
    candidates = {*suit + 1, *suit - 1};
  } else {
    const std::optional<std::size_t> spell = column_of(table.roles, ColumnRole::spell);
    candidates = {spell.value_or(columns.size()) - 1};
  }
  for (const std::size_t column : candidates) {
    if (column >= columns.size() || table.roles[column] != ColumnRole::ignored) continue;
    if (!columns[column].is_rank_numerals()) continue;
    table.roles[column] = ColumnRole::rank;
    return;
  }
}

/// The column with the most built-in spells, or else the only one of text.
void infer_spell(Table& table, const std::vector<Census>& columns) {
  std::vector<std::size_t> texts;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (table.roles[column] == ColumnRole::ignored && columns[column].is_text()) texts.push_back(column);
  }
  const auto best = std::max_element(texts.begin(), texts.end(), [&](std::size_t one, std::size_t other) {
    return columns[one].known_spells < columns[other].known_spells;
  });
  if (best != texts.end() && (texts.size() == 1 || columns[*best].known_spells > 0)) {
    table.roles[*best] = ColumnRole::spell;
  }
}

}  // namespace

void infer_roles(Table& table, const Worksheet& sheet, CardReader& cards) {
  const bool has_spells = !table.axes.empty() || contains(table.roles, ColumnRole::spell);
  if (has_spells && table.facets() == facet::all) return;
  const std::vector<Census> columns = census_of(table, sheet, cards);
  table.roles.resize(std::max(table.roles.size(), columns.size()));
  infer_cards(table, columns);
  if (!has_spells) infer_spell(table, columns);
  infer_rank_numerals(table, columns);
}

}  // namespace asterism::spreadsheets
