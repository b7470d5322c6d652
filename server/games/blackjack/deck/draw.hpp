// Drawing a test: one draw, or two with an edge.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/reflect.hpp"
#include "cards/chance.hpp"
#include "games/blackjack/deck/test_deck.hpp"
#include "games/blackjack/deck/verdict.hpp"

namespace asterism {

/// One card, or blackjack aces and the card drawn onto them.
struct Draw {
  TestCards cards;
  int value = 0;
  TestOutcome outcome = TestOutcome::success;
  bool kept = true;
  std::optional<CardFaces> faces;  ///< of those that were not as printed
  std::optional<bool> ran_out;     ///< it took the last card of a deck with no Fool, which was shuffled
  ASTERISM_SHOWN(cards, value, outcome, kept, faces, ran_out)

  Verdict verdict() const { return {outcome, value}; }
  /// Null for a card that was as printed.
  const CardFace* face_of(const TestCard& card) const;
  bool is_fool() const;
  /// The card that gives the draw its suit and its meaning: the first, unless a Fool was drawn onto it.
  const TestCard& face() const { return is_fool() ? cards.back() : cards.front(); }
  std::string_view suit() const;

  bool operator==(const Draw&) const = default;
};

/// The one or two draws of a test, in order. Exactly one is kept.
using Draws = std::vector<Draw>;

/// Says which of the cards left comes next.
using TurnCard = std::function<TestCard(const DeckCards& left)>;
TurnCard by_chance(Chance& chance);

/// The cards stay out, until a Fool shuffles them all in. A deck with no Fool is shuffled when it runs out,
/// but for the cards of a test that needs more.
Draws draw_test(TestDeck& deck, const Test& test, const Variants& variants, const TurnCard& turn);

const Draw& kept_of(const Draws& draws);
TestCards cards_of(const Draws& draws);
std::optional<CardFaces> faces_of(const Draws& draws);
bool suits_match(const Draws& draws);
bool ran_out(const Draws& draws);

/// A Fool ends a test, so he can only be its last card.
inline bool shuffled_by_fool(const Draws& draws) {
  return draws.back().is_fool();
}

}  // namespace asterism
