// What a seat sees of a fight. A section is sent whole, so what changes each turn has one to itself.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/joined.hpp"
#include "games/fight/core/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct FoeFacts {
  FighterId id;
  std::string name;
  std::optional<bool> hidden;
  ASTERISM_SHOWN(id, name, hidden)
};

/// Its numbers are the DM's alone.
struct FoeView : Joined<FoeFacts, FightNumbers> {};

/// Any other foe is unhurt.
struct WoundedFoes {
  std::vector<FighterId> hurt;
  std::vector<FighterId> down;
  ASTERISM_SHOWN(hurt, down)
};

struct VitalsFacts {
  CharacterId character;
  Wounds health = Wounds::unhurt;
  ASTERISM_SHOWN(character, health)
};

/// Its numbers are for the character's keepers.
struct VitalsView : Joined<VitalsFacts, FightNumbers> {};

struct FightView {
  int round = 0;
  std::optional<FighterId> turn;
  ASTERISM_SHOWN(round, turn)
};

/// The text is asked for, with the query `effect`.
struct EffectName {
  std::string name;
  ASTERISM_SHOWN(name)
};

struct EffectView {
  EffectId id;
  FighterId character;  ///< or a foe
  bool concentration = false;
  std::optional<int> rounds;
  std::optional<EffectName> spell;
  ASTERISM_SHOWN(id, character, concentration, rounds, spell)
};

struct PromptView {
  PromptId id;
  FighterId target;
  std::optional<std::string> cause;  ///< none for concentration
  std::optional<Ability> ability;    ///< none for an attack
  bool awaits_dm = false;
  std::optional<int> dc;      ///< the DM's, or for concentration the keepers'
  std::optional<int> rolled;  ///< the DM's
  ASTERISM_SHOWN(id, target, cause, ability, awaits_dm, dc, rolled)
};

std::vector<FoeView> foes_view(const Viewer& viewer);
WoundedFoes wounded_foes_view(const Viewer& viewer);
std::vector<VitalsView> vitals_view(const Viewer& viewer);
Nullable<FightView> fight_view(const Viewer& viewer);
std::vector<FighterId> turn_order_view(const Viewer& viewer);
/// Of the DM's foes and characters, for the DM alone.
std::map<FighterId, int> initiatives_view(const Viewer& viewer);
std::vector<EffectView> effects_view(const Viewer& viewer);
/// Those that have lasted a day, and need no concentration. They pile up, and seldom change.
std::vector<EffectView> old_effects_view(const Viewer& viewer);
std::vector<PromptView> prompts_view(const Viewer& viewer);

struct FightSections {
  Section<foes_view> foes;
  Section<wounded_foes_view> wounded_foes;
  Section<vitals_view> vitals;
  Section<fight_view> fight;
  Section<turn_order_view> turn_order;
  Section<initiatives_view> initiatives;
  Section<effects_view> effects;
  Section<old_effects_view> old_effects;
  Section<prompts_view> prompts;
  ASTERISM_SHOWN(foes, wounded_foes, vitals, fight, turn_order, initiatives, effects, old_effects, prompts)
};

struct MonsterSummary {
  std::string name;
  std::string challenge;
  int ac = 0;
  int hp = 0;
  ASTERISM_SHOWN(name, challenge, ac, hp)
};

struct MonsterList {
  std::vector<MonsterSummary> monsters;
  ASTERISM_SHOWN(monsters)
};

struct MonstersQuery {
  static constexpr std::string_view type = "monsters";
  static constexpr Who who = Who::dm;
  using Answer = MonsterList;
  ASTERISM_SHOWN()
};

struct EffectQuery {
  static constexpr std::string_view type = "effect";
  static constexpr Who who = Who::anyone;
  using Answer = EffectLabel;
  EffectId effect;
  ASTERISM_SHOWN(effect)
};

using FightQueries = TypeList<MonstersQuery, EffectQuery>;

MonsterList answer(const Viewer& viewer, const DocumentStore& documents, const MonstersQuery& query);
EffectLabel answer(const Viewer& viewer, const DocumentStore& documents, const EffectQuery& query);

}  // namespace asterism
