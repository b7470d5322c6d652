// Keeps the steps that undo can take back.
#pragma once

#include "campaign/log_entry.hpp"
#include "campaign/state.hpp"

namespace asterism {

bool is_a_step(const LogEntry& entry);

/// Call it for each entry, before its events are applied.
void update_history(State& state, const LogEntry& entry);

}  // namespace asterism
