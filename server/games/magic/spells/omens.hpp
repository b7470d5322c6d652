// What the cards portend: the logic behind a generated list, before any spell is chosen.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "cards/chance.hpp"
#include "games/magic/spells/family.hpp"
#include "games/magic/spells/spell_list.hpp"

namespace asterism {

/// What a family's spells should be like. The fulcrum and the suit give it.
struct FamilyTheme {
  Purpose purpose = Purpose::harm;
  Aim aim = Aim::foe;
  std::optional<Element> element;
};

/// Where a focus looks for its spells: in the class whose innate arcana it is, or else in some schools.
struct Tradition {
  std::string_view class_name;
  std::array<std::string_view, 3> schools;

  bool includes(const Spell& spell) const;
};
Tradition tradition_of(Card focus);

/// How far a list strays from tradition, and how steeply power climbs with rank.
struct Temperament {
  int swapped_themes;                          ///< pairs of fulcrum-and-suit that trade places
  int stray_families;                          ///< in a thousand, that take a theme at random
  int surprises;                               ///< entries in a thousand, that take any spell at all
  std::array<double, family_size> rank_level;  ///< the level that each rank aims for
};
const Temperament& temperament_of(Temper temper);

/// A secret theme for each family, by its index.
std::array<FamilyTheme, family_count> draw_themes(const Temperament& temperament, Chance& chance);

}  // namespace asterism
