// What other features ask of the spell list.
#pragma once

#include "games/magic/spells/asterism.hpp"
#include "games/magic/spells/spell.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// For a new campaign.
void make_spell_list(Decision& decision);

/// Writes what the DM ruled at a reveal to the list: a spell or, with none, a fizzle.
void remember_ruling(Decision& decision, const Asterism& asterism, const std::optional<Spell>& spell);

}  // namespace asterism
