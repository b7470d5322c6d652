// Gathers a journal's entries: from the reader's own lines, the party's, what either was told, and lore.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/journal/documents.hpp"
#include "games/magic/lore/view.hpp"

namespace asterism {

struct Sighting {
  Time at = 0;
  std::optional<SeenSpell> spell;  ///< none for a fizzle
  std::string story;
  std::optional<std::string> told_by;
  ASTERISM_SHOWN(at, spell, story, told_by)
};

/// The cards were seen to cast something, which was not named.
struct Glimpse {
  Time at = 0;
  std::string caster;
  std::string story;
  ASTERISM_SHOWN(at, caster, story)

  /// What the spell goes by, for want of a name or a guess.
  std::string nickname() const { return text(caster, "'s spell"); }
};

struct JournalNote {
  std::optional<std::string> by;  ///< none for the reader's own
  std::string guess;
  std::string note;
  ASTERISM_SHOWN(by, guess, note)
};

struct JournalEntry {
  Subject subject;
  std::vector<Sighting> sightings;  ///< the newest first: the last few, and the last of each other spell
  int times = 0;                    ///< seen in all
  std::vector<KnownClue> clues;
  std::vector<JournalNote> notes;  ///< the reader's own first
  std::vector<std::string> shared_with;
  std::vector<Glimpse> glimpses;  ///< the last few, the newest first
  ASTERISM_SHOWN(subject, sightings, times, clues, notes, shared_with, glimpses)

  /// The reader's own, or else a friend's.
  std::optional<std::string> guess() const;
  std::optional<std::string> own_guess() const;
};

/// Which part of the journals to read, so that a narrow question costs little however long they grow.
struct JournalPart {
  std::optional<Cards> fulcra;
  std::optional<Family> family;
};

/// The entries last added to come first, and those from lore alone last. `reader` comes from `reader_of`.
std::vector<JournalEntry> read_journal(const Viewer& viewer, const CharacterId& reader,
                                       const JournalPart& part, const std::vector<ReadPage>& lore,
                                       const DocumentStore& documents);

struct JournalPage {
  std::vector<JournalEntry> entries;
  int total = 0;  ///< that match, on all pages
  ASTERISM_SHOWN(entries, total)
};

/// One page of the whole journal, in that order. It reads only the lines of the entries on it.
JournalPage read_journal_page(const Viewer& viewer, const CharacterId& reader, std::size_t skip,
                              const std::vector<ReadPage>& lore, const DocumentStore& documents);

}  // namespace asterism
