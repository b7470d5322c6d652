#pragma once

#include "campaign/command.hpp"
#include "simulation/arbitrary.hpp"

namespace asterism {

/// Changes a random command into one that the rules might accept.
void steer(Command& command, const State& state, Arbitrary& any);

}  // namespace asterism
