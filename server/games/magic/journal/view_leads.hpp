// What a player could work out from their own journal: that a fulcrum and a suit tend to one purpose.
#pragma once

#include <vector>

#include "games/magic/journal/view.hpp"

namespace asterism {

/// One for each family in `reach` on which `entries` bear, unless lore gives its purpose outright.
std::vector<Lead> leads_from(const std::vector<JournalEntry>& entries, const std::vector<Laying>& reach);

}  // namespace asterism
