// Writing, giving and sharing pages of lore. The news only names what to fetch.
#pragma once

#include <optional>

#include "games/magic/knowledge/state.hpp"
#include "games/magic/lore/page.hpp"
#include "table/core/game.hpp"

namespace asterism {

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

using LoreCommands = TypeList<ShareLore, ComposeLore, WriteLore, GiveLore, RemoveLore>;

void decide(Decision& decision, const ShareLore& command);
void decide(Decision& decision, const ComposeLore& command);
void decide(Decision& decision, const WriteLore& command);
void decide(Decision& decision, const GiveLore& command);
void decide(Decision& decision, const RemoveLore& command);

/// A page was made or edited.
struct LoreWritten {
  static constexpr std::string_view type = "lore.written";
  static constexpr Topic topic = Topic::lore;
  LoreId page;
  ASTERISM_SHOWN(page)
};

struct LoreGained {
  static constexpr std::string_view type = "lore.gained";
  static constexpr Topic topic = Topic::lore;
  static constexpr Shelf shelf = Shelf::lore;
  LoreId page;
  Nullable<CharacterId> character;  ///< null for the party
  ASTERISM_SHOWN(page, character)
};

struct LoreRemoved {
  static constexpr std::string_view type = "lore.removed";
  static constexpr Topic topic = Topic::lore;
  LoreId page;
  ASTERISM_SHOWN(page)
};

using LoreNews = TypeList<LoreWritten, LoreGained, LoreRemoved>;

}  // namespace asterism
