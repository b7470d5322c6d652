// Which cards a villain lays.
#pragma once

#include <string>

#include "games/magic/spells/spell_list.hpp"
#include "games/magic/villains/state.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// Whether its cards still cast its spell. A change to the list spares them only once they have been seen.
bool is_true(const Signature& signature, const SpellList& list);

/// The villain's own cards for the spell while they are true, and otherwise any that cast it. Refuses if none
/// does.
Asterism cards_of(Decision& decision, const Villain& villain, const std::string& spell);

/// The villain of that name as the command found it, or a new one with no spells.
Villain villain_or_new(const Decision& decision, const std::string& name);

/// So that the villain lays the same cards next time. Past the limits it keeps nothing, and refuses nothing.
void remember_signature(Decision& decision, Villain villain, const Signature& cast);

}  // namespace asterism
