#pragma once

#include "base/wrappers.hpp"
#include "campaign/sight/viewer.hpp"
#include "campaign/state/parts.hpp"

namespace asterism {

struct DiscoverySections {
  ASTERISM_SHOWN()
};

inline void fill(DiscoverySections& /*sections*/, const Viewer& /*viewer*/, Parts /*touched*/) {}

using DiscoveryQueries = TypeList<>;

}  // namespace asterism
