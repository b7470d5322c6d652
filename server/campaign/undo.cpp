#include "campaign/undo.hpp"
#include "base/containers.hpp"
#include "campaign/apply_event.hpp"
#include "campaign/entry_writer.hpp"

namespace asterism {

History::const_iterator start_of_undo(const History& history) {
  auto step = std::prev(history.end());
  while (step != history.begin() && step->episode && step->episode->goes_on) {
    const std::optional<Episode>& earlier = std::prev(step)->episode;
    if (!earlier || earlier->subject != step->episode->subject) break;
    --step;
  }
  return step;
}

PlayRestored latest_step_undone(const Draft& state) {
  const Step& step = state.get<History>().back();
  const Patch<Restorable> kept = step.before.unpacked();
  Restorable now;
  static_cast<Play&>(now) = play_of(state);
  now.characters = state.roster().characters;
  now.settings = state.get<Settings>();
  Restorable before = kept.applied_to(std::move(now));

  // Seats have come and gone since, and the DM's may have changed hands.
  for (Character& character : before.characters) {
    const Standing* standing = find_in(before.standings, character.id);
    if (find_by_id(state.roster().seats, character.seat) == nullptr ||
        (standing != nullptr && (standing->hidden || standing->enemy)))
      character.seat = state.roster().dm().id;
  }
  PlayRestored undone{before, before.characters, before.settings, step.moves};
  Draft restored = state;
  apply_event(restored, undone);
  Games::follow_undo(restored, *undone.settings);
  return undone;
}

void decide(EntryWriter& decision, const Undo& command) {
  const auto& history = decision.before().get<History>();
  require(!history.empty(), Code::illegal_move, "There is nothing to undo.");
  require(command.step.value_or(history.back().id) == history.back().id, Code::wrong_stage,
          "Something else has happened since. Look at the table again before you undo.");

  const auto end = std::make_reverse_iterator(start_of_undo(history));
  for (auto step = history.rbegin(); step != end; ++step) {
    decision.record(latest_step_undone(decision.draft()));
    // Each audience hears again only what it heard before.
    Announcement announcement;
    for (const Heard& heard : step->heard)
      announcement.push_back({heard.audience, text("The DM takes back: ", heard.text), Undone{step->id}});
    decision.announce(std::move(announcement));
  }
}

}  // namespace asterism
