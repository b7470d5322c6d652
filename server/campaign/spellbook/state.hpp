// The spell list, with an undo history of its own: taking back a move at the table never touches it.
#pragma once

#include <string>
#include <vector>

#include "base/wrappers.hpp"
#include "spells/list_change.hpp"

namespace asterism {

using ListStepId = Id<struct ListStepTag>;

struct ListStep {
  ListStepId id;
  std::string text;  ///< what it did, for the DM's undo button
  /// It left alone what the players knew, and so does taking it back.
  bool spares_known = false;
  ASTERISM_SHOWN(id, text, spares_known)
};

struct PastListStep {
  ListStep step;
  ListChange reverse;
  ASTERISM_STORED(step, reverse)
};

struct Spellbook {
  SpellList list;
  std::vector<PastListStep> history;  ///< oldest first
  ASTERISM_STORED(list, history)
};

}  // namespace asterism
