// What each column holds: as detected, and as the DM may say instead.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/reflect.hpp"
#include "spreadsheets/card_names/coverage.hpp"

namespace asterism::spreadsheets {

/// A list uses those up to `note`; `cards` is a column of any cards, and `grid` one of spells under a card.
/// A catalogue uses `spell`, and those from `level` on.
ASTERISM_ENUM(ColumnRole, ignored, focus, fulcrum, cathexis, suit, rank, cards, grid, spell, inverted, note,
              level, school, classes, casting_time, range, duration, concentration, ritual, description, aim,
              healing, damage_type, purpose, element, higher_levels, attack, save, on_save, damage, numbers)

using ColumnRoles = std::vector<ColumnRole>;

/// What a column of this role says about the cards of its row.
constexpr Facets facets_of(ColumnRole role) {
  switch (role) {
    case ColumnRole::focus: return facet::focus;
    case ColumnRole::fulcrum: return facet::fulcrum;
    case ColumnRole::cathexis: return facet::cathexis;
    case ColumnRole::suit: return facet::suit;
    case ColumnRole::rank: return facet::rank;
    case ColumnRole::cards: return facet::all;
    default: return facet::none;
  }
}

/// The DM's word on a sheet. Whatever it leaves out is detected.
struct SheetMapping {
  std::optional<std::size_t>
      sheet;  ///< counted from 0; without it, every sheet that has no mapping of its own
  std::optional<bool> skip;
  std::optional<ColumnRoles> columns;
  std::optional<std::size_t> first_row;  ///< counted from 1; the rows above it are passed over
  std::optional<std::string> name;       ///< read in place of the sheet's own: a card, or a spell level
  ASTERISM_SHOWN(sheet, skip, columns, first_row, name)
};

using Mappings = std::vector<SheetMapping>;

SheetMapping mapping_for(const Mappings& mappings, std::size_t sheet);

/// The first column with this role.
std::optional<std::size_t> column_of(const ColumnRoles& roles, ColumnRole role);

}  // namespace asterism::spreadsheets
