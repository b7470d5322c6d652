#pragma once

#include "base/wrappers.hpp"

namespace asterism {

using TestCommands = TypeList<>;

}  // namespace asterism
