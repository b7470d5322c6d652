// What the spellbook's rules share. Each works out the list as it should be, and hands it to `rewrite`.
#pragma once

#include <string>

#include "games/magic/spells/spellbook.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// Each refuses cards that are in the wrong corners.
Asterism checked_asterism(Asterism asterism);
Family checked_family(Family family);

/// Records the difference as one step, if there is any. `news` must not give away a secret.
void rewrite(Decision& decision, const SpellList& after, ListStep step, std::string news);

}  // namespace asterism
