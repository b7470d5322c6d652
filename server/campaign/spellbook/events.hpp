#pragma once

#include "base/wrappers.hpp"
#include "campaign/spellbook/state.hpp"
#include "campaign/state/parts.hpp"
#include "spells/list_change.hpp"

namespace asterism {

struct ListChanged {
  static constexpr std::string_view type = "list.changed";
  ListChange change;
  ASTERISM_STORED(change)
};

using SpellbookEvents = TypeList<ListChanged>;
using SpellbookNews = TypeList<>;

Parts apply(Spellbook& spellbook, const ListChanged& event);

}  // namespace asterism
