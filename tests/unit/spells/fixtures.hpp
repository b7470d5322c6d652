#pragma once

#include <string>

#include "games/magic/spell_list/generator.hpp"
#include "support/seeded_chance.hpp"

namespace asterism {

inline constexpr Family towers{Major::magician, Major::tower, Suit::wands};
inline constexpr Family stars{Major::high_priestess, Major::star, Suit::cups};

inline const SpellList& standard_list() {
  static const SpellList list = [] {
    SeededChance chance(99);
    return generate(chance);
  }();
  return list;
}

inline std::string spell_at(const SpellList& list, Asterism asterism) {
  return list.entries.at(asterism).spell;
}

}  // namespace asterism
