#include <utility>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "campaign/apply_event.hpp"
#include "campaign/campaign.hpp"

namespace asterism {
namespace {

/// Keeps the one member of `Play` that an event is about to change, if it changes any.
template <class Change>
void keep_part(Patch<Play>& kept, const State& state) {
  if constexpr (Undoable<Change>) {
    using Part = PartChangedBy<Change>;
    constexpr std::uint64_t bit = std::uint64_t{1} << MemberTypes<Play>::index_of<Part>();
    if ((kept.given & bit) == 0) member_of_type<Part>(kept.values) = state.part<Part>();
    kept.given |= bit;
  }
}

void remember_step(State& state, const LogEntry& entry) {
  require(!entry.announcements.empty() && !entry.announcements.front().empty(), Code::damaged,
          "A step does not say what it did.");
  Patch<Play> before;
  for (const Event& event : entry.events)
    std::visit([&]<class Change>(const Change&) { keep_part<Change>(before, state); }, event);
  Step step{.id = entry.id, .before = Packed(before)};
  step.heard.reserve(entry.announcements.front().size());
  for (const LoggedMessage& message : entry.announcements.front())
    step.heard.push_back({message.audience, message.text});
  if (state.history.size() >= limits::undo_steps) state.history.pop_front();
  state.history.push_back(std::move(step));
}

}  // namespace

PartSet apply(State& state, const LogEntry& entry) {
  PartSet changed;
  if (entry.undoable) {
    remember_step(state, entry);
    changed = part_set<History>();
  }
  for (const Event& event : entry.events)
    changed |= std::visit([&](const auto& change) { return apply_event(state, change); }, event);
  return changed;
}

}  // namespace asterism
