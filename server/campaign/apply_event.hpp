// Applies one event, to a state or to a draft of one, and says what it changed.
#pragma once

#include <type_traits>

#include "campaign/state.hpp"

namespace asterism {

template <class Event, class Result, class Part>
Part part_changed_by(Result (Event::*apply_to)(Part&) const);
template <class Event>
using PartChangedBy = decltype(part_changed_by(&Event::apply_to));

template <class Event>
concept ChangesPlay = MemberTypes<Play>::holds<PartChangedBy<Event>>;
template <class Event>
concept ChangesCharacter = std::same_as<PartChangedBy<Event>, Roster> && requires {
  &Event::character;
};

template <class Whole, class Event>
PartSet apply_event(Whole& whole, const Event& event) {
  using Part = PartChangedBy<Event>;
  Part& part = whole.template edit<Part>();
  PartSet changed = part_set<Part>();
  if constexpr (std::is_void_v<decltype(event.apply_to(part))>) {
    event.apply_to(part);
  } else if (event.apply_to(part) == Outline::kept) {
    return changed;
  }
  return changed |= part_set<Part>(Depth::outline);
}

template <class Whole>
PartSet apply_event(Whole& whole, const PlayRestored& event) {
  event.play.visit_members(
      [&]<class... Part>(const Part&... part) { ((whole.template edit<Part>() = part), ...); });
  if (event.characters) whole.template edit<Roster>().characters = *event.characters;
  if (event.settings) whole.template edit<Settings>() = *event.settings;
  require(event.moves > 0, Code::damaged, "An undo takes nothing back.");
  auto& history = whole.template edit<History>();
  if (!history.empty() && (history.back().moves -= event.moves) <= 0) history.pop_back();
  return PartSet::all();
}

}  // namespace asterism
