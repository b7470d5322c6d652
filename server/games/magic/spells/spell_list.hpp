// A campaign's secret: which spell each asterism casts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/magic/spells/catalogue.hpp"
#include "games/magic/spells/entries.hpp"

namespace asterism {

ASTERISM_ENUM(Temper, tame, standard, wild)

/// The level cap acts on each cast. The rest steers the generator.
struct ListTuning {
  Temper temper = Temper::standard;
  int level_cap = highest_spell_level;
  bool own_spells_only = false;  ///< generate from the DM's spells, without the built-in ones
  std::vector<std::string> banned;
  ASTERISM_SHOWN(temper, level_cap, own_spells_only, banned)

  bool operator==(const ListTuning&) const = default;
};

struct SpellList {
  Entries entries;
  Catalogue catalogue;
  ListTuning tuning;
  ASTERISM_STORED(entries, catalogue, tuning)

  bool operator==(const SpellList&) const = default;
};

/// What laying an asterism would do. With no spell and no fizzle, the list has a gap there.
struct Casting {
  std::optional<Spell> spell;
  bool fizzle = false;
  Corners inverted;
};

/// A spell above the level cap steps down to the nearest lower rank of its family that is within the cap,
/// or else the nearest higher one. If the family has none, it fizzles.
Casting casts_now(const SpellList& list, Asterism asterism);

/// Whether the entry's own spell is above the level cap.
bool is_capped(const SpellList& list, Asterism asterism);

/// The catalogue's spell of that name, or homebrew that has only the name.
Spell spell_named(const SpellList& list, std::string_view name);

/// Every asterism that casts this spell now, in list order. The level cap counts.
std::vector<Asterism> asterisms_of(const SpellList& list, std::string_view name);

/// Every asterism whose entry names one of these spells, whatever the level cap makes of it.
std::vector<Asterism> entries_naming(const SpellList& list, const std::vector<std::string>& names);

/// What most of a family's spells have in common. It is read from the spells that they cast now, so it
/// holds for imported and edited lists too.
struct FamilyNature {
  std::optional<Purpose> purpose;  ///< the commonest, if any spell has one
  int agreeing = 0;                ///< how many of the 14 have that purpose
  std::optional<Aim> aim;          ///< the commonest
  std::optional<Element> element;  ///< only if at least five have it
};
FamilyNature nature_of(const SpellList& list, Family family);

}  // namespace asterism
