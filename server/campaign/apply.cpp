#include <utility>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "campaign/campaign.hpp"

namespace asterism {
namespace {

Parts apply(State& state, const PlayRestored& event) {
  state.play = event.play;
  if (!state.history.empty()) state.history.pop_back();
  return Parts::all;
}

/// Hands an event to the one part of the state that takes it.
template <class Change>
Parts apply_to_its_part(State& state, const Change& change) {
  if constexpr (requires { apply(state.play, change); }) {
    return apply(state.play, change);
  } else if constexpr (requires { apply(state.roster, change); }) {
    return apply(state.roster, change);
  } else if constexpr (requires { apply(state.spellbook, change); }) {
    return apply(state.spellbook, change);
  } else if constexpr (requires { apply(state.knowledge, change); }) {
    return apply(state.knowledge, change);
  } else {
    return apply(state, change);
  }
}

void remember_step(State& state, const Entry& entry) {
  require(!entry.announcements.empty() && !entry.announcements.front().empty(), Code::damaged,
          "A step does not say what it did.");
  Step step{.id = entry.id, .before = state.play};
  for (const Telling& telling : entry.announcements.front())
    step.heard.push_back({telling.audience, telling.text});
  if (state.history.size() >= limits::undo_steps) state.history.erase(state.history.begin());
  state.history.push_back(std::move(step));
}

}  // namespace

Parts apply(State& state, const Entry& entry) {
  Parts touched = Parts::none;
  if (entry.undoable) {
    remember_step(state, entry);
    touched = Parts::history;
  }
  for (const Event& event : entry.events) {
    touched =
        touched | std::visit([&](const auto& change) { return apply_to_its_part(state, change); }, event);
  }
  return touched;
}

}  // namespace asterism
