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
  Draws draws = draw_test(deck, test, variants, by_chance(chance));
  CHECK(cards_of(draws) == TestCards(top.begin(), top.end()));
  return draws;
}

inline Verdict verdict_on(const Cards& top, const Test& test, const Variants& variants = {}) {
  TestDeck deck;
  return kept_of(draw_stacked(deck, top, test, variants)).verdict();
}

inline TestCard new_card(std::string_view id) {
  return TestCard::from_word(id).value();
}

/// The standard deck with only these left in it.
inline DeckPlan plan_of_only(const Cards& kept) {
  DeckPlan plan;
  for (const Card card : all_cards()) {
    if (!contains(kept, card)) plan.remove.push_back(card);
  }
  return plan;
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
