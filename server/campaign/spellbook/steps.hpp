// What the spellbook's rules share. Each works out the list as it should be, and hands it to `rewrite`.
#pragma once

#include <string>

#include "campaign/turn.hpp"

namespace asterism {

inline const SpellList& list_of(const Turn& turn) {
  return turn.state().spellbook.list;
}

/// All that is discovered or in someone's lore, and the families that those step down in under the level cap.
AsterismSet settled_asterisms(const State& state);
/// What regenerating and banning leave alone: all that is settled or edited.
AsterismSet kept_asterisms(const State& state);

/// Each refuses cards that are in the wrong corners.
Asterism checked_asterism(Asterism asterism);
Family checked_family(Family family);

/// Records the difference as one step, if there is any. `news` must not give away a secret.
void rewrite(Turn& turn, const SpellList& after, ListStep step, std::string news);

}  // namespace asterism
