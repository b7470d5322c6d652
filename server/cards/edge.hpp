#pragma once

#include "base/reflect.hpp"

namespace asterism {

/// Two dice or two cards, of which the better or the worse is kept.
ASTERISM_ENUM(Edge, advantage, disadvantage)

}  // namespace asterism
