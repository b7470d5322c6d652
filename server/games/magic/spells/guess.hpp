// Spell books don't say what a spell is for, and the generator needs to know.
#pragma once

#include "games/magic/spells/spell.hpp"

namespace asterism {

/// Fills what was left blank: from the built-in spell of the same name, or else from telling words in the
/// name and description, and from the school. Nothing that was given is changed.
Spell with_blanks_guessed(Spell spell);

// The two halves of that, for a book, which can tell a blank flag from a no.

/// May turn on concentration, ritual and healing.
Spell with_flags_guessed(Spell spell);
Spell with_facts_guessed(Spell spell);

}  // namespace asterism
