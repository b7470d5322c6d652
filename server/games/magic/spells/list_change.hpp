// Every change to a spell list has one form, and applying it gives the change that takes it back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/spells/spell_list.hpp"

namespace asterism {

struct ListChange {
  std::optional<Entries> all_entries;  ///< for a change too wide to list; comes before `entries`
  std::vector<PlacedEntry> entries;
  std::vector<std::string> erased;  ///< names of the DM's own spells
  std::vector<Spell> written;
  std::optional<ListTuning> tuning;
  std::optional<int> party_cap;
  ASTERISM_STORED(all_entries, entries, erased, written, tuning, party_cap)

  bool is_empty() const {
    return !all_entries && entries.empty() && erased.empty() && written.empty() && !tuning && !party_cap;
  }
};

/// The smallest change that turns one list into the other.
ListChange change_between(const SpellList& before, const SpellList& after);

/// Returns the reverse change. A change from an untrusted log may be refused part of the way through.
ListChange apply_change(SpellList& list, const ListChange& change);

/// Refuses a list that is past a limit.
void check_limits(const SpellList& list);

}  // namespace asterism
