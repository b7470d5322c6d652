// What each character has mastered by casting it. An undo takes it back with the cast.
#pragma once

#include <boost/container/flat_map.hpp>
#include <string>
#include <vector>

#include "games/magic/spells/family.hpp"
#include "games/magic/spells/spell.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

inline constexpr int casts_to_master_a_family = 3;

struct Mastery {
  std::vector<std::string> cantrips;
  std::vector<int> practice;  ///< a `Family::index` for each cast, until that family is mastered
  ASTERISM_STORED(cantrips, practice)

  int casts_from(Family family) const;
};

using Masteries = boost::container::flat_map<CharacterId, Mastery>;

struct CantripMastered {
  static constexpr std::string_view type = "cantrip.mastered";
  CharacterId character;
  std::string spell;
  ASTERISM_STORED(character, spell)

  void apply_to(Masteries& masteries) const;
};

struct FamilyPractised {
  static constexpr std::string_view type = "family.practised";
  CharacterId character;
  Family family;
  ASTERISM_STORED(character, family)

  void apply_to(Masteries& masteries) const;
};

using MasteryEvents = TypeList<CantripMastered, FamilyPractised>;

void check_masteries(const Masteries& masteries);

/// 0 where nothing is mastered.
int casts_from(const StateReader& state, const CharacterId& character, Family family);
/// What a caster can cast at will: the class's own first, then those mastered. A ban suspends one.
std::vector<Spell> cantrips_of(const StateReader& state, const Character& character);

}  // namespace asterism
