// What the DM and the players can do in a fight, or around one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cards/edge.hpp"
#include "games/fight/core/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// During a fight they join it.
struct AddFoes {
  static constexpr std::string_view type = "foe.add";
  static constexpr Who who = Who::dm;
  std::optional<std::string> monster;  ///< a built-in one, whose numbers they take
  std::optional<std::string> name;     ///< the monster's, unless given
  std::optional<int> count;
  std::optional<int> ac;
  std::optional<int> hp;
  std::optional<bool> hidden;
  std::optional<FightNumbers> numbers;  ///< in place of the monster's
  ASTERISM_SHOWN(monster, name, count, ac, hp, hidden, numbers)
};

struct UpdateFoe {
  static constexpr std::string_view type = "foe.update";
  static constexpr Who who = Who::dm;
  FighterId foe;
  std::optional<std::string> name;
  std::optional<bool> hidden;
  std::optional<Wounds> health;         ///< for one with no hit points
  std::optional<FightNumbers> numbers;  ///< replaces them all
  ASTERISM_SHOWN(foe, name, hidden, health, numbers)
};

struct RemoveFoes {
  static constexpr std::string_view type = "foe.remove";
  static constexpr Who who = Who::dm;
  std::vector<FighterId> foes;
  ASTERISM_SHOWN(foes)
};

/// Rolls to hit or calls for saves, and deals the damage.
struct MakeFoeAttack {
  static constexpr std::string_view type = "foe.attack";
  static constexpr Who who = Who::dm;
  FighterId foe;
  int attack = 0;  ///< its place among the foe's attacks, from 0
  std::vector<FighterId> targets;
  std::optional<Edge> edge;
  ASTERISM_SHOWN(foe, attack, targets, edge)
};

struct SetVitals {
  static constexpr std::string_view type = "vitals.set";
  static constexpr Who who = Who::player;
  CharacterId character;
  FightNumbers numbers;  ///< replaces them all; `max_hp` without `hp` keeps the damage taken
  ASTERISM_SHOWN(character, numbers)
};

struct DamageFighter {
  static constexpr std::string_view type = "hp.damage";
  static constexpr Who who = Who::player;
  FighterId fighter;
  int amount = 0;
  std::optional<DamageType> damage_type;
  ASTERISM_SHOWN(fighter, amount, damage_type)
};

struct HealFighter {
  static constexpr std::string_view type = "hp.heal";
  static constexpr Who who = Who::player;
  FighterId fighter;
  int amount = 0;
  ASTERISM_SHOWN(fighter, amount)
};

/// Rolls initiative for every character and foe.
struct BeginFight {
  static constexpr std::string_view type = "fight.begin";
  static constexpr Who who = Who::dm;
  ASTERISM_SHOWN()
};

struct AdvanceFight {
  static constexpr std::string_view type = "fight.advance";
  static constexpr Who who = Who::dm;
  std::optional<FighterId> from;  ///< refused unless it is still their turn
  ASTERISM_SHOWN(from)
};

struct EndTurn {
  static constexpr std::string_view type = "turn.end";
  static constexpr Who who = Who::player;
  CharacterId character;
  ASTERISM_SHOWN(character)
};

/// The foes that are down leave the table.
struct EndFight {
  static constexpr std::string_view type = "fight.end";
  static constexpr Who who = Who::dm;
  ASTERISM_SHOWN()
};

struct JoinFight {
  static constexpr std::string_view type = "fight.join";
  static constexpr Who who = Who::player;
  FighterId fighter;
  std::optional<int> initiative;  ///< the DM's to give, also to someone who has joined; else it is rolled
  ASTERISM_SHOWN(fighter, initiative)
};

struct LeaveFight {
  static constexpr std::string_view type = "fight.leave";
  static constexpr Who who = Who::dm;
  FighterId fighter;
  ASTERISM_SHOWN(fighter)
};

struct MoveInOrder {
  static constexpr std::string_view type = "fight.move";
  static constexpr Who who = Who::dm;
  FighterId fighter;
  FighterId to;  ///< whose place and initiative they take, passing them
  ASTERISM_SHOWN(fighter, to)
};

/// A condition, or a spell that was not cast at this table.
struct StartEffect {
  static constexpr std::string_view type = "effect.start";
  static constexpr Who who = Who::dm;
  FighterId fighter;
  std::string name;
  std::optional<int> rounds;  ///< none until it is ended
  std::optional<bool> concentration;
  std::optional<bool> secret;  ///< the players see an effect, but not its name
  ASTERISM_SHOWN(fighter, name, rounds, concentration, secret)
};

struct EndEffect {
  static constexpr std::string_view type = "effect.end";
  static constexpr Who who = Who::player;
  EffectId effect;
  ASTERISM_SHOWN(effect)
};

struct PassTime {
  static constexpr std::string_view type = "time.pass";
  static constexpr Who who = Who::dm;
  int rounds = 0;  ///< ten to the minute
  ASTERISM_SHOWN(rounds)
};

/// Makes a save that waits.
struct RollPrompt {
  static constexpr std::string_view type = "prompt.roll";
  static constexpr Who who = Who::player;
  PromptId prompt;
  std::optional<Edge> edge;
  std::optional<int> roll;  ///< the DM's to give: the face of a real d20
  ASTERISM_SHOWN(prompt, edge, roll)
};

struct RuleOnPrompt {
  static constexpr std::string_view type = "prompt.rule";
  static constexpr Who who = Who::dm;
  PromptId prompt;
  bool avoided = false;  ///< the save succeeds, or the attack misses
  ASTERISM_SHOWN(prompt, avoided)
};

using FightCommands =
    TypeList<AddFoes, UpdateFoe, RemoveFoes, MakeFoeAttack, SetVitals, DamageFighter, HealFighter, BeginFight,
             AdvanceFight, EndTurn, EndFight, JoinFight, LeaveFight, MoveInOrder, StartEffect, EndEffect,
             PassTime, RollPrompt, RuleOnPrompt>;

void decide(Decision& decision, const AddFoes& command);
void decide(Decision& decision, const UpdateFoe& command);
void decide(Decision& decision, const RemoveFoes& command);
void decide(Decision& decision, const MakeFoeAttack& command);
void decide(Decision& decision, const SetVitals& command);
void decide(Decision& decision, const DamageFighter& command);
void decide(Decision& decision, const HealFighter& command);
void decide(Decision& decision, const BeginFight& command);
void decide(Decision& decision, const AdvanceFight& command);
void decide(Decision& decision, const EndTurn& command);
void decide(Decision& decision, const EndFight& command);
void decide(Decision& decision, const JoinFight& command);
void decide(Decision& decision, const LeaveFight& command);
void decide(Decision& decision, const MoveInOrder& command);
void decide(Decision& decision, const StartEffect& command);
void decide(Decision& decision, const EndEffect& command);
void decide(Decision& decision, const PassTime& command);
void decide(Decision& decision, const RollPrompt& command);
void decide(Decision& decision, const RuleOnPrompt& command);

}  // namespace asterism
