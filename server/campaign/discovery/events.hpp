// How knowledge changes, and what seats are told of it. The news only names what to fetch.
#pragma once

#include <optional>

#include "campaign/discovery/papers.hpp"
#include "campaign/discovery/state.hpp"
#include "campaign/state/parts.hpp"
#include "campaign/topic.hpp"

namespace asterism {

struct JournalWritten {
  static constexpr std::string_view type = "journal.written";
  CharacterId keeper;
  Subject subject;
  bool seen = false;  ///< it says what the asterism did, and is no mere note
  ASTERISM_STORED(keeper, subject, seen)
};

struct LorePut {
  static constexpr std::string_view type = "lore.put";
  LoreIndex page;
  ASTERISM_STORED(page)
};

struct LoreErased {
  static constexpr std::string_view type = "lore.erased";
  LoreId page;
  ASTERISM_STORED(page)
};

struct CasterSchooled {
  static constexpr std::string_view type = "caster.schooled";
  CharacterId character;
  ASTERISM_STORED(character)
};

using DiscoveryEvents = TypeList<JournalWritten, LorePut, LoreErased, CasterSchooled>;

Parts apply(Knowledge& knowledge, const JournalWritten& event);
Parts apply(Knowledge& knowledge, const LorePut& event);
Parts apply(Knowledge& knowledge, const LoreErased& event);
Parts apply(Knowledge& knowledge, const CasterSchooled& event);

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
  CharacterId character;
  Subject subject;
  Nullable<CharacterId> with;  ///< null for the party
  ASTERISM_SHOWN(character, subject, with)
};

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

using DiscoveryNews = TypeList<JournalNoted, JournalShared, LoreWritten, LoreGained, LoreRemoved>;

}  // namespace asterism
