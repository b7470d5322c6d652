#include "campaign/undo.hpp"

#include "campaign/settings.hpp"
#include "table/core/decision.hpp"

namespace asterism {

Play play_before_latest_step(const StateReader& state) {
  return state.get<History>().back().before.unpacked().applied_to(play_of(state));
}

void decide(Decision& decision, const Undo& command) {
  const auto& history = decision.before().get<History>();
  require(!history.empty(), Code::illegal_move, "There is nothing to undo.");
  const Step& step = history.back();
  require(command.step.value_or(step.id) == step.id, Code::wrong_stage,
          "Something else has happened since. Look at the table again before you undo.");

  decision.record(PlayRestored{play_before_latest_step(decision)});
  Settings settings = decision.get<Settings>();
  Games::follow_undo(decision, settings);
  decision.record(SettingsPut{settings});

  // Each audience hears again only what it heard before.
  Announcement announcement;
  for (const Heard& heard : step.heard) {
    announcement.push_back({heard.audience, text("The DM takes back: ", heard.text), Undone{step.id}});
  }
  decision.announce(std::move(announcement));
}

}  // namespace asterism
