// The exact odds of a test, counted over every order in which the cards left could come.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "games/blackjack/deck/draw.hpp"

namespace asterism {

/// Each count is a number of equally likely ways, out of `ways`. None looks past a redraw. They are whole
/// numbers, which only a large deck with many aces takes past the 16 digits that a double holds.
struct Odds {
  double ways = 0;
  std::array<double, all_names<TestOutcome>().size()> outcomes{};
  double suit_matches = 0;
  double wins = 0;  ///< against the rival, if there is one

  double of(TestOutcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
  double successes() const { return of(TestOutcome::critical_success) + of(TestOutcome::success); }
  double chance(double count) const { return std::min(count / ways, 1.0); }

  bool operator==(const Odds&) const = default;
};

/// `rival` is what the other side of a contest has already drawn.
Odds odds_of(const TestDeck& deck, const Test& test, const Variants& variants,
             std::optional<Verdict> rival = std::nullopt);

/// The chance of rolling the target or under on a d20, with the same edge and floor.
double d20_chance(const Test& test);

}  // namespace asterism
