// The spell list, with an undo history of its own: taking back a move at the table never touches it.
#pragma once

#include <string>
#include <vector>

#include "base/wrappers.hpp"
#include "games/magic/spells/list_change.hpp"
#include "table/core/decision.hpp"

namespace asterism {

using ListStepId = Id<struct ListStepTag>;

struct ListStep {
  ListStepId id;
  std::string text;  ///< what it did, for the DM's undo button
  /// It left alone what the players knew.
  bool spares_known = false;
  ASTERISM_SHOWN(id, text, spares_known)
};

struct PastListStep {
  ListStep step;
  ListChange reverse;
  std::optional<AsterismSet> named_before;  ///< see `ListWritten`
  int party_cap = highest_spell_level;      ///< as it was then
  ASTERISM_STORED(step, reverse, named_before, party_cap)
};

struct Spellbook {
  SpellList list;
  std::vector<PastListStep> history;  ///< oldest first
  ASTERISM_STORED(list, history)
};

struct ListWritten {
  static constexpr std::string_view type = "list.written";
  ListChange change;
  std::optional<ListStep> step;  ///< absent for what cannot be undone: a first list, or the party's cap
  /// The asterisms that players knew by name then. Taking the step back spares those learned since.
  std::optional<AsterismSet> named_before;
  ASTERISM_STORED(change, step, named_before)

  void apply_to(Spellbook& spellbook) const;
};

/// Takes back the latest step. It carries the change, so a log replays whatever the depth of undo.
struct ListRestored {
  static constexpr std::string_view type = "list.restored";
  ListChange change;
  ASTERISM_STORED(change)

  void apply_to(Spellbook& spellbook) const;
};

using SpellbookEvents = TypeList<ListWritten, ListRestored>;

inline void check_spellbook(const Spellbook& spellbook) {
  check_limits(spellbook.list);
}

/// As the command found it.
inline const SpellList& list_of(const Decision& decision) {
  return decision.before().get<Spellbook>().list;
}

}  // namespace asterism
