// Which asterisms a cell, a row or a sheet speaks of. Every layout comes down to narrowing one of these.
#pragma once

#include <bitset>
#include <cstddef>
#include <string>
#include <vector>

#include "games/magic/spells/asterism.hpp"

namespace asterism::spreadsheets {

/// A set of the four things that together pick an asterism.
using Facets = unsigned;
namespace facet {
inline constexpr Facets none = 0;
inline constexpr Facets focus = 1;
inline constexpr Facets fulcrum = 2;
inline constexpr Facets suit = 4;
inline constexpr Facets rank = 8;
inline constexpr Facets majors = focus | fulcrum;
inline constexpr Facets cathexis = suit | rank;
inline constexpr Facets all = majors | cathexis;
}  // namespace facet

/// "focus", "cathexis", "fulcrum and suit".
std::string name_of_facets(Facets facets);
int corners_in(Facets facets);

using CardSet = std::bitset<deck_size>;

struct Coverage {
  /// Every asterism made of these cards is covered.
  CardSet cards = CardSet().set();
  Facets named = facet::none;
  /// Facets that need not be named, as the suit in "any King".
  Facets open = facet::none;

  /// Covers what both cover.
  Coverage& operator&=(const Coverage& other);

  /// Adds `choice` to the cards already chosen for `corner`, or makes it the first.
  void choose(Corner corner, const CardSet& choice, Facets facets);

  Facets missing() const { return facet::all & ~(named | open); }
  std::size_t size() const;
  std::vector<Asterism> asterisms() const;
};

}  // namespace asterism::spreadsheets
