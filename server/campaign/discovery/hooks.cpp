#include "campaign/discovery/hooks.hpp"

namespace asterism {

bool knows(const State& /*state*/, const CharacterId& /*character*/, const Asterism& /*asterism*/) {
  return false;
}
void learn_at_reveal(Turn& /*turn*/, const Character& /*caster*/, const Asterism& /*asterism*/,
                     const Spell& /*spell*/) {}
void learn_from_ending(Turn& /*turn*/, const Character& /*caster*/, const CastEnded& /*ended*/) {}
void learn_from_npc(Turn& /*turn*/, const NpcCast& /*cast*/) {}
void give_starting_lore(Turn& /*turn*/, const Character& /*caster*/) {}

}  // namespace asterism
