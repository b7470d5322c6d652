#pragma once

#include <doctest/doctest.h>

#include "games/blackjack/deck/draw.hpp"
#include "support/seeded_chance.hpp"

namespace asterism {

inline Variants blackjack_aces() {
  Variants variants;
  variants.aces = Aces::blackjack;
  return variants;
}

/// Draws a test from a deck with `top` on top, and checks that it turned just those cards.
inline Draws draw_stacked(TestDeck& deck, const Cards& top, const Test& test, const Variants& variants = {}) {
  SeededChance chance;
  chance.next_cards.assign(top.begin(), top.end());
  Draws draws = draw_test(deck, test, variants, chance);
  CHECK(cards_of(draws) == top);
  return draws;
}

inline Verdict verdict_on(const Cards& top, const Test& test, const Variants& variants = {}) {
  TestDeck deck;
  return kept_of(draw_stacked(deck, top, test, variants)).verdict();
}

inline Test against(int target) {
  return {target, std::nullopt};
}

constexpr Card cups(int rank) {
  return {rank, Suit::cups};
}
constexpr Card wands(int rank) {
  return {rank, Suit::wands};
}
constexpr Card ace_of(Suit suit) {
  return {rank::ace, suit};
}

constexpr Verdict critical(int value) {
  return {TestOutcome::critical_success, value};
}
constexpr Verdict success(int value) {
  return {TestOutcome::success, value};
}
constexpr Verdict failure(int value) {
  return {TestOutcome::failure, value};
}
constexpr Verdict fumble(int value) {
  return {TestOutcome::critical_failure, value};
}

}  // namespace asterism
