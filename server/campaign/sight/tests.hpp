#pragma once

#include "base/wrappers.hpp"
#include "campaign/sight/viewer.hpp"
#include "campaign/state/parts.hpp"

namespace asterism {

struct TestSections {
  ASTERISM_SHOWN()
};

inline void fill(TestSections& /*sections*/, const Viewer& /*viewer*/, Parts /*touched*/) {}

using TestQueries = TypeList<>;

}  // namespace asterism
