// What was said and rolled. Names are as they were at the time.
#pragma once

#include <optional>
#include <string>

#include "campaign/state/roster.hpp"
#include "campaign/topic.hpp"
#include "tarot/dice.hpp"

namespace asterism {

struct Said {
  static constexpr std::string_view type = "chat.said";
  static constexpr Topic topic = Topic::talk;
  SeatId seat;
  std::string name;
  std::string words;
  std::optional<SeatId> to;  ///< of a whisper
  ASTERISM_SHOWN(seat, name, words, to)
};

struct DiceRolled {
  static constexpr std::string_view type = "dice.rolled";
  static constexpr Topic topic = Topic::talk;
  SeatId seat;
  std::string name;
  DiceRoll roll;
  bool secret = false;
  ASTERISM_SHOWN(seat, name, roll, secret)
};

using TalkNews = TypeList<Said, DiceRolled>;

}  // namespace asterism
