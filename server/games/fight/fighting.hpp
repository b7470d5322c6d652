// What another game may do to a fight. With `Fighter` and the rolls, it is all that one needs.
#pragma once

#include <optional>
#include <string>

#include "games/fight/core/fighter.hpp"
#include "games/fight/core/rolls.hpp"
#include "games/fight/core/state.hpp"

namespace asterism {

// Hit points. The caller announces the amount; these announce only what follows from it. Each does nothing
// to a fighter that is gone.

/// Applies resistances, and returns what is left, which only the fighter's `keepers` may hear. Someone who is
/// concentrating must then save, and someone who is down stops concentrating.
int deal_damage(Decision& decision, const FighterId& target, const Blow& blow);
/// Up to the maximum.
void heal(Decision& decision, const FighterId& target, int amount);
/// Adds to the hit points or takes from them, with no resistance and no save: for correcting a result.
void adjust_hit_points(Decision& decision, const FighterId& target, int change);
/// A rule that wounds calls this last, so that all the foes whom it felled have one line.
void announce_fallen_foes(Decision& decision);
/// Rolls a waiting save with a face that its owner typed. The caller has checked that real dice are in use.
void enter_save(Decision& decision, const PromptId& prompt, int face);

// Effects.

/// One that needs concentration ends the holder's last. Refuses past `limits::effects`.
void start_effect(Decision& decision, Effect effect);
/// Announces it, and does nothing if it has ended.
void end_effect(Decision& decision, const EffectId& effect);
const Effect* find_effect(const StateReader& state, const EffectId& effect);
/// Null if they are not concentrating.
const Effect* concentration_of(const StateReader& state, const FighterId& holder);

// Time.

/// Runs every effect down, and ends those that run out. It records nothing if none is timed.
void pass_time(Decision& decision, int rounds);
/// Nothing outside a fight.
std::optional<int> current_round(const StateReader& state);
/// Tells this round from every other, those of other fights too. It is never 0, and nothing outside a fight.
std::optional<std::int64_t> round_serial(const StateReader& state);
std::optional<FighterId> whose_turn(const StateReader& state);

}  // namespace asterism
