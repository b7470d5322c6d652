// Where the other rules let characters learn.
#pragma once

#include "campaign/turn.hpp"

namespace asterism {

/// Whether the character's journal says what an asterism did. Lore is only hearsay.
bool knows(const State& state, const CharacterId& character, Asterism asterism);

/// The caster learns it now, whatever they do next.
void learn_at_reveal(Turn& turn, const Character& caster, const Cast& cast, const Spell& spell);
/// `ended` is the news as the caster hears it.
void learn_from_ending(Turn& turn, const Character& caster, const CastEnded& ended);
/// For a cast whose spell the whole table was told.
void learn_from_npc(Turn& turn, const NpcCast& cast);

/// Called whenever a caster is dealt a new hand. Only the first time counts.
void give_starting_lore(Turn& turn, const Character& character);

}  // namespace asterism
