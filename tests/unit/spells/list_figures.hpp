// Measures a list from its entries alone, knowing nothing of how it was made.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include "base/containers.hpp"
#include "games/magic/spells/spell_list.hpp"

namespace asterism {

class ListFigures {
 public:
  explicit ListFigures(const SpellList& list) {
    for (std::size_t index = 0; index < asterism_count; ++index) {
      spells_.push_back(list.catalogue.find(list.entries.spell_at(Asterism::at(index))));
    }
  }

  /// The share of entries for which `holds(asterism, spell)`.
  template <class Predicate>
  double share(Predicate holds) const {
    double count = 0;
    for (std::size_t index = 0; index < asterism_count; ++index) {
      if (holds(Asterism::at(index), *spells_[index])) ++count;
    }
    return count / asterism_count;
  }

  double share_of_levels(int lowest, int highest) const {
    return share(
        [&](Asterism, const Spell& spell) { return spell.level >= lowest && spell.level <= highest; });
  }

  double share_of_class(Card focus, const std::string& name) const {
    return focus_count * share([&](Asterism asterism, const Spell& spell) {
             return asterism.focus == focus && contains(spell.classes, name);
           });
  }

  /// How often two entries of one family agree.
  template <class Trait>
  double family_agreement(Trait Spell::*trait) const {
    return agreeing_pairs(trait, family_count) / (family_count * pairs_in(family_size));
  }

  /// How often two entries agree that share a fulcrum and a suit, but not a focus.
  template <class Trait>
  double kin_agreement(Trait Spell::*trait) const {
    const std::size_t groups = family_count / focus_count;
    return (agreeing_pairs(trait, groups) - agreeing_pairs(trait, family_count)) /
           (groups * pairs_in(family_size * focus_count) - family_count * pairs_in(family_size));
  }

  /// Spearman's, with ties given their mean place.
  double rank_correlation() const {
    std::vector<int> ranks;
    std::vector<int> levels;
    for (std::size_t index = 0; index < asterism_count; ++index) {
      ranks.push_back(Asterism::at(index).cathexis.rank());
      levels.push_back(spells_[index]->level.value_or(0));
    }
    const std::vector<double> one = centred_places(ranks);
    const std::vector<double> other = centred_places(levels);
    return dot(one, other) / std::sqrt(dot(one, one) * dot(other, other));
  }

  std::map<std::string, int> uses() const {
    std::map<std::string, int> counts;
    for (const Spell* spell : spells_) ++counts[spell->name];
    return counts;
  }

  int most_uses() const {
    int most = 0;
    for (const auto& [name, count] : uses()) most = std::max(most, count);
    return most;
  }

  double difference_from(const ListFigures& other) const {
    return share(
        [&](Asterism asterism, const Spell& spell) { return &spell != other.spells_[asterism.index()]; });
  }

 private:
  static double pairs_in(std::size_t count) { return static_cast<double>(count * (count - 1)) / 2; }

  /// Families whose indices are equal modulo `groups` are counted together.
  template <class Trait>
  double agreeing_pairs(Trait Spell::*trait, std::size_t groups) const {
    std::vector<std::map<Trait, int>> seen(groups);
    double pairs = 0;
    for (std::size_t index = 0; index < asterism_count; ++index) {
      pairs += seen[index / family_size % groups][spells_[index]->*trait]++;
    }
    return pairs;
  }

  static std::vector<double> centred_places(const std::vector<int>& values) {
    std::array<double, rank::king + 1> counts{};
    for (const int value : values) ++counts[value];
    std::array<double, rank::king + 1> places{};
    double before = -static_cast<double>(values.size()) / 2;
    for (std::size_t value = 0; value < counts.size(); ++value) {
      places[value] = before + counts[value] / 2;
      before += counts[value];
    }
    std::vector<double> centred;
    centred.reserve(values.size());
    for (const int value : values) centred.push_back(places[value]);
    return centred;
  }

  static double dot(const std::vector<double>& one, const std::vector<double>& other) {
    double sum = 0;
    for (std::size_t index = 0; index < one.size(); ++index) sum += one[index] * other[index];
    return sum;
  }

  std::vector<const Spell*> spells_;
};

inline const std::map<std::string, Card> innate_arcana{
    {"bard", Major::lovers},     {"cleric", Major::high_priestess}, {"druid", Major::hermit},
    {"paladin", Major::justice}, {"ranger", Major::chariot},        {"sorcerer", Major::fool},
    {"warlock", Major::emperor}, {"wizard", Major::magician}};

}  // namespace asterism
