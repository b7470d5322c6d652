// One strike, from its attack or save to the target's hit points.
#pragma once

#include <cstdint>

#include "games/magic/resolving/state.hpp"
#include "table/core/decision.hpp"

namespace asterism {

enum class Awaited : std::uint8_t { nothing, word_on_attack, save, word_on_save };

Awaited awaited_by(const Strike& strike, const SpellRolls& rolls);
/// Some foe or character waits for a save, or for the DM's word.
bool is_waiting(const Resolution& resolution);

/// After a miss or a save, and before any resistance. It is nothing while something is awaited.
Blow damage_dealt(const Strike& strike, const SpellRolls& rolls);
int healing_dealt(const Strike& strike, const SpellRolls& rolls);

/// How many it can strike.
int most_targets(const Figures& figures);
/// Each attack, ray or dart has its own dice. Otherwise one roll serves for all.
bool rolls_for_each(const Figures& figures);

void make_save(const StateReader& state, const Resolution& resolution, Strike& strike, int face);
/// Rolls a save that is due, unless it is a player's to make, and works out what is taken.
void carry_on(Decision& decision, const Resolution& resolution, Strike& strike);
/// Brings the target's hit points in line with the strike, whatever it did to them before.
void land(Decision& decision, const SpellRolls& rolls, Strike& strike);
/// Gives the caster their share of the damage, if the spell drains, and records the resolution.
void conclude(Decision& decision, Resolution resolution);

}  // namespace asterism
