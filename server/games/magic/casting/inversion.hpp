#pragma once

#include "games/magic/core/laying.hpp"
#include "games/magic/spells/spell_list.hpp"

namespace asterism {

/// The cards that turn upside down when this spell goes off.
inline Cards inverted_by(const SpellList& list, const Laying& laying, const Spell& spell) {
  return inverted_cards(laying, spell.healing, list.entries.at(laying.asterism()).inverted);
}

}  // namespace asterism
