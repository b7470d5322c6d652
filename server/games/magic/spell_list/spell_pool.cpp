#include "games/magic/spell_list/spell_pool.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "base/containers.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

// What a spell's weight is multiplied by when it misses.
constexpr double wrong_aim = 1e-4;
constexpr double wrong_purpose = 0.002;
constexpr double wrong_element = 0.15;
constexpr double wrong_class = 0.01;
constexpr double wrong_school = 0.2;
constexpr double last_resort = 1e-12;

/// A spell's weight halves once it has this many entries, which spreads the catalogue over the list.
constexpr double usual_uses = 20;
/// A little under 2% of the list, to leave room for surprises.
constexpr int most_uses = 120;
/// In levels: how far a spell usually is from the level that its rank aims for.
constexpr double level_spread = 0.8;

double theme_weight(const Candidate& candidate, const FamilyTheme& theme, Card focus, bool has_class) {
  const Spell& spell = *candidate.spell;
  const double outside_tradition = has_class ? wrong_class : wrong_school;
  return (spell.purpose == theme.purpose ? 1 : wrong_purpose) *
         (spell.element == theme.element ? 1 : wrong_element) *
         (candidate.traditions[focus.index()] ? 1 : outside_tradition);
}

bool has_class(Card focus) {
  return !tradition_of(focus).class_name.empty();
}

Candidate candidate_for(const Spell& spell) {
  Candidate candidate{&spell, spell.level.value_or(0)};
  for (std::size_t focus = 0; focus < focus_count; ++focus) {
    candidate.traditions[focus] = tradition_of(Card(focus)).includes(spell);
  }
  return candidate;
}

}  // namespace

SpellPool::SpellPool(const SpellList& list) {
  std::set<std::string> banned;
  for (const std::string& name : list.tuning.banned) banned.insert(list.catalogue.identity_of(name));
  for (const Spell* spell : list.tuning.own_spells_only ? list.catalogue.own() : list.catalogue.all()) {
    const std::string key = spell_key(spell->name);
    if (!spell->level || banned.contains(list.catalogue.identity_of(spell->name))) continue;
    by_key_[key] = candidates_.size();
    candidates_.push_back(candidate_for(*spell));
  }
  require(!candidates_.empty(), Code::illegal_move,
          "There is no spell to make a list from. A spell needs a level, and must not be banned.");

  for (std::size_t rank = 0; rank < family_size; ++rank) {
    for (int level = 0; level <= highest_spell_level; ++level) {
      const double miss = (level - temperament_of(list.tuning.temper).rank_level[rank]) / level_spread;
      level_weights_[rank][level] = std::exp(-miss * miss / 2);
    }
  }
  // An ace is of level 1 at most, so that the lowest level cap still has a spell to step down to.
  for (int level = 2; level <= highest_spell_level; ++level) level_weights_[0][level] *= last_resort;
}

Candidate* SpellPool::find(std::string_view name) {
  const std::size_t* place = find_in(by_key_, spell_key(name));
  return place ? &candidates_[*place] : nullptr;
}

std::vector<Weighted> SpellPool::shortlist(const FamilyTheme& theme, Card focus) {
  const auto shares_aim = [&](const Candidate& candidate) {
    return candidate.spell->aim.value_or(Aim::neither) == theme.aim;
  };
  const bool takes_any = !find_where(candidates_, shares_aim);
  const bool is_of_a_class = has_class(focus);
  std::vector<Weighted> weighted;
  weighted.reserve(candidates_.size());
  for (Candidate& candidate : candidates_) {
    if (!takes_any && !shares_aim(candidate)) continue;
    const double wear = candidate.uses / usual_uses;
    const double weight = theme_weight(candidate, theme, focus, is_of_a_class) / (1 + wear * wear);
    weighted.push_back({&candidate, weight});
  }
  return weighted;
}

Weighted& SpellPool::draw(std::span<Weighted> shortlist, int rank, Chance& chance) {
  const double* level_weights = level_weights_[rank - 1].data();
  running_totals_.resize(shortlist.size());
  double* running = running_totals_.data();
  double total = 0;
  for (const Weighted& option : shortlist) {
    const Candidate& candidate = *option.candidate;
    total += option.weight * level_weights[candidate.level] * (candidate.uses < most_uses ? 1 : last_resort);
    *running++ = total;
  }
  constexpr std::uint32_t steps = 1U << 30U;
  const double point = total * chance.below(steps) / steps;
  const auto reached = std::upper_bound(running_totals_.begin(), running_totals_.end() - 1, point);
  return shortlist[reached - running_totals_.begin()];
}

double SpellPool::fitness(const Candidate& candidate, const FamilyTheme& theme, Asterism asterism) const {
  return (candidate.spell->aim.value_or(Aim::neither) == theme.aim ? 1 : wrong_aim) *
         theme_weight(candidate, theme, asterism.focus, has_class(asterism.focus)) *
         level_weights_[asterism.cathexis.rank() - 1][candidate.level];
}

}  // namespace asterism
