#pragma once

#include "base/wrappers.hpp"

namespace asterism {

struct TestsInPlay {
  ASTERISM_STORED()
};

struct Play;
void check_tests(const Play& play);

}  // namespace asterism
