#pragma once

#include "base/wrappers.hpp"

namespace asterism {

using SpellbookCommands = TypeList<>;
using UploadCommands = TypeList<>;

}  // namespace asterism
