// The 14 asterisms that share a focus, a fulcrum and a suit. A family is what players can learn.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "games/magic/spells/asterism.hpp"

namespace asterism {

inline constexpr std::size_t family_size = rank::king;
inline constexpr std::size_t family_count = asterism_count / family_size;

struct Family {
  Card focus;
  Card fulcrum;
  Suit suit = Suit::swords;
  ASTERISM_SHOWN(focus, fulcrum, suit)

  static constexpr Family at(std::size_t index) {
    const Asterism ace = Asterism::at(index * family_size);
    return {ace.focus, ace.fulcrum, ace.cathexis.suit()};
  }

  constexpr Asterism with_rank(int rank) const { return {focus, fulcrum, Card(rank, suit)}; }
  /// Below `family_count`, for a well-formed family.
  constexpr std::size_t index() const { return with_rank(rank::ace).index() / family_size; }
  constexpr bool is_well_formed() const {
    return suit != Suit::majors && with_rank(rank::ace).is_well_formed();
  }

  constexpr auto operator<=>(const Family&) const = default;
};

constexpr Family family_of(Asterism asterism) {
  return {asterism.focus, asterism.fulcrum, asterism.cathexis.suit()};
}

/// From ace to king.
constexpr std::array<Asterism, family_size> members(Family family) {
  std::array<Asterism, family_size> asterisms{};
  for (int rank = rank::ace; rank <= rank::king; ++rank) asterisms[rank - 1] = family.with_rank(rank);
  return asterisms;
}

/// Of well-formed asterisms.
class AsterismSet {
 public:
  void insert(Asterism asterism);
  void insert(Family family) {
    for (const Asterism asterism : members(family)) insert(asterism);
  }
  void erase(Asterism asterism);

  bool contains(Asterism asterism) const {
    return std::binary_search(indices_.begin(), indices_.end(), asterism.index());
  }
  std::size_t size() const { return indices_.size(); }
  /// In list order.
  std::vector<Asterism> asterisms() const;
  /// How many of the family's 14 are here.
  int count_in(Family family) const {
    int count = 0;
    for (const Asterism asterism : members(family)) count += contains(asterism) ? 1 : 0;
    return count;
  }

  AsterismSet complement() const;
  AsterismSet& operator|=(const AsterismSet& other);
  bool operator==(const AsterismSet&) const = default;

  struct StoredAsterismSet {
    std::string bits;  ///< a hexadecimal digit for each four asterisms, lowest bit first; last zeros left out
    ASTERISM_STORED(bits)
  };
  StoredAsterismSet stored_form() const;
  static AsterismSet from_stored_form(const StoredAsterismSet& form);

 private:
  std::vector<std::uint16_t>
      indices_;  ///< sorted; a campaign has a dozen such sets, most of them nearly empty
};

}  // namespace asterism
