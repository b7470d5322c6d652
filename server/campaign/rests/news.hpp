// What the table is told of rests.
#pragma once

#include <optional>

#include "campaign/state/play.hpp"
#include "campaign/topic.hpp"

namespace asterism {

struct RestBegan {
  static constexpr std::string_view type = "rest.began";
  static constexpr Topic topic = Topic::rests;
  RestKind kind = RestKind::short_;
  ASTERISM_SHOWN(kind)
};

struct RestEnded {
  static constexpr std::string_view type = "rest.ended";
  static constexpr Topic topic = Topic::rests;
  ASTERISM_SHOWN()
};

struct Refilled {
  static constexpr std::string_view type = "rest.refilled";
  static constexpr Topic topic = Topic::rests;
  CharacterId character;
  int hit_dice = 0;
  int discard_count = 0;
  int draw_count = 0;
  std::optional<Cards> discarded;
  std::optional<Cards> drawn;
  ASTERISM_SHOWN(character, hit_dice, discard_count, draw_count, discarded, drawn)
};

struct HitDiceSet {
  static constexpr std::string_view type = "hit_dice.set";
  static constexpr Topic topic = Topic::rests;
  CharacterId character;
  int hit_dice = 0;
  ASTERISM_SHOWN(character, hit_dice)
};

using RestNews = TypeList<RestBegan, RestEnded, Refilled, HitDiceSet>;

}  // namespace asterism
