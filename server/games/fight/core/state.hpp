// The foes, the order of turns, the effects in play, and the rolls that wait for someone.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/shared_list.hpp"
#include "games/fight/core/numbers.hpp"
#include "table/core/audience.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

using PromptId = Id<struct PromptTag>;

struct Foe {
  FighterId id;
  std::string kind;  ///< its name, without the number
  int number = 0;    ///< among those of its kind, or 0 for none
  bool hidden = false;
  Wounds health = Wounds::unhurt;  ///< follows from its hit points, if it has any
  FightNumbers numbers;
  ASTERISM_STORED(id, kind, number, hidden, health, numbers)

  std::string name() const;
};
using Foes = std::vector<Foe>;

/// A character's share.
struct Vitals {
  std::optional<FightNumbers> vitals;
  ASTERISM_STORED(vitals)
};

struct PlaceInOrder {
  FighterId id;
  int initiative = 0;
  ASTERISM_STORED(id, initiative)
};

struct Turn {
  int round = 1;
  std::optional<FighterId> fighter;  ///< never a hidden one; none if nobody can act
  ASTERISM_STORED(round, fighter)
};

struct Fight {
  std::optional<Turn> turn;  ///< none outside a fight
  std::vector<PlaceInOrder> order;
  std::int64_t rounds_begun = 0;  ///< in all the campaign's fights
  ASTERISM_STORED(turn, order, rounds_begun)
};

/// What an effect is, which means nothing to a fight.
struct EffectLabel {
  std::string name;
  std::string text;
  ASTERISM_SHOWN(name, text)
};

/// Something that lasts. Whoever sees its holder sees that it does, and for how long.
struct Effect {
  EffectId id;  ///< the caller's to choose, so that it can keep more under the same id
  FighterId holder;
  EffectLabel label;
  Audience readers;           ///< of the label
  std::optional<int> rounds;  ///< left, counted as its holder's turn begins; none until it is ended
  bool concentration = false;
  int age = 0;  ///< in rounds, up to a day's
  ASTERISM_STORED(id, holder, label, readers, rounds, concentration, age)

  bool is_old() const { return age >= rounds_in_day; }
};
using Effects = SharedList<Effect>;

/// A save that waits for its roll, or a roll that waits for the DM to say how it went.
struct Prompt {
  PromptId id;
  FighterId target;
  std::string cause;               ///< "Fire Breath"; empty for concentration
  std::optional<AttackSave> save;  ///< none for an attack against an unknown AC
  std::optional<int> rolled;       ///< an attack's total, or the face of a save whose bonus is unknown
  Blow blow;
  std::optional<EffectId> effect;  ///< which a failure ends
  ASTERISM_STORED(id, target, cause, save, rolled, blow, effect)
};
using Prompts = std::vector<Prompt>;

struct FoePut {
  static constexpr std::string_view type = "foe.put";
  Foe foe;
  ASTERISM_STORED(foe)

  void apply_to(Foes& foes) const;
};

struct FoeErased {
  static constexpr std::string_view type = "foe.erased";
  FighterId foe;
  ASTERISM_STORED(foe)

  void apply_to(Foes& foes) const;
};

struct OrderPut {
  static constexpr std::string_view type = "order.put";
  std::vector<PlaceInOrder> order;
  ASTERISM_STORED(order)

  void apply_to(Fight& fight) const;
};

struct TurnPut {
  static constexpr std::string_view type = "turn.put";
  std::optional<Turn> turn;
  ASTERISM_STORED(turn)

  void apply_to(Fight& fight) const;
};

struct EffectPut {
  static constexpr std::string_view type = "effect.put";
  Effect effect;
  ASTERISM_STORED(effect)

  void apply_to(Effects& effects) const;
};

struct EffectsAged {
  static constexpr std::string_view type = "effects.aged";
  std::vector<EffectId> effects;
  int rounds = 0;
  ASTERISM_STORED(effects, rounds)

  void apply_to(Effects& in_play) const;
};

struct EffectErased {
  static constexpr std::string_view type = "effect.erased";
  EffectId effect;
  ASTERISM_STORED(effect)

  void apply_to(Effects& effects) const;
};

struct PromptPut {
  static constexpr std::string_view type = "prompt.put";
  Prompt prompt;
  ASTERISM_STORED(prompt)

  void apply_to(Prompts& prompts) const;
};

struct PromptErased {
  static constexpr std::string_view type = "prompt.erased";
  PromptId prompt;
  ASTERISM_STORED(prompt)

  void apply_to(Prompts& prompts) const;
};

using FightEvents = TypeList<FoePut, FoeErased, OrderPut, TurnPut, EffectPut, EffectsAged, EffectErased,
                             PromptPut, PromptErased>;

void check_foes(const Foes& foes);
void check_vitals(StandingsOf<Vitals> vitals);
void check_fight(const Fight& fight);
void check_effects(const Effects& effects);
void check_prompts(const Prompts& prompts);

}  // namespace asterism
