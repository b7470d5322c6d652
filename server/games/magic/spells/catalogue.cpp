#include "games/magic/spells/catalogue.hpp"

#include <utility>

#include "base/containers.hpp"
#include "games/magic/spells/built_in.hpp"

namespace asterism {

const Spell* Catalogue::find(std::string_view name) const {
  const std::string key = spell_key(name);
  const Spell* own_spell = find_in(own_, key);
  return own_spell ? own_spell : find_built_in(key);
}

const Spell* Catalogue::find_own(std::string_view name) const {
  return find_in(own_, spell_key(name));
}

std::vector<const Spell*> Catalogue::own() const {
  std::vector<const Spell*> spells;
  spells.reserve(own_.size());
  for (const auto& [key, spell] : own_) spells.push_back(&spell);
  return spells;
}

std::vector<const Spell*> Catalogue::all() const {
  std::vector<const Spell*> spells = own();
  for (const Spell& spell : built_in_spells()) {
    if (own_.empty() || !find_own(spell.name)) spells.push_back(&spell);
  }
  return spells;
}

void Catalogue::write(Spell spell) {
  Spell& place = own_[spell_key(spell.name)];
  place = std::move(spell);
}

void Catalogue::erase(std::string_view name) {
  own_.erase(spell_key(name));
}

Catalogue::StoredCatalogue Catalogue::stored_form() const {
  StoredCatalogue form;
  for (const auto& [key, spell] : own_) form.spells.push_back(spell);
  return form;
}

Catalogue Catalogue::from_stored_form(const StoredCatalogue& form) {
  Catalogue catalogue;
  for (const Spell& spell : form.spells) catalogue.write(checked_spell(spell));
  return catalogue;
}

}  // namespace asterism
