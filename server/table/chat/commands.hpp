// Chat, whispers and dice.
#pragma once

#include <optional>
#include <string>

#include "cards/dice.hpp"
#include "table/core/game.hpp"
#include "table/core/roster.hpp"

namespace asterism {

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

using ChatCommands = TypeList<Say, RollDice>;

void decide(Decision& decision, const Say& command);
void decide(Decision& decision, const RollDice& command);

// What was said and rolled. Names are as they were at the time.

struct Said {
  static constexpr std::string_view type = "chat.said";
  static constexpr Topic topic = Topic::talk;
  static constexpr Shelf shelf = Shelf::whispers;
  SeatId seat;
  std::string name;
  std::string words;
  std::optional<SeatId> to;  ///< of a whisper, which only its two seats ever read, whoever is the DM by then
  std::optional<bool> dm;    ///< true if the speaker was the DM
  ASTERISM_SHOWN(seat, name, words, to, dm)
};

struct DiceRolled {
  static constexpr std::string_view type = "dice.rolled";
  static constexpr Topic topic = Topic::talk;
  SeatId seat;
  std::string name;
  DiceRoll roll;
  bool secret = false;
  std::optional<bool> dm;  ///< true if the roller was the DM
  ASTERISM_SHOWN(seat, name, roll, secret, dm)
};

using ChatNews = TypeList<Said, DiceRolled>;

}  // namespace asterism
