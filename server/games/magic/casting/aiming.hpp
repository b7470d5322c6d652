// Many spells were not written to be aimed before they are known. These are the defaults for them.
#pragma once

#include <string>
#include <vector>

#include "games/magic/spells/spell.hpp"

namespace asterism {

/// A sentence for each default that applies to the spell. The DM has the last word.
std::vector<std::string> casting_defaults(const Spell& spell);

}  // namespace asterism
