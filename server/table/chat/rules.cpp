#include "base/limits.hpp"
#include "table/chat/commands.hpp"
#include "table/core/decision.hpp"

namespace asterism {

void decide(Decision& decision, const Say& command) {
  const Seat& speaker = decision.seat();
  const Said said{speaker.id, speaker.name, checked_passage(command.text, "A message", limits::chat_line),
                  command.to};
  require(!said.words.empty(), Code::bad_request, "A message cannot be empty.");
  if (!command.to) return decision.announce(everyone(), text(speaker.name, ": ", said.words), said);

  const Seat& listener = decision.roster().seat(*command.to);
  require(decision.is_dm() || listener.role == Role::dm, Code::forbidden,
          "A whisper is always to or from the DM.");
  require(listener.role != Role::spectator, Code::illegal_move,
          "A spectator's screen may be shared, so it gets no whispers.");
  decision.announce(dm_and(speaker) + dm_and(listener),
                    text(speaker.name, " whispers to ", listener.name, ": ", said.words), said);
}

void decide(Decision& decision, const RollDice& command) {
  const Seat& roller = decision.seat();
  const DiceRolled rolled{roller.id, roller.name, roll_dice(command.dice, decision.chance()),
                          command.secret.value_or(false)};
  decision.announce(rolled.secret ? dm_and(roller) : everyone(),
                    text(roller.name, rolled.secret ? " secretly rolls " : " rolls ", rolled.roll.notation,
                         ": ", rolled.roll.total, "."),
                    rolled);
}

}  // namespace asterism
