// What came of a spell, in words and as news, for each who may hear of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "games/magic/resolving/commands.hpp"
#include "games/magic/resolving/state.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// An onlooker hears rolls and effects, and one who knows the spell its name too. Only the DM hears of the
/// hidden, or any total that would give away a number of the DM's own.
enum class Insight : std::uint8_t { onlooker, knower, dm };

Insight insight_into(const Viewer& viewer, const Resolution& resolution);
bool is_seen_with(Insight insight, const Strike& strike);
/// A hidden caster's spell shows only once it strikes someone in sight.
bool is_seen_with(Insight insight, const Resolution& resolution);

/// "Maggie's Fireball".
std::string title_of(const Resolution& resolution, Insight insight);
/// "fails the save (9), and takes 28".
std::string outcome_of(const Resolution& resolution, const Strike& strike, Insight insight);
/// "Dexterity save, 28 fire damage.", if there is anything to say that holds for all.
std::optional<std::string> summary_of(const Resolution& resolution, Insight insight);
/// A sentence for each outcome, with all whom it befell.
std::vector<std::string> outcomes_of(const Resolution& resolution, Insight insight);

void announce_resolved(Decision& decision, const Resolution& resolution);
void announce_settled(Decision& decision, const Resolution& resolution, const Strike& strike, bool is_ruling);
void announce_dismissed(Decision& decision, const Resolution& resolution);

}  // namespace asterism
