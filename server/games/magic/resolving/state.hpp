// A spell from the burning of its cards until its dice no longer matter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/shared_list.hpp"
#include "games/fight/core/terms.hpp"
#include "games/magic/core/cast.hpp"
#include "games/magic/spells/figures.hpp"

namespace asterism {

namespace limits {
inline constexpr std::size_t kept_resolutions = 12;  ///< besides those of spells in play
inline constexpr std::size_t spells_held = 20;       ///< in play for one caster
}  // namespace limits

/// What a spell, or one of its rays, does to one target.
struct Strike {
  std::optional<FighterId> target;  ///< none for a target that was only typed
  std::string name;
  bool hidden = false;  ///< as the target was when it was struck
  bool is_played = false;

  std::optional<int> attack;  ///< the face of the die
  std::optional<bool> hit;
  std::optional<int> save;        ///< the face of the die
  std::optional<int> save_bonus;  ///< none if unknown
  std::optional<bool> saved;

  Blow blow;  ///< before a miss, a save or a resistance
  int healing = 0;
  std::optional<int> ruled;  ///< the DM's amount, in place of either
  int taken = 0;             ///< after all three
  int change = 0;            ///< what it has done to the hit points, which a correction takes back
  ASTERISM_STORED(target, name, hidden, is_played, attack, hit, save, save_bonus, saved, blow, healing, ruled,
                  taken, change)
};

struct SpellCaster {
  std::string name;
  std::optional<CharacterId> character;  ///< whose keepers roll for it; none for the DM's `npc.cast`
  std::optional<FighterId> fighter;      ///< who holds it while it lasts
  bool is_played = false;                ///< so the totals of its attacks are no secret
  bool hidden = false;
  CasterFigures figures;
  ASTERISM_STORED(name, character, fighter, is_played, hidden, figures)
};

/// It keeps its own copy of the spell's numbers, so that editing the spell changes nothing in play.
struct Resolution {
  CastId id;  ///< also that of its effect
  SpellCaster caster;
  std::string spell;
  bool known_to_all = false;
  SpellNumbers numbers;
  std::string damage_type;
  Targets aim;

  bool shown = true;            ///< it has not been put away
  bool is_later = false;        ///< the strikes are of a later time than its going off
  std::optional<int> round;     ///< of the fight in which it last struck again
  std::optional<int> other;     ///< the roll that is left to the table
  std::vector<Strike> strikes;  ///< none until it is rolled
  int drained = 0;              ///< what the caster has regained
  ASTERISM_STORED(id, caster, spell, known_to_all, numbers, damage_type, aim, shown, is_later, round, other,
                  strikes, drained)

  const SpellRolls& rolls() const { return is_later && numbers.later ? *numbers.later : numbers.now; }
  Figures figures(const SpellRolls& of) const { return figures_of(of, caster.figures, damage_type); }
  EffectId effect() const { return {id.value}; }
  bool is_unrolled() const { return strikes.empty() && numbers.now.rolls_anything(); }
};

using Resolutions = SharedList<Resolution>;

struct ResolutionPut {
  static constexpr std::string_view type = "resolution.put";
  Resolution resolution;
  ASTERISM_STORED(resolution)

  void apply_to(Resolutions& resolutions) const;
};

struct ResolutionPutAway {
  static constexpr std::string_view type = "resolution.put_away";
  CastId cast;
  ASTERISM_STORED(cast)

  void apply_to(Resolutions& resolutions) const;
};

struct ResolutionErased {
  static constexpr std::string_view type = "resolution.erased";
  CastId cast;
  ASTERISM_STORED(cast)

  void apply_to(Resolutions& resolutions) const;
};

using ResolutionEvents = TypeList<ResolutionPut, ResolutionPutAway, ResolutionErased>;

void check_resolutions(const Resolutions& resolutions);

/// It has rolls for later, and is still in play.
bool can_strike_again(const StateReader& state, const Resolution& resolution);

}  // namespace asterism
