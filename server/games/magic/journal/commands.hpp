// Writing in a journal, and sharing what is known. The news only names what to fetch.
#pragma once

#include <optional>
#include <string>

#include "games/magic/knowledge/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// Replaces the character's guess and note on a subject. Both empty rubs them out.
struct WriteNote {
  static constexpr std::string_view type = "journal.note";
  static constexpr Who who = Who::player;
  CharacterId character;
  Subject subject;
  std::string guess;
  std::string note;
  ASTERISM_SHOWN(character, subject, guess, note)
};

/// Passes on an entry as it stands now, for good.
struct ShareEntry {
  static constexpr std::string_view type = "journal.share";
  static constexpr Who who = Who::player;
  CharacterId character;
  Subject subject;
  Nullable<CharacterId> with;  ///< null for the party
  ASTERISM_SHOWN(character, subject, with)
};

/// Strikes others' guesses and notes on a subject out of this character's journal, until they share it again.
struct DismissNotes {
  static constexpr std::string_view type = "journal.dismiss";
  static constexpr Who who = Who::player;
  CharacterId character;
  Subject subject;
  ASTERISM_SHOWN(character, subject)
};

using JournalCommands = TypeList<WriteNote, ShareEntry, DismissNotes>;

void decide(Decision& decision, const WriteNote& command);
void decide(Decision& decision, const ShareEntry& command);
void decide(Decision& decision, const DismissNotes& command);

struct JournalNoted {
  static constexpr std::string_view type = "journal.noted";
  static constexpr Topic topic = Topic::lore;
  CharacterId character;
  Subject subject;
  ASTERISM_SHOWN(character, subject)
};

struct JournalShared {
  static constexpr std::string_view type = "journal.shared";
  static constexpr Topic topic = Topic::lore;
  static constexpr Shelf shelf = Shelf::journal;
  CharacterId character;
  Subject subject;
  Nullable<CharacterId> with;  ///< null for the party
  ASTERISM_SHOWN(character, subject, with)
};

using JournalNews = TypeList<JournalNoted, JournalShared>;

}  // namespace asterism
