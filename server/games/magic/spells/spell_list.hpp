// A campaign's secret: which spell each asterism casts.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "games/magic/spells/catalogue.hpp"
#include "games/magic/spells/entries.hpp"

namespace asterism {

ASTERISM_ENUM(Temper, tame, standard, wild)

/// The level cap and the bans act on each look-up, and change no entry. The rest steers the generator.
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
  int party_cap = highest_spell_level;  ///< follows the party, and so is no part of the list's undo
  ASTERISM_STORED(entries, catalogue, tuning, party_cap)

  int level_cap() const { return std::min(tuning.level_cap, party_cap); }
  bool operator==(const SpellList&) const = default;
};

/// What laying an asterism would do. With no spell and no fizzle, the list has a gap there.
struct Casting {
  std::optional<Spell> spell;
  bool fizzle = false;
  Corners inverted;
};

/// What keeps a spell out of play. Under a cap, a spell with no level counts as above it.
ASTERISM_ENUM(Bar, banned, above_cap, no_level)

/// The bans and the level cap: one rule, for whatever wrote an entry. It must not outlive its list.
class SpellLimits {
 public:
  explicit SpellLimits(const SpellList& list);

  std::optional<Bar> bar_on(std::string_view spell) const;
  /// The bar on an entry's own spell, unless the DM has exempted the entry.
  std::optional<Bar> bar_at(Asterism asterism) const;
  /// A barred entry gives the nearest lower rank of its family that is allowed, or else the nearest higher
  /// one. Empty for a gap, which it is if there is none, and for a fizzle.
  std::string_view name_cast_by(Asterism asterism) const;

 private:
  const SpellList& list_;
  std::set<std::string> banned_keys_;
};

/// "is banned", "is above the level cap"…
void append_to(std::string& out, Bar bar);

Casting casts_now(const SpellList& list, Asterism asterism);

/// The catalogue's spell of that name, or homebrew that has only the name.
Spell spell_named(const SpellList& list, std::string_view name);

/// Every asterism that casts this spell now, in list order.
std::vector<Asterism> asterisms_of(const SpellList& list, std::string_view name);

/// Every asterism whose entry names one of these spells, whatever the bans and the level cap make of it.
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
