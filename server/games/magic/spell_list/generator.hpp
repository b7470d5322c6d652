// Makes a list with a logic that players can learn: the fulcrum and suit give a family its purpose and
// element, the focus its tradition, and the rank its power. All the rest is secret chance.
#pragma once

#include <map>

#include "cards/chance.hpp"
#include "games/magic/spells/omens.hpp"
#include "games/magic/spells/spell_list.hpp"

namespace asterism {

/// A new campaign's list: standard, and from the built-in spells.
SpellList generate(Chance& chance);

/// New entries, by the list's tuning and catalogue, for every asterism not in `kept`. A family with a kept
/// entry keeps its purpose, and so does one that is `promised` a theme. Refuses if there is no spell to use.
SpellList regenerate(const SpellList& list, const AsterismSet& kept, Chance& chance,
                     const std::map<Family, FamilyTheme>& promised = {});

/// Draws a family anew, outside `kept`, from the spells of one purpose. Refuses if there are none.
SpellList repurposed(const SpellList& list, Family family, Purpose purpose, std::optional<Element> element,
                     const AsterismSet& kept, Chance& chance);

}  // namespace asterism
