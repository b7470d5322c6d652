// The exact odds of a test, counted over every order in which the cards left could come.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/blackjack/deck/draw.hpp"

namespace asterism {

/// Each count is a number of equally likely ways, out of `ways`. None looks past a redraw.
struct Odds {
  std::int64_t ways = 0;
  std::array<std::int64_t, all_names<TestOutcome>().size()> outcomes{};
  std::int64_t suit_matches = 0;
  std::int64_t wins = 0;  ///< against the rival, if there is one

  std::int64_t of(TestOutcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
  std::int64_t successes() const { return of(TestOutcome::critical_success) + of(TestOutcome::success); }
  double chance(std::int64_t count) const { return static_cast<double>(count) / static_cast<double>(ways); }

  bool operator==(const Odds&) const = default;
};

/// `rival` is what the other side of a contest has already drawn.
Odds odds_of(const TestDeck& deck, const Test& test, const Variants& variants,
             std::optional<Verdict> rival = std::nullopt);

/// The chance of rolling the target or under on a d20, with the same edge.
double d20_chance(const Test& test);

}  // namespace asterism
