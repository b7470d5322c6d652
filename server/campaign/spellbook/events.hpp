#pragma once

#include <optional>
#include <string_view>

#include "campaign/spellbook/state.hpp"
#include "campaign/state/parts.hpp"
#include "campaign/topic.hpp"

namespace asterism {

struct ListWritten {
  static constexpr std::string_view type = "list.written";
  ListChange change;
  std::optional<ListStep> step;  ///< absent for a campaign's first list, which cannot be undone
  ASTERISM_STORED(change, step)
};

/// Takes back the latest step. It carries the change, so a log replays whatever the depth of undo.
struct ListRestored {
  static constexpr std::string_view type = "list.restored";
  ListChange change;
  ASTERISM_STORED(change)
};

using SpellbookEvents = TypeList<ListWritten, ListRestored>;

Parts apply(Spellbook& spellbook, const ListWritten& event);
Parts apply(Spellbook& spellbook, const ListRestored& event);

/// For the DM alone. Its sentence names no spell or card, since the chronicle may be on a shared screen.
struct ListChanged {
  static constexpr std::string_view type = "list.changed";
  static constexpr Topic topic = Topic::magic;
  ASTERISM_SHOWN()
};

using SpellbookNews = TypeList<ListChanged>;

}  // namespace asterism
