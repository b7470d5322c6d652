// Rolling for a spell that has gone off. Real dice are the DM's to give, or with `checks: table` anyone's.
#pragma once

#include <optional>
#include <vector>

#include "games/fight/core/state.hpp"
#include "games/magic/core/cast.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// Rolls all that needs no prompt, and applies it; once only.
struct ResolveSpell {
  static constexpr std::string_view type = "spell.resolve";
  static constexpr Who who = Who::player;
  CastId cast;
  std::optional<std::vector<FighterId>> targets;  ///< besides those that it was aimed at
  std::optional<std::vector<FighterId>> spared;   ///< the DM's to give: of those that it was aimed at
  std::optional<Edge> edge;                       ///< on its attacks
  std::optional<std::vector<int>> rolls;          ///< real dice: the face of the d20 for each attack
  std::optional<std::vector<int>> totals;  ///< real dice: the amount, or one for each attack, ray or dart
  ASTERISM_SHOWN(cast, targets, spared, edge, rolls, totals)
};

/// A spell in play strikes again. A player's can wound others only in a fight, and once a round.
struct RepeatSpell {
  static constexpr std::string_view type = "spell.repeat";
  static constexpr Who who = Who::player;
  CastId cast;
  std::optional<std::vector<FighterId>> targets;  ///< in place of its last
  std::optional<Edge> edge;
  std::optional<std::vector<int>> rolls;
  std::optional<std::vector<int>> totals;
  ASTERISM_SHOWN(cast, targets, edge, rolls, totals)
};

struct SaveAgainstSpell {
  static constexpr std::string_view type = "spell.save";
  static constexpr Who who = Who::player;
  CastId cast;
  CharacterId character;
  std::optional<Edge> edge;
  std::optional<int> roll;  ///< the face of a real d20
  ASTERISM_SHOWN(cast, character, edge, roll)
};

/// Says how a roll went, or changes it. The hit points follow.
struct CorrectSpell {
  static constexpr std::string_view type = "spell.correct";
  static constexpr Who who = Who::dm;
  CastId cast;
  int strike = 0;  ///< its place among the resolution's strikes, from 0
  std::optional<bool> hit;
  std::optional<bool> saved;
  std::optional<int> amount;  ///< the damage or healing that is taken in the end
  ASTERISM_SHOWN(cast, strike, hit, saved, amount)
};

/// Takes it off the screens, with any save that waits.
struct DismissSpell {
  static constexpr std::string_view type = "spell.dismiss";
  static constexpr Who who = Who::dm;
  CastId cast;
  ASTERISM_SHOWN(cast)
};

/// Answers one of the fight's `prompts` with the face of a real d20.
struct EnterSave {
  static constexpr std::string_view type = "save.enter";
  static constexpr Who who = Who::player;
  PromptId prompt;
  int roll = 0;
  ASTERISM_SHOWN(prompt, roll)
};

using ResolvingCommands =
    TypeList<ResolveSpell, RepeatSpell, SaveAgainstSpell, CorrectSpell, DismissSpell, EnterSave>;

void decide(Decision& decision, const ResolveSpell& command);
void decide(Decision& decision, const RepeatSpell& command);
void decide(Decision& decision, const SaveAgainstSpell& command);
void decide(Decision& decision, const CorrectSpell& command);
void decide(Decision& decision, const DismissSpell& command);
void decide(Decision& decision, const EnterSave& command);

/// What is not yet known is left out. Only the DM's damage is what was left after a resistance.
struct StrikeResult {
  FighterId target;
  std::optional<bool> hit;
  std::optional<bool> saved;
  std::optional<int> damage;
  std::optional<int> healing;
  ASTERISM_SHOWN(target, hit, saved, damage, healing)
};

struct SpellResolved {
  static constexpr std::string_view type = "spell.resolved";
  static constexpr Topic topic = Topic::magic;
  CastId cast;
  std::optional<int> rolled;
  std::vector<StrikeResult> results;
  ASTERISM_SHOWN(cast, rolled, results)
};

/// A save was made, or the DM ruled.
struct SpellSettled {
  static constexpr std::string_view type = "spell.settled";
  static constexpr Topic topic = Topic::magic;
  CastId cast;
  std::optional<StrikeResult> result;  ///< none for a target that was only typed
  ASTERISM_SHOWN(cast, result)
};

struct SpellDismissed {
  static constexpr std::string_view type = "spell.dismissed";
  static constexpr Topic topic = Topic::magic;
  CastId cast;
  ASTERISM_SHOWN(cast)
};

using ResolvingNews = TypeList<SpellResolved, SpellSettled, SpellDismissed>;

}  // namespace asterism
