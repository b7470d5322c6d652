// A house rule: a cantrip once cast from cards can be cast at will, and three casts master a family.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/magic/core/cast.hpp"
#include "games/magic/spells/family.hpp"
#include "games/magic/spells/spell.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// It goes off at once, with no cards and no reveal.
struct CastCantrip {
  static constexpr std::string_view type = "cast.cantrip";
  static constexpr Who who = Who::player;
  CharacterId character;
  std::string spell;
  std::optional<std::string> target;
  std::optional<std::vector<FighterId>> targets;
  ASTERISM_SHOWN(character, spell, target, targets)
};

void decide(Decision& decision, const CastCantrip& command);

struct CantripCast {
  static constexpr std::string_view type = "cantrip.cast";
  static constexpr Topic topic = Topic::magic;
  CastId cast;  ///< for `spell.resolve`
  CharacterId character;
  std::string target;
  std::optional<SpellName> spell;  ///< for those who would learn it from cards
  ASTERISM_SHOWN(cast, character, target, spell)
};

/// A cantrip or a family, for the character's keepers.
struct MasteryGained {
  static constexpr std::string_view type = "mastery.gained";
  static constexpr Topic topic = Topic::magic;
  CharacterId character;
  std::optional<std::string> cantrip;
  std::optional<Family> family;
  ASTERISM_SHOWN(character, cantrip, family)
};

using MasteryNews = TypeList<CantripCast, MasteryGained>;

}  // namespace asterism
