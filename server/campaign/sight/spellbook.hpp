#pragma once

#include "base/wrappers.hpp"
#include "campaign/sight/viewer.hpp"
#include "campaign/state/parts.hpp"

namespace asterism {

struct SpellbookSections {
  ASTERISM_SHOWN()
};

inline void fill(SpellbookSections& /*sections*/, const Viewer& /*viewer*/, Parts /*touched*/) {}

using SpellbookQueries = TypeList<>;

}  // namespace asterism
