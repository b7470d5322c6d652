// Applies one event, to a state or to a draft of one, and says what it changed.
#pragma once

#include <type_traits>

#include "base/containers.hpp"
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

/// Moves the standing and does not log a copy, so that any log that ever retired a character has kept it.
template <class Whole>
PartSet apply_event(Whole& whole, const StandingErased& event) {
  PartSet changed;
  if (const Standing* standing = find_in(whole.template part<Standings>(), event.character))
    changed = apply_event(whole, DepartedPut{event.character, *standing});
  return changed |= apply_event<Whole, StandingErased>(whole, event);
}

/// An undo in a log of version 1 says nothing of the departed, who stay as they were. It also left on the
/// roster a character whose making it took back, which only the DM should see.
template <class Whole>
void keep_the_departed(Whole& whole, const Departed& before) {
  Standing unmade;
  unmade.hidden = true;
  Standings& left = whole.template edit<Departed>().left;
  for (const Character& character : whole.template part<Roster>().characters) {
    if (whole.template part<Standings>().contains(character.id)) {
      left.erase(character.id);
    } else {
      const Standing* kept = find_in(before.left, character.id);
      left.try_emplace(character.id, kept != nullptr ? *kept : unmade);
    }
  }
}

template <class Whole>
PartSet apply_event(Whole& whole, const PlayRestored& event) {
  const Departed departed = whole.template part<Departed>();
  event.play.visit_members(
      [&]<class... Part>(const Part&... part) { ((whole.template edit<Part>() = part), ...); });
  if (event.characters) whole.template edit<Roster>().characters = *event.characters;
  keep_the_departed(whole, departed);
  if (event.settings) whole.template edit<Settings>() = *event.settings;
  require(event.moves > 0, Code::damaged, "An undo takes nothing back.");
  auto& history = whole.template edit<History>();
  if (!history.empty() && (history.back().moves -= event.moves) <= 0) history.pop_back();
  return PartSet::all();
}

}  // namespace asterism
