// How hands are renewed: rests, hit dice and refills, a fresh deal, and the break between adventures.
#pragma once

#include <optional>
#include "games/magic/rests/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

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

/// The old hand goes back into the pile first. A caster's first hand comes with a page of lore.
struct DealHand {
  static constexpr std::string_view type = "hand.deal";
  static constexpr Who who = Who::dm;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

ASTERISM_ENUM(OldHands, keep, deal)

struct BeginAdventure {
  static constexpr std::string_view type = "adventure.begin";
  static constexpr Who who = Who::dm;
  OldHands hands = OldHands::keep;
  ASTERISM_SHOWN(hands)
};

using RestCommands = TypeList<BeginRest, EndRest, Refill, SetHitDice, DealHand, BeginAdventure>;

void decide(Decision& decision, const BeginRest& command);
void decide(Decision& decision, const EndRest& command);
void decide(Decision& decision, const Refill& command);
void decide(Decision& decision, const SetHitDice& command);
void decide(Decision& decision, const DealHand& command);
void decide(Decision& decision, const BeginAdventure& command);

// What the table is told of rests.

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

struct AdventureBegan {
  static constexpr std::string_view type = "adventure.began";
  static constexpr Topic topic = Topic::table;
  ASTERISM_SHOWN()
};

using RestNews = TypeList<RestBegan, RestEnded, Refilled, HitDiceSet, AdventureBegan>;

}  // namespace asterism
