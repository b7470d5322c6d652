// Rests, hit dice and refills.
#pragma once

#include "campaign/state/play.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

struct BeginRest {
  static constexpr std::string_view type = "rest.begin";
  static constexpr Who who = Who::dm;
  RestKind kind = RestKind::short_;
  ASTERISM_SHOWN(kind)
};

struct EndRest {
  static constexpr std::string_view type = "rest.end";
  static constexpr Who who = Who::dm;
  ASTERISM_SHOWN()
};

/// Discards any cards, then draws up to the maximum hand.
struct Refill {
  static constexpr std::string_view type = "rest.refill";
  static constexpr Who who = Who::player;
  CharacterId character;
  Cards discard;
  int hit_dice = 0;  ///< none for the free refill of a long rest
  ASTERISM_SHOWN(character, discard, hit_dice)
};

struct SetHitDice {
  static constexpr std::string_view type = "hit_dice.set";
  static constexpr Who who = Who::dm;
  CharacterId character;
  int hit_dice = 0;  ///< remaining
  ASTERISM_SHOWN(character, hit_dice)
};

using RestCommands = TypeList<BeginRest, EndRest, Refill, SetHitDice>;

void decide(Turn& turn, const BeginRest& command);
void decide(Turn& turn, const EndRest& command);
void decide(Turn& turn, const Refill& command);
void decide(Turn& turn, const SetHitDice& command);

}  // namespace asterism
