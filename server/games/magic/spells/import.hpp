// What a list becomes when rows from a spreadsheet come in. A preview and the import itself both ask here.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/spells/spell_list.hpp"

namespace asterism {

/// With no spell and no fizzle, it makes a gap.
struct ImportedEntry {
  Asterism asterism;
  std::string spell;
  bool fizzle = false;
  std::optional<Corners> inverted;  ///< absent when the sheet has no such column
  std::optional<std::string> note;  ///< likewise
  ASTERISM_STORED(asterism, spell, fizzle, inverted, note)
};

/// Known names take the catalogue's spelling. With `replace`, every asterism left out becomes a gap.
/// Refuses a bad row, and a result that is past a limit.
SpellList with_entries(const SpellList& list, const std::vector<ImportedEntry>& rows, bool replace);

/// A spell replaces its namesake. With `replace`, the DM's other spells go; entries keep their names.
/// Its flags are taken as they are. Refuses a bad spell, and a result that is past a limit.
SpellList with_spells(const SpellList& list, const std::vector<Spell>& spells, bool replace);

/// A name that someone typed, in the catalogue's spelling if it knows the spell; or a refusal.
std::string checked_spell_name(const Catalogue& catalogue, std::string_view name);

}  // namespace asterism
