#include "games/magic/spells/catalogue.hpp"

#include <utility>

#include "base/containers.hpp"
#include "games/magic/spells/built_in.hpp"
#include "games/magic/spells/guess.hpp"

namespace asterism {

const Spell* Catalogue::find(std::string_view name) const {
  const Spell* own_spell = find_own(name);
  return own_spell ? own_spell : find_built_in(name);
}

const Spell* Catalogue::find_own(std::string_view name) const {
  if (own_.empty()) return nullptr;
  if (const Spell* spelt_so = find_as_spelt(name)) return spelt_so;
  const std::string key = spell_key(name);
  const auto keys = keys_.lower_bound({key, ""});
  return keys != keys_.end() && keys->first == key ? &own_.at(keys->second) : nullptr;
}

const Spell* Catalogue::find_as_spelt(std::string_view name) const {
  return find_in(own_, spelling_key(name));
}

std::string Catalogue::identity_of(std::string_view name) const {
  const Spell* own_spell = find_own(name);
  return own_spell ? spelling_key(own_spell->name) : spell_key(name);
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
  erase(spell.name);
  // A log may hold Melf's Acid Arrow as a bare name, which must not hide what Acid Arrow does.
  const std::string key = spell_key(spell.name);
  const std::string spelling = spelling_key(spell.name);
  if (key != spelling && spell.digest.empty() && find_built_in(key))
    spell = with_blanks_guessed(std::move(spell));
  keys_.emplace(key, spelling);
  own_.emplace(spelling, std::move(spell));
}

void Catalogue::erase(std::string_view name) {
  const auto held = own_.extract(spelling_key(name));
  if (held) keys_.erase({spell_key(held.mapped().name), held.key()});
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
