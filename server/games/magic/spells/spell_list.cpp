#include "games/magic/spells/spell_list.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include "base/text.hpp"

namespace asterism {
namespace {

bool is_within_cap(const SpellList& list, std::string_view name) {
  if (list.tuning.level_cap >= highest_spell_level) return true;
  const Spell* spell = list.catalogue.find(name);
  return !spell || spell->level.value_or(0) <= list.tuning.level_cap;
}

/// Empty for a gap or a fizzle.
std::string_view name_cast_by(const SpellList& list, Asterism asterism) {
  const std::string_view listed_name = list.entries.spell_at(asterism);
  if (listed_name.empty() || is_within_cap(list, listed_name)) return listed_name;

  const int laid = asterism.cathexis.rank();
  for (int step = 1; step < rank::king; ++step) {
    const int rank = step < laid ? laid - step : step + 1;
    const std::string_view name = list.entries.spell_at(family_of(asterism).with_rank(rank));
    if (!name.empty() && is_within_cap(list, name)) return name;
  }
  return {};
}

template <class NameAt>
std::vector<Asterism> asterisms_where(const Catalogue& catalogue, const std::vector<std::string>& names,
                                      NameAt name_at) {
  std::set<std::string> keys;
  for (const std::string& name : names) keys.insert(catalogue.identity_of(name));
  std::unordered_map<std::string_view, bool> matches{{"", false}};
  std::vector<Asterism> found;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const auto [match, is_new] = matches.try_emplace(name_at(Asterism::at(index)));
    if (is_new) match->second = keys.contains(catalogue.identity_of(match->first));
    if (match->second) found.push_back(Asterism::at(index));
  }
  return found;
}

template <Named Trait>
class Votes {
 public:
  void add(std::optional<Trait> trait) {
    if (trait) ++counts_[static_cast<std::size_t>(*trait)];
  }
  int most() const { return *leader(); }
  std::optional<Trait> winner(int at_least) const {
    if (most() < at_least) return std::nullopt;
    return static_cast<Trait>(leader() - counts_.begin());
  }

 private:
  auto leader() const { return std::max_element(counts_.begin(), counts_.end()); }

  std::array<int, all_names<Trait>().size()> counts_{};
};

}  // namespace

Casting casts_now(const SpellList& list, Asterism asterism) {
  const ListEntry entry = list.entries.at(asterism);
  const std::string_view name = name_cast_by(list, asterism);
  if (name.empty()) return {.fizzle = !entry.is_gap(), .inverted = entry.inverted};
  return {.spell = spell_named(list, name), .inverted = entry.inverted};
}

bool is_capped(const SpellList& list, Asterism asterism) {
  return !is_within_cap(list, list.entries.spell_at(asterism));
}

Spell spell_named(const SpellList& list, std::string_view name) {
  const Spell* known = list.catalogue.find(name);
  return known ? *known : Spell{.name = std::string(trimmed(name))};
}

std::vector<Asterism> asterisms_of(const SpellList& list, std::string_view name) {
  return asterisms_where(list.catalogue, {std::string(name)},
                         [&](Asterism asterism) { return name_cast_by(list, asterism); });
}

std::vector<Asterism> entries_naming(const SpellList& list, const std::vector<std::string>& names) {
  return asterisms_where(list.catalogue, names,
                         [&](Asterism asterism) { return list.entries.spell_at(asterism); });
}

FamilyNature nature_of(const SpellList& list, Family family) {
  constexpr int enough_for_an_element = 5;
  Votes<Purpose> purposes;
  Votes<Aim> aims;
  Votes<Element> elements;
  for (const Asterism asterism : members(family)) {
    const Spell* spell = list.catalogue.find(name_cast_by(list, asterism));
    if (!spell) continue;
    purposes.add(spell->purpose);
    aims.add(spell->aim);
    elements.add(spell->element);
  }
  return {purposes.winner(1), purposes.most(), aims.winner(1), elements.winner(enough_for_an_element)};
}

}  // namespace asterism
