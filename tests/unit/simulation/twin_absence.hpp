// How a twin differs in what the departed left, in notes that a stand-in may not read, and in the DM's notes.
#pragma once

#include <functional>

#include "simulation/disclosures.hpp"

namespace asterism {

/// `attempt` runs a command as the DM, and changes `state`.
void add_hidden_absences(const State& state, const Watched& watched,
                         const std::function<void(const Command&)>& attempt);

}  // namespace asterism
