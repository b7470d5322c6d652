#include "base/limits.hpp"
#include "table/chat/commands.hpp"
#include "table/core/decision.hpp"
#include "table/core/names.hpp"

namespace asterism {
namespace {

std::optional<bool> marked_if_dm(const Seat& seat) {
  return seat.role == Role::dm ? std::optional(true) : std::nullopt;
}

}  // namespace

void decide(Decision& decision, const Say& command) {
  const Seat& speaker = decision.seat();
  const Said said{speaker.id, speaker.name, checked_passage(command.text, "A message", limits::chat_line),
                  command.to, marked_if_dm(speaker)};
  require(!said.words.empty(), Code::bad_request, "A message cannot be empty.");
  // Quoted, or a seat called "Mal rolls d20" could say "20."
  const std::string speech = text(": “", said.words, "”");
  if (!command.to) return decision.announce(everyone(), text(signature_of(speaker), speech), said);

  const Seat& listener = decision.roster().seat(*command.to);
  require(decision.is_dm() || listener.role == Role::dm, Code::forbidden,
          "A whisper is always to or from the DM.");
  require(listener.role != Role::spectator, Code::illegal_move,
          "A spectator's screen may be shared, so it gets no whispers.");
  decision.announce(dm_and(speaker) + dm_and(listener),
                    text(signature_of(speaker), " whispers to ", signature_of(listener), speech), said);
}

void decide(Decision& decision, const RollDice& command) {
  const Seat& roller = decision.seat();
  const DiceRolled rolled{roller.id, roller.name, roll_dice(command.dice, decision.chance()),
                          command.secret.value_or(false), marked_if_dm(roller)};
  decision.announce(
      rolled.secret ? dm_and(roller) : everyone(),
      text(signature_of(roller), rolled.secret ? " secretly rolls " : " rolls ", rolled.roll.notation, ": ",
           rolled.roll.total, rolled.roll.label ? text(", for “", *rolled.roll.label, "”") : "", "."),
      rolled);
}

}  // namespace asterism
