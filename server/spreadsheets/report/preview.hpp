// What an import would do, for the DM to see before it is done.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/refusal.hpp"
#include "games/magic/spells/spell_list.hpp"
#include "spreadsheets/report/findings.hpp"

namespace asterism::spreadsheets {

/// Counts of asterisms, or for a catalogue, of the DM's own spells.
struct ImportTally {
  std::size_t added = 0;
  std::size_t changed = 0;
  std::size_t removed = 0;
  std::size_t unchanged = 0;
  ASTERISM_SHOWN(added, changed, removed, unchanged)
};

struct ChangedEntry {
  Asterism asterism;
  std::string before;  ///< empty for a gap
  std::string after;
  ASTERISM_SHOWN(asterism, before, after)
};

struct ImportEffect {
  ImportTally tally;
  std::vector<ChangedEntry> examples;   ///< the first few entries that would cast something else
  std::size_t gaps = 0;                 ///< in the list afterwards
  std::vector<std::string> homebrew;    ///< incoming names that no catalogue knows
  std::vector<std::string> made_false;  ///< a sentence for each piece of lore or discovery
  std::size_t barred = 0;  ///< entries that would newly hold a spell that a ban or the level cap keeps out
  ASTERISM_SHOWN(tally, examples, gaps, homebrew, made_false, barred)
};

/// The answer to an upload. One with problems is also an error, with a code and a message.
struct ImportReport {
  std::optional<std::string> code;
  std::optional<std::string> message;
  bool applied = false;
  std::size_t found = 0;                ///< asterisms or spells in the file
  std::optional<std::string> encoding;  ///< that a text file was read in
  SheetFindings findings;
  std::optional<ImportEffect> effect;  ///< absent if there are problems
  ASTERISM_SHOWN(code, message, applied, found, encoding, findings, effect)
};

/// A report with no effect yet.
ImportReport report_on(SheetFindings findings, std::size_t found);
/// For a file that is refused as a whole.
ImportReport report_on(const Refusal& refusal);

// These leave `made_false` to the caller, who knows the campaign.
ImportEffect effect_on_entries(const SpellList& before, const SpellList& after);
ImportEffect effect_on_catalogue(const SpellList& before, const SpellList& after);

}  // namespace asterism::spreadsheets
