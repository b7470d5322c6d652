#include "campaign/apply_event.hpp"
#include "campaign/campaign.hpp"
#include "campaign/history.hpp"

namespace asterism {

PartSet apply(State& state, const LogEntry& entry) {
  update_history(state, entry);
  PartSet changed = entry.undoable ? part_set<History>() : PartSet();
  for (const Event& event : entry.events)
    changed |= visit([&](const auto& change) { return apply_event(state, change); }, event);
  return changed;
}

}  // namespace asterism
