#include "games/magic/mastery/state.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/containers.hpp"
#include "base/invariant.hpp"
#include "games/magic/core/settings.hpp"
#include "games/magic/spells/built_in.hpp"
#include "games/magic/spells/spellbook.hpp"

namespace asterism {
namespace {

/// Paladins and rangers have no cantrips.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> first_cantrips{{
    {"bard", "Vicious Mockery"},
    {"cleric", "Sacred Flame"},
    {"druid", "Poison Spray"},
    {"sorcerer", "Ray of Frost"},
    {"warlock", "Eldritch Blast"},
    {"wizard", "Fire Bolt"},
}};

/// Null unless the name is of a cantrip that is allowed.
const Spell* allowed_cantrip(const SpellList& list, std::string_view name) {
  const Spell* spell = list.catalogue.find(name);
  return spell != nullptr && spell->level == 0 && !SpellLimits(list).bar_on(name) ? spell : nullptr;
}

/// If the usual one is banned, another of the class's that harms.
const Spell* first_cantrip(const SpellList& list, const std::string& class_name) {
  const auto* usual = find_where(first_cantrips, [&](const auto& row) { return row.first == class_name; });
  if (usual == nullptr) return nullptr;
  if (const Spell* spell = allowed_cantrip(list, usual->second)) return spell;
  for (const Spell& other : built_in_spells()) {
    if (other.level != 0 || other.purpose != Purpose::harm || !contains(other.classes, class_name)) continue;
    if (const Spell* spell = allowed_cantrip(list, other.name)) return spell;
  }
  return nullptr;
}

}  // namespace

int Mastery::casts_from(Family family) const {
  return static_cast<int>(std::count(practice.begin(), practice.end(), static_cast<int>(family.index())));
}

void CantripMastered::apply_to(Masteries& masteries) const {
  masteries[character].cantrips.push_back(spell);
}

void FamilyPractised::apply_to(Masteries& masteries) const {
  ensure(family.is_well_formed(), "The cards that were practised make no family.");
  masteries[character].practice.push_back(static_cast<int>(family.index()));
}

void check_masteries(const Masteries& masteries) {
  for (const auto& [character, mastery] : masteries) {
    for (const int index : mastery.practice)
      ensure(within(index, 0, static_cast<int>(family_count) - 1),
             "The cards that were practised make no family.");
  }
}

int casts_from(const StateReader& state, const CharacterId& character, Family family) {
  if (state.get<MagicSettings>().mastery == Switch::off) return 0;
  const Mastery* mastery = find_in(state.get<Masteries>(), character);
  return mastery != nullptr ? mastery->casts_from(family) : 0;
}

std::vector<Spell> cantrips_of(const StateReader& state, const Character& character) {
  std::vector<Spell> cantrips;
  const auto& settings = state.get<MagicSettings>();
  if (settings.mastery == Switch::off || !settings.has_hands() || hand_max(character.sheet) == 0)
    return cantrips;
  const SpellList& list = state.get<Spellbook>().list;
  const auto add = [&](const Spell* spell) {
    if (spell != nullptr && !contains(cantrips, *spell)) cantrips.push_back(*spell);
  };
  add(first_cantrip(list, character.sheet.class_));
  if (const Mastery* mastery = find_in(state.get<Masteries>(), character.id)) {
    for (const std::string& name : mastery->cantrips) add(allowed_cantrip(list, name));
  }
  return cantrips;
}

}  // namespace asterism
