#include "base/limits.hpp"
#include "campaign/talk/commands.hpp"
#include "campaign/turn.hpp"

namespace asterism {

void decide(Turn& turn, const Say& command) {
  const Seat& speaker = turn.seat();
  const Said said{speaker.id, speaker.name, checked_passage(command.text, "A message", limits::chat_line),
                  command.to};
  require(!said.words.empty(), Code::bad_request, "A message cannot be empty.");
  if (!command.to) return turn.announce(everyone(), text(speaker.name, ": ", said.words), said);

  const Seat& listener = turn.roster().seat(*command.to);
  require(turn.is_dm() || listener.role == Role::dm, Code::forbidden,
          "A whisper is always to or from the DM.");
  require(listener.role != Role::spectator, Code::illegal_move,
          "A spectator's screen may be shared, so it gets no whispers.");
  turn.announce(dm_and(speaker) + dm_and(listener),
                text(speaker.name, " whispers to ", listener.name, ": ", said.words), said);
}

void decide(Turn& turn, const RollDice& command) {
  const Seat& roller = turn.seat();
  const DiceRolled rolled{roller.id, roller.name, roll_dice(command.dice, turn.chance()),
                          command.secret.value_or(false)};
  turn.announce(rolled.secret ? dm_and(roller) : everyone(),
                text(roller.name, rolled.secret ? " secretly rolls " : " rolls ", rolled.roll.notation, ": ",
                     rolled.roll.total, "."),
                rolled);
}

}  // namespace asterism
