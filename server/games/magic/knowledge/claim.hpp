// What a clue says of the spell list.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "games/magic/spells/family.hpp"
#include "games/magic/spells/spell_list.hpp"

namespace asterism {

/// "The Priestess, the Star and any Cup will mend." It is true if most of the family does.
struct FamilyClaim {
  static constexpr std::string_view type = "family";
  Family family;
  Purpose purpose = Purpose::harm;
  std::optional<Element> element;
  ASTERISM_SHOWN(family, purpose, element)
};

/// One asterism and its spell. A missing card is known only to the DM.
struct SpellClaim {
  static constexpr std::string_view type = "spell";
  Asterism asterism;
  std::string spell;
  std::optional<Corner> missing;
  ASTERISM_SHOWN(asterism, spell, missing)
};

using Claim = std::variant<FamilyClaim, SpellClaim>;

/// What the list says of a family, if more than half of its spells have one purpose.
std::optional<FamilyClaim> claim_about(const SpellList& list, Family family);
/// What the list says of an asterism, if it casts a spell.
std::optional<SpellClaim> claim_about(const SpellList& list, Asterism asterism);

bool is_true(const Claim& claim, const SpellList& list);
bool is_well_formed(const Claim& claim);

}  // namespace asterism
