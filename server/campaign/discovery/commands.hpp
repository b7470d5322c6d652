// Writing in a journal, sharing what is known, and the DM's lore.
#pragma once

#include <optional>
#include <string>

#include "campaign/discovery/state.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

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

struct ShareLore {
  static constexpr std::string_view type = "lore.share";
  static constexpr Who who = Who::player;
  CharacterId character;
  LoreId page;
  Nullable<CharacterId> with;  ///< null for the party
  ASTERISM_SHOWN(character, page, with)
};

/// Makes a page from the spell list. Nobody holds it until it is given.
struct ComposeLore {
  static constexpr std::string_view type = "lore.compose";
  static constexpr Who who = Who::dm;
  LoreVoice voice = LoreVoice::stranger;
  std::optional<CharacterId> character;  ///< whose innate arcana and hand it should suit
  ASTERISM_SHOWN(voice, character)
};

struct WriteLore {
  static constexpr std::string_view type = "lore.write";
  static constexpr Who who = Who::dm;
  std::optional<LoreId> page;  ///< none for a new one
  LorePage contents;
  ASTERISM_SHOWN(page, contents)
};

struct GiveLore {
  static constexpr std::string_view type = "lore.give";
  static constexpr Who who = Who::dm;
  LoreId page;
  Nullable<CharacterId> to;  ///< null for the party
  ASTERISM_SHOWN(page, to)
};

struct RemoveLore {
  static constexpr std::string_view type = "lore.remove";
  static constexpr Who who = Who::dm;
  LoreId page;
  ASTERISM_SHOWN(page)
};

using DiscoveryCommands =
    TypeList<WriteNote, ShareEntry, ShareLore, ComposeLore, WriteLore, GiveLore, RemoveLore>;

void decide(Turn& turn, const WriteNote& command);
void decide(Turn& turn, const ShareEntry& command);
void decide(Turn& turn, const ShareLore& command);
void decide(Turn& turn, const ComposeLore& command);
void decide(Turn& turn, const WriteLore& command);
void decide(Turn& turn, const GiveLore& command);
void decide(Turn& turn, const RemoveLore& command);

}  // namespace asterism
