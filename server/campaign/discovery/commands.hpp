#pragma once

#include "base/wrappers.hpp"

namespace asterism {

using DiscoveryCommands = TypeList<>;

}  // namespace asterism
