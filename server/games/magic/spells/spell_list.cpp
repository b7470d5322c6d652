#include "games/magic/spells/spell_list.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include "base/text.hpp"

namespace asterism {
namespace {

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

SpellLimits::SpellLimits(const SpellList& list) : list_(list) {
  for (const std::string& name : list.tuning.banned) banned_keys_.insert(list.catalogue.identity_of(name));
}

std::optional<Bar> SpellLimits::bar_on(std::string_view spell) const {
  if (!banned_keys_.empty() && banned_keys_.contains(list_.catalogue.identity_of(spell))) return Bar::banned;
  if (list_.level_cap() >= highest_spell_level) return std::nullopt;
  const Spell* known = list_.catalogue.find(spell);
  if (known == nullptr || !known->level) return Bar::no_level;
  return *known->level > list_.level_cap() ? std::optional(Bar::above_cap) : std::nullopt;
}

std::optional<Bar> SpellLimits::bar_at(Asterism asterism) const {
  const std::string_view spell = list_.entries.spell_at(asterism);
  return spell.empty() || list_.entries.is_exempt(asterism) ? std::nullopt : bar_on(spell);
}

std::string_view SpellLimits::name_cast_by(Asterism asterism) const {
  if (const std::string_view taught = list_.entries.taught_at(asterism); !taught.empty()) return taught;
  if (!bar_at(asterism)) return list_.entries.spell_at(asterism);

  const int laid = asterism.cathexis.rank();
  for (int step = 1; step < rank::king; ++step) {
    const int rank = step < laid ? laid - step : step + 1;
    const std::string_view name = list_.entries.spell_at(family_of(asterism).with_rank(rank));
    if (!name.empty() && !bar_on(name)) return name;
  }
  return {};
}

void append_to(std::string& out, Bar bar) {
  constexpr std::array<std::string_view, 3> phrases{"is banned", "is above the level cap",
                                                    "has no level, so the level cap keeps it out"};
  out += phrases[static_cast<std::size_t>(bar)];
}

Casting casts_now(const SpellList& list, Asterism asterism) {
  const ListEntry entry = list.entries.at(asterism);
  const std::string_view name = SpellLimits(list).name_cast_by(asterism);
  if (name.empty()) return {.fizzle = entry.fizzle, .inverted = entry.inverted};
  return {.spell = spell_named(list, name), .inverted = entry.inverted};
}

Spell spell_named(const SpellList& list, std::string_view name) {
  const Spell* known = list.catalogue.find(name);
  return known ? *known : Spell{.name = std::string(trimmed(name))};
}

std::vector<Asterism> asterisms_of(const SpellList& list, std::string_view name) {
  const SpellLimits limits(list);
  return asterisms_where(list.catalogue, {std::string(name)},
                         [&](Asterism asterism) { return limits.name_cast_by(asterism); });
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
  const SpellLimits limits(list);
  for (const Asterism asterism : members(family)) {
    const Spell* spell = list.catalogue.find(limits.name_cast_by(asterism));
    if (!spell) continue;
    purposes.add(spell->purpose);
    aims.add(spell->aim);
    elements.add(spell->element);
  }
  return {purposes.winner(1), purposes.most(), aims.winner(1), elements.winner(enough_for_an_element)};
}

}  // namespace asterism
