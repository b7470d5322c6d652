#pragma once

#include "base/wrappers.hpp"

namespace asterism {

using TestEvents = TypeList<>;
using TestNews = TypeList<>;

}  // namespace asterism
