// Which parts of the state an entry touched, so that views of the other parts need not be built again.
#pragma once

#include <cstdint>

namespace asterism {

enum class Parts : std::uint16_t {
  none = 0,
  hands = 1U << 0U,
  decks = 1U << 1U,
  hit_dice = 1U << 2U,
  refills = 1U << 3U,
  goods = 1U << 4U,
  casts = 1U << 5U,
  rest = 1U << 6U,
  commerce = 1U << 7U,
  tests = 1U << 8U,
  history = 1U << 9U,
  spellbook = 1U << 10U,
  knowledge = 1U << 11U,
  /// The roster, the settings and who is hidden bear on every view.
  all = 0xFFFF,
};

constexpr Parts operator|(Parts left, Parts right) {
  return static_cast<Parts>(static_cast<unsigned>(left) | static_cast<unsigned>(right));
}

constexpr bool overlap(Parts left, Parts right) {
  return (static_cast<unsigned>(left) & static_cast<unsigned>(right)) != 0;
}

}  // namespace asterism
