// What the table has learned of the spell list, which a change to the list should leave true.
#pragma once

#include <string>
#include <vector>

#include "games/magic/spells/spellbook.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

/// Every asterism whose spell is written in some journal.
AsterismSet discovered_asterisms(const StateReader& state);

/// Those, and every asterism that a page of lore speaks of, alone or with its family.
AsterismSet known_asterisms(const StateReader& state);

/// A sentence for each clue and each discovery that is true now and would not be under `proposed`.
std::vector<std::string> made_false_by(const StateReader& state, const SpellList& proposed);

}  // namespace asterism
