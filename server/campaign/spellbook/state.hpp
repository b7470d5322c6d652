#pragma once

#include "spells/spell_list.hpp"

namespace asterism {

struct Spellbook {
  SpellList list;
  ASTERISM_STORED(list)
};

}  // namespace asterism
