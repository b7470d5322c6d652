#pragma once

#include "base/wrappers.hpp"

namespace asterism {

struct Knowledge {
  ASTERISM_STORED()
};

}  // namespace asterism
