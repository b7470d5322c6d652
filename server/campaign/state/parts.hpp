// Which parts of the state an entry touched, so that views of the other parts need not be built again.
#pragma once

#include <cstdint>

namespace asterism {

enum class Parts : std::uint16_t {
  none = 0,
  tableau = 1U << 0U,
  standings = 1U << 1U,
  casts = 1U << 2U,
  rest = 1U << 3U,
  commerce = 1U << 4U,
  tests = 1U << 5U,
  history = 1U << 6U,
  spellbook = 1U << 7U,
  knowledge = 1U << 8U,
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
