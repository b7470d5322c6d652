#pragma once

#include "simulation/disclosures.hpp"

namespace asterism {

/// Gives the others other cantrips, and has one that the watcher is not told of go by another name.
void change_masteries(State& twin, Command& command, const Watched& watched);

}  // namespace asterism
