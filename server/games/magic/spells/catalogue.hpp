// The spells that a campaign can describe: the DM's own, laid over the built-in ones.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/magic/spells/spell.hpp"

namespace asterism {

/// Names are compared by `spell_key`. A campaign may hold two spells with one key, such as Éclair and éclair;
/// each then answers to its own spelling. Pointers last until the catalogue changes.
class Catalogue {
 public:
  /// The DM's spell of this name, else the built-in one, else null.
  const Spell* find(std::string_view name) const;
  const Spell* find_own(std::string_view name) const;
  /// The DM's spell with this `spelling_key`, which is the one that `write` and `erase` act on.
  const Spell* find_as_spelt(std::string_view name) const;
  /// Equal for two names just when they mean the same spell here.
  std::string identity_of(std::string_view name) const;

  /// The DM's homebrew and imported spells, by name.
  std::vector<const Spell*> own() const;
  /// Those, then the built-in spells that they do not replace.
  std::vector<const Spell*> all() const;

  void write(Spell spell);
  /// A built-in spell of that name shows through again.
  void erase(std::string_view name);

  struct StoredCatalogue {
    std::vector<Spell> spells;
    ASTERISM_STORED(spells)
  };
  StoredCatalogue stored_form() const;
  static Catalogue from_stored_form(const StoredCatalogue& form);

  bool operator==(const Catalogue&) const = default;

 private:
  std::map<std::string, Spell> own_;                    ///< by `spelling_key`
  std::set<std::pair<std::string, std::string>> keys_;  ///< of each: its `spell_key`, its `spelling_key`
};

}  // namespace asterism
