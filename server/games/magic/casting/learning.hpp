// How journals fill by themselves as spells are cast.
#pragma once

#include "games/magic/casting/commands.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// The caster and a lender learn it now, whatever is done next.
void learn_at_reveal(Decision& decision, const Character& caster, const Cast& cast, const Spell& spell);
/// `ended` is the news as the caster hears it.
void learn_from_ending(Decision& decision, const Character& caster, const CastEnded& ended);
/// `cast` is the news as the table hears it, which may leave the spell unnamed.
void learn_from_npc(Decision& decision, const NpcCast& cast);

}  // namespace asterism
