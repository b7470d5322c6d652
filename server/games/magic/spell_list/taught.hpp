// What the players have been taught of the spell list, which a change to the list leaves true.
#pragma once

#include <string>
#include <vector>

#include "games/magic/knowledge/claim.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

/// Only from journals, and from true clues on pages that someone holds.
struct Taught {
  AsterismSet named;  ///< whose spell is known by name
  std::vector<FamilyClaim> hints;
};

Taught taught_in(const StateReader& state);
/// Every asterism whose spell is written in some journal, or that the party has watched being cast.
AsterismSet discovered_asterisms(const StateReader& state);

/// Has each of `named` cast in `after` what it casts in `before`.
void keep_named(SpellList& after, const SpellList& before, const AsterismSet& named);
/// Gives as few entries as it takes an allowed spell that fits their family's hint. A hint that no allowed
/// spell fits turns false.
void keep_hints(SpellList& after, const Taught& taught);
/// Both, and nothing else stays held. The DM's `own` changes stand, whatever they make false.
SpellList with_taught_kept(SpellList after, const SpellList& before, Taught taught,
                           const AsterismSet& own = {});

/// A sentence for each clue and each discovery that is true now and would not be under `proposed`.
std::vector<std::string> made_false_by(const StateReader& state, const SpellList& proposed);

}  // namespace asterism
