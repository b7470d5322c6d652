#include <type_traits>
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

template <class T, class... Types>
constexpr bool is_one_of = (std::is_same_v<T, Types> || ...);

/// Keeps the one member of `Play` that an event is about to change, if it changes any.
template <class Change>
void keep_part(Patch<Play>& kept, const Play& play, const Change& /*change*/) {
  const auto keep = [&](auto member) {
    if (!kept.gives(member)) kept.set(member, play.*member);
  };
  if constexpr (is_one_of<Change, DecksLaid, HandPlaced, HandRemoved, CardsMoved>) {
    keep(&Play::tableau);
  } else if constexpr (is_one_of<Change, StandingPut, StandingErased>) {
    keep(&Play::standings);
  } else if constexpr (is_one_of<Change, CastPut, CastErased>) {
    keep(&Play::casts);
  } else if constexpr (is_one_of<Change, RestPut>) {
    keep(&Play::rest);
  } else if constexpr (is_one_of<Change, MarketPut>) {
    keep(&Play::market);
  } else if constexpr (is_one_of<Change, TradePut, TradeErased>) {
    keep(&Play::trades);
  } else if constexpr (is_one_of<Change, TestCardsTaken, TestDeckRenewed, TrialPut, TrialErased>) {
    keep(&Play::tests);
  } else {
    static_assert(
        !requires(Play changed, Change change) { apply(changed, change); },
        "Name the member that it changes.");
  }
}

void remember_step(State& state, const Entry& entry) {
  require(!entry.announcements.empty() && !entry.announcements.front().empty(), Code::damaged,
          "A step does not say what it did.");
  Patch<Play> before;
  for (const Event& event : entry.events)
    std::visit([&](const auto& change) { keep_part(before, state.play, change); }, event);
  Step step{.id = entry.id, .before = Packed(before)};
  step.heard.reserve(entry.announcements.front().size());
  for (const Telling& telling : entry.announcements.front())
    step.heard.push_back({telling.audience, telling.text});
  if (state.history.size() >= limits::undo_steps) state.history.pop_front();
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
