// The spells that the generator may use, and how well each suits a place in the list.
#pragma once

#include <array>
#include <bitset>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "games/magic/spells/omens.hpp"

namespace asterism {

struct Candidate {
  const Spell* spell;
  int level;
  std::bitset<focus_count> traditions;  ///< by the focus's index
  int uses = 0;                         ///< entries that hold it so far
};

struct Weighted {
  Candidate* candidate;
  double weight;
};

/// It points into the list's catalogue, and must not outlive it.
class SpellPool {
 public:
  /// Every spell that has a level and is not banned. Refuses if there is none.
  explicit SpellPool(const SpellList& list);

  std::span<Candidate> all() { return candidates_; }
  /// Or null.
  Candidate* find(std::string_view name);

  /// The spells worth weighing for a family. Those with its aim, if there are any.
  std::vector<Weighted> shortlist(const FamilyTheme& theme, Card focus);
  /// One of a shortlist that is not empty, near the rank's level.
  Weighted& draw(std::span<Weighted> shortlist, int rank, Chance& chance);
  /// How well a spell suits one asterism; only its size against another's means anything.
  double fitness(const Candidate& candidate, const FamilyTheme& theme, Asterism asterism) const;

 private:
  std::vector<Candidate> candidates_;
  std::map<std::string, std::size_t> by_key_;
  std::array<std::array<double, highest_spell_level + 1>, family_size> level_weights_{};
  std::vector<double> running_totals_;
};

}  // namespace asterism
