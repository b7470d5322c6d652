#pragma once

#include "base/reflect.hpp"

namespace asterism {

/// The least role that may send a command or a query. A rule may ask for more, such as owning the character.
ASTERISM_ENUM(Who, dm, player, anyone)

}  // namespace asterism
