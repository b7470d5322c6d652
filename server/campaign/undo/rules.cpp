#include "campaign/turn.hpp"
#include "campaign/undo/commands.hpp"

namespace asterism {

void decide(Turn& turn, const Undo& command) {
  require(!turn.state().history.empty(), Code::illegal_move, "There is nothing to undo.");
  const Step& step = turn.state().history.back();
  require(command.step.value_or(step.id) == step.id, Code::wrong_stage,
          "Something else has happened since. Look at the table again before you undo.");

  Play before = turn.play();
  rewind(before, step);
  turn.record(PlayRestored{before});
  // The one setting that describes the table has to go back with it.
  if (before.tableau.layout != turn.settings().spell_decks) {
    Settings settings = turn.settings();
    settings.spell_decks = before.tableau.layout;
    turn.record(SettingsPut{settings});
  }

  // Each audience hears again only what it heard before.
  Announcement announcement;
  for (const Heard& heard : step.heard) {
    announcement.push_back({heard.audience, text("The DM takes back: ", heard.text), Undone{step.id}});
  }
  turn.announce(std::move(announcement));
}

}  // namespace asterism
