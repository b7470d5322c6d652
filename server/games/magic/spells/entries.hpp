// What the list says of each of the 6,720 asterisms, in nine bits each for most lists.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/narrow_numbers.hpp"
#include "games/magic/spells/family.hpp"

namespace asterism {

using Corners = std::set<Corner>;

/// With no spell and no fizzle, an entry is a gap.
struct ListEntry {
  std::string spell;  ///< a name; one that no catalogue knows is homebrew
  bool fizzle = false;
  Corners inverted;     ///< corners that turn upside down as they burn
  std::string note;     ///< for the DM alone
  bool edited = false;  ///< the DM's own work, which regenerating keeps
  bool exempt = false;  ///< the DM lets its spell past the bans and the level cap
  std::string
      taught;  ///< what it casts in place of all that, so that what the players were taught stays true
  ASTERISM_STORED(spell, fizzle, inverted, note, edited, exempt, taught)

  bool is_gap() const { return spell.empty() && !fizzle; }
  bool operator==(const ListEntry&) const = default;
};

struct PlacedEntry {
  Asterism asterism;
  ListEntry entry;
  ASTERISM_STORED(asterism, entry)
};

/// Starts as all gaps. Every asterism given to it must be well formed.
class Entries {
 public:
  ListEntry at(Asterism asterism) const;
  /// `at(asterism).spell`, without a copy. It lasts until the next `set`.
  std::string_view spell_at(Asterism asterism) const;
  const AsterismSet& edited() const { return edited_; }
  bool is_exempt(Asterism asterism) const;
  /// `at(asterism).taught`, likewise.
  std::string_view taught_at(Asterism asterism) const;
  std::size_t bytes_of_notes() const;

  /// An entry that names a spell is no fizzle.
  void set(Asterism asterism, const ListEntry& entry);

  /// It spells out every name, so a list outlives any change to the built-in catalogue.
  struct StoredEntries {
    std::vector<std::string> names;
    /// Three base-32 digits for each asterism in order. Twice the code, plus 1 if edited; the code is 0 for
    /// a gap, 1 for a fizzle, and from 2 on a place in `names`.
    std::string cells;
    std::vector<PlacedEntry> marks;  ///< all but their spells
    ASTERISM_STORED(names, cells, marks)
  };
  StoredEntries stored_form() const;
  static Entries from_stored_form(const StoredEntries& form);

  bool operator==(const Entries& other) const;

 private:
  /// A gap, a fizzle, then each built-in spell, then each of `other_names_`.
  using Cell = std::uint16_t;
  static constexpr unsigned usual_cell_bits = 9;  ///< enough for the built-in spells
  struct Marks {
    Corners inverted;
    std::string note;
    bool exempt = false;
    std::string taught;
  };

  Cell cell_for(std::string_view name);
  std::string_view name_in(Cell cell) const;
  void set_marks(Asterism asterism, const ListEntry& entry);

  NarrowNumbers cells_{asterism_count, usual_cell_bits};
  std::vector<std::string> other_names_;
  std::map<std::string, Cell, std::less<>> other_cells_;
  AsterismSet edited_;
  std::map<Asterism, Marks> marks_;
};

/// Marks that were made for one spell do not pass to another.
inline void put_spell(ListEntry& entry, std::string spell) {
  if (spell == entry.spell) return;
  entry.spell = std::move(spell);
  entry.exempt = false;
  entry.taught.clear();
}

}  // namespace asterism
