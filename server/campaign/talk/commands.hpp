// Chat, whispers and dice.
#pragma once

#include <optional>
#include <string>

#include "campaign/state/roster.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

struct Say {
  static constexpr std::string_view type = "chat.say";
  static constexpr Who who = Who::player;
  std::string text;
  std::optional<SeatId> to;  ///< makes it a whisper, which is always to or from the DM
  ASTERISM_SHOWN(text, to)
};

struct RollDice {
  static constexpr std::string_view type = "dice.roll";
  static constexpr Who who = Who::player;
  std::string dice;            ///< such as "8d6+3"
  std::optional<bool> secret;  ///< for the roller and the DM
  ASTERISM_SHOWN(dice, secret)
};

using TalkCommands = TypeList<Say, RollDice>;

void decide(Turn& turn, const Say& command);
void decide(Turn& turn, const RollDice& command);

}  // namespace asterism
