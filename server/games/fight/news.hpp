// What the table is told of a fight. A foe's numbers are only ever in the DM's sentence.
#pragma once

#include <optional>

#include "games/fight/core/state.hpp"
#include "table/core/topic.hpp"

namespace asterism {

/// To the players, a foe that the DM shows has just arrived.
struct FoesAdded {
  static constexpr std::string_view type = "foe.added";
  static constexpr Topic topic = Topic::fight;
  int count = 0;
  ASTERISM_SHOWN(count)
};

struct FoeUpdated {
  static constexpr std::string_view type = "foe.updated";
  static constexpr Topic topic = Topic::fight;
  FighterId foe;
  ASTERISM_SHOWN(foe)
};

/// To the players, a foe that the DM hides has left too.
struct FoesRemoved {
  static constexpr std::string_view type = "foe.removed";
  static constexpr Topic topic = Topic::fight;
  int count = 0;
  ASTERISM_SHOWN(count)
};

struct FoeAttacked {
  static constexpr std::string_view type = "foe.attacked";
  static constexpr Topic topic = Topic::fight;
  FighterId foe;
  std::optional<FighterId> target;  ///< none if its targets save
  std::optional<bool> hit;          ///< none until the DM says
  ASTERISM_SHOWN(foe, target, hit)
};

struct VitalsUpdated {
  static constexpr std::string_view type = "vitals.updated";
  static constexpr Topic topic = Topic::fight;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

struct HitPointsChanged {
  static constexpr std::string_view type = "hp.changed";
  static constexpr Topic topic = Topic::fight;
  FighterId fighter;
  int change = 0;  ///< as it was dealt, before any resistance or maximum
  ASTERISM_SHOWN(fighter, change)
};

struct FighterFell {
  static constexpr std::string_view type = "fighter.fell";
  static constexpr Topic topic = Topic::fight;
  FighterId fighter;
  ASTERISM_SHOWN(fighter)
};

struct FoesFell {
  static constexpr std::string_view type = "foes.fell";
  static constexpr Topic topic = Topic::fight;
  int count = 0;
  ASTERISM_SHOWN(count)
};

struct FightBegan {
  static constexpr std::string_view type = "fight.began";
  static constexpr Topic topic = Topic::fight;
  ASTERISM_SHOWN()
};

struct TurnBegan {
  static constexpr std::string_view type = "turn.began";
  static constexpr Topic topic = Topic::fight;
  int round = 0;
  std::optional<FighterId> fighter;
  ASTERISM_SHOWN(round, fighter)
};

struct OrderChanged {
  static constexpr std::string_view type = "order.changed";
  static constexpr Topic topic = Topic::fight;
  FighterId fighter;
  ASTERISM_SHOWN(fighter)
};

struct FightEnded {
  static constexpr std::string_view type = "fight.ended";
  static constexpr Topic topic = Topic::fight;
  int rounds = 0;
  ASTERISM_SHOWN(rounds)
};

struct EffectStarted {
  static constexpr std::string_view type = "effect.started";
  static constexpr Topic topic = Topic::fight;
  EffectId effect;
  ASTERISM_SHOWN(effect)
};

struct EffectEnded {
  static constexpr std::string_view type = "effect.ended";
  static constexpr Topic topic = Topic::fight;
  EffectId effect;
  ASTERISM_SHOWN(effect)
};

struct TimePassed {
  static constexpr std::string_view type = "time.passed";
  static constexpr Topic topic = Topic::fight;
  int rounds = 0;
  ASTERISM_SHOWN(rounds)
};

struct PromptOpened {
  static constexpr std::string_view type = "prompt.opened";
  static constexpr Topic topic = Topic::fight;
  PromptId prompt;
  FighterId target;
  ASTERISM_SHOWN(prompt, target)
};

struct PromptSettled {
  static constexpr std::string_view type = "prompt.settled";
  static constexpr Topic topic = Topic::fight;
  FighterId target;
  bool avoided = false;
  ASTERISM_SHOWN(target, avoided)
};

using FightNews = TypeList<FoesAdded, FoeUpdated, FoesRemoved, FoeAttacked, VitalsUpdated, HitPointsChanged,
                           FighterFell, FoesFell, FightBegan, TurnBegan, OrderChanged, FightEnded,
                           EffectStarted, EffectEnded, TimePassed, PromptOpened, PromptSettled>;

}  // namespace asterism
