// What follows by itself when a spell goes off, and how its traces are cleared away.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/resolving/state.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// What a command aims at: its words, or else the names of its fighters. A hidden one can only be aimed at
/// `in_secret`. Nothing if it gives neither.
std::optional<Targets> checked_targets(const Decision& decision, const std::optional<std::string>& words,
                                       const std::optional<std::vector<FighterId>>& fighters, bool in_secret);

SpellCaster spell_caster(const Decision& decision, const Character& character);

/// Puts a lasting spell in play, and leaves one with dice to be resolved. Call it once the cast is announced.
void release_spell(Decision& decision, const CastId& id, const SpellCaster& caster, const Spell& spell,
                   const Audience& knowers, const Targets& aim);

/// The DM, or the keeper of the character who cast it.
bool may_roll_for(const Viewer& viewer, const Resolution& resolution);

/// Clears the screens for this caster's next result. What waits for someone stays.
void put_away_results(Decision& decision, const SpellCaster& caster);
/// Forgets all but the spells that can strike again.
void forget_results(Decision& decision);
void forget_spells_of(Decision& decision, const CharacterId& character);

}  // namespace asterism
