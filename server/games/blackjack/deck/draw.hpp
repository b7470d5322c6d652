// Drawing a test: one draw, or two with an edge.
#pragma once

#include <optional>
#include <vector>

#include "base/reflect.hpp"
#include "games/blackjack/deck/test_deck.hpp"
#include "games/blackjack/deck/verdict.hpp"

namespace asterism {

struct Test {
  int target = 0;
  std::optional<Edge> edge;
};

/// One card, or blackjack aces and the card drawn onto them.
struct Draw {
  Cards cards;
  int value = 0;
  TestOutcome outcome = TestOutcome::success;
  bool kept = true;
  ASTERISM_SHOWN(cards, value, outcome, kept)

  Verdict verdict() const { return {outcome, value}; }
  bool is_fool() const { return cards.back() == Major::fool; }
  /// The card that gives the draw its suit and its meaning: the first, unless the Fool was drawn onto it.
  Card face() const { return is_fool() ? cards.back() : cards.front(); }

  bool operator==(const Draw&) const = default;
};

/// The one or two draws of a test, in order. Exactly one is kept.
using Draws = std::vector<Draw>;

Draws draw_test(TestDeck& deck, const Test& test, const Variants& variants, Chance& chance);

const Draw& kept_of(const Draws& draws);
Cards cards_of(const Draws& draws);
bool suits_match(const Draws& draws);

/// The Fool ends a test, so he can only be its last card.
inline bool shuffled_by_fool(const Draws& draws) {
  return draws.back().is_fool();
}

}  // namespace asterism
