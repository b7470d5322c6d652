// Three cards in a triangle: a focus on the left, a fulcrum on the right and a cathexis on top.
#pragma once

#include <array>
#include <compare>
#include <cstddef>

#include "base/reflect.hpp"
#include "cards/card.hpp"

namespace asterism {

ASTERISM_ENUM(Corner, focus, fulcrum, cathexis)

inline constexpr std::array all_corners{Corner::focus, Corner::fulcrum, Corner::cathexis};
inline constexpr std::size_t focus_count = 10;
inline constexpr std::size_t fulcrum_count = major_count - focus_count;
inline constexpr std::size_t asterism_count = focus_count * fulcrum_count * minor_count;

/// The one corner where a card belongs.
constexpr Corner corner_of(Card card) {
  if (card.is_minor()) return Corner::cathexis;
  return card.index() < focus_count ? Corner::focus : Corner::fulcrum;
}

struct Asterism {
  Card focus;
  Card fulcrum;
  Card cathexis;
  ASTERISM_SHOWN(focus, fulcrum, cathexis)

  /// The 14 ranks of a family (one focus, fulcrum and suit) have consecutive indices.
  static constexpr Asterism at(std::size_t index) {
    return {Card(index / minor_count / fulcrum_count),
            Card(focus_count + index / minor_count % fulcrum_count), Card(major_count + index % minor_count)};
  }

  /// Below `asterism_count`, for a well-formed asterism.
  constexpr std::size_t index() const {
    return (focus.index() * fulcrum_count + fulcrum.index() - focus_count) * minor_count + cathexis.index() -
           major_count;
  }

  /// Three cards that came from outside may be in the wrong corners.
  constexpr bool is_well_formed() const {
    return corner_of(focus) == Corner::focus && corner_of(fulcrum) == Corner::fulcrum && cathexis.is_minor();
  }

  constexpr Card operator[](Corner corner) const {
    return std::array{focus, fulcrum, cathexis}[static_cast<std::size_t>(corner)];
  }

  constexpr auto operator<=>(const Asterism&) const = default;
};

}  // namespace asterism
