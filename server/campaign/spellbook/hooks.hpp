// What other features ask of the spell list.
#pragma once

#include "spells/asterism.hpp"
#include "spells/spell.hpp"

namespace asterism {

class Turn;

/// For a new campaign.
void make_spell_list(Turn& turn);

/// Writes what the DM ruled at a reveal to the list: a spell or, with none, a fizzle.
void remember_ruling(Turn& turn, const Asterism& asterism, const std::optional<Spell>& spell);

}  // namespace asterism
