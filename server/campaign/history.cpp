#include "campaign/history.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/apply_event.hpp"

namespace asterism {
namespace {

/// Whether an event changes a member of `Restorable`.
template <class Change>
concept Undoable = ChangesPlay<Change> || ChangesCharacter<Change> || std::same_as<Change, SettingsPut>;

template <class Member>
constexpr std::uint64_t bit_of = std::uint64_t{1} << MemberTypes<Restorable>::index_of<Member>();

Packed<Patch<Restorable>> before_entry(const State& state, const LogEntry& entry) {
  std::uint64_t changed = 0;
  const auto note = [&]<class Change>(const Change& /*change*/) {
    if constexpr (ChangesCharacter<Change>) {
      changed |= bit_of<decltype(Roster::characters)>;
    } else if constexpr (Undoable<Change>) {
      changed |= bit_of<PartChangedBy<Change>>;
    }
    if constexpr (std::same_as<Change, StandingErased>) changed |= bit_of<Departed>;
  };
  for (const Event& event : entry.events) visit(note, event);
  return state.play.visit_members([&](const auto&... parts) {
    return Packed<Patch<Restorable>>(changed, parts..., state.roster.characters, state.settings());
  });
}

Step step_of(const State& state, const LogEntry& entry) {
  require(!entry.announcements.empty() && !entry.announcements.front().empty(), Code::damaged,
          "A step does not say what it did.");
  const Seat* sender = find_by_id(state.roster.seats, entry.seat);
  Step step{.id = entry.id,
            .before = before_entry(state, entry),
            .by_player = sender != nullptr && sender->role != Role::dm,
            .episode = entry.episode};
  step.heard.reserve(entry.announcements.front().size());
  for (const LoggedMessage& message : entry.announcements.front())
    step.heard.push_back({message.audience, message.text});
  return step;
}

Audience all_who_heard(const Step& one, const Step& other) {
  Audience all;
  for (const Step* step : {&one, &other}) {
    for (const Heard& heard : step->heard) {
      if (heard.audience.everyone) return everyone();
      for (const SeatId& seat : heard.audience.seats) {
        if (!contains(all.seats, seat)) all.seats.push_back(seat);
      }
    }
  }
  return all;
}

/// Runs the oldest two players' steps that lie side by side into one.
void run_together(History& history) {
  const auto older =
      std::adjacent_find(history.begin(), history.end(),
                         [](const Step& one, const Step& next) { return one.by_player && next.by_player; });
  if (older == history.end()) return history.pop_front();
  const auto newer = std::next(older);
  const Patch<Restorable> first = older->before.unpacked();
  const Patch<Restorable> second = newer->before.unpacked();
  older->before = Packed(Patch<Restorable>{first.applied_to(second.values), first.given | second.given});
  older->moves =
      std::min(older->moves, limits::moves_in_a_step) + std::min(newer->moves, limits::moves_in_a_step);
  older->heard = {{dm_alone(), text(older->moves, " moves by the players.")},
                  {all_who_heard(*older, *newer), "Some moves by the players."}};
  older->episode.reset();
  history.erase(newer);
}

/// Only the DM's own steps push one of the DM's out of reach, and never one of the last few.
void make_room(History& history) {
  const auto is_expendable = [&] {
    std::size_t by_dm = 0;
    return history.front().by_player || std::any_of(history.begin(), history.end(), [&](const Step& step) {
             return !step.by_player && ++by_dm > limits::undo_steps_of_dm;
           });
  };
  while (!history.back().by_player && history.size() > limits::undo_steps && is_expendable())
    history.pop_front();
  while (history.size() > limits::most_undo_steps)
    history.front().by_player ? history.pop_front() : run_together(history);
}

template <class Edit>
void edit_each_step(History& history, Edit edit) {
  for (Step& step : history) {
    Patch<Restorable> kept = step.before.unpacked();
    edit(kept.values);
    step.before = Packed(kept);
  }
}

/// A change that is no step, such as a character passing on with a seat, outlasts the undoing of earlier
/// ones.
void carry_into_history(State& state, const LogEntry& entry) {
  for (const Event& event : entry.events) {
    if (const auto* put = get_if<SettingsPut>(&event)) {
      edit_each_step(state.history, [&](Restorable& kept) { kept.settings = put->settings; });
    } else if (const auto* put = get_if<CharacterPut>(&event)) {
      const Character* old = find_by_id(state.roster.characters, put->character.id);
      edit_each_step(state.history, [&](Restorable& kept) {
        Character* character = find_by_id(kept.characters, put->character.id);
        if (old == nullptr || character == nullptr || character->seat != old->seat) return;
        const CharacterSheet sheet =
            old->seat == put->character.seat ? put->character.sheet : character->sheet;
        *character = put->character;
        character->sheet = sheet;
      });
    }
  }
}

}  // namespace

bool is_a_step(const LogEntry& entry) {
  const auto is_of_seats = [](const Event& event) {
    return holds_alternative<SeatPut>(event) || holds_alternative<SeatErased>(event);
  };
  // Characters that pass on with a seat stay where they went.
  const bool changes_seats = std::any_of(entry.events.begin(), entry.events.end(), is_of_seats);
  const auto counts = [&]<class Change>(const Change& /*change*/) {
    return changes_seats ? ChangesPlay<Change> : Undoable<Change>;
  };
  return std::any_of(entry.events.begin(), entry.events.end(),
                     [&](const Event& event) { return visit(counts, event); });
}

void update_history(State& state, const LogEntry& entry) {
  if (!entry.undoable) return carry_into_history(state, entry);
  state.history.push_back(step_of(state, entry));
  make_room(state.history);
}

}  // namespace asterism
