// The spells that every campaign starts with: those of the SRD, and Thorn Whip.
#pragma once

#include <string_view>
#include <vector>

#include "games/magic/spells/spell.hpp"

namespace asterism {

/// By level, then by name. A spell's place here may change between versions, so it is never stored.
const std::vector<Spell>& built_in_spells();

/// The built-in spell whose name has the same `spell_key`, or null.
const Spell* find_built_in(std::string_view name);

}  // namespace asterism
