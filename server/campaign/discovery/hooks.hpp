// What casting and dealing ask of discovery.
#pragma once

#include "campaign/casting/news.hpp"
#include "campaign/state/state.hpp"

namespace asterism {

class Turn;

bool knows(const State& state, const CharacterId& character, const Asterism& asterism);

void learn_at_reveal(Turn& turn, const Character& caster, const Asterism& asterism, const Spell& spell);
/// `ended` is the fullest telling: it has the spell if one was revealed.
void learn_from_ending(Turn& turn, const Character& caster, const CastEnded& ended);
/// Everyone has seen the cards and heard the spell.
void learn_from_npc(Turn& turn, const NpcCast& cast);

/// Called whenever a caster is dealt a new hand, which `turn.play()` holds. Only the first time counts.
void give_starting_lore(Turn& turn, const Character& caster);

}  // namespace asterism
