// Judging one draw against a target, and one draw against another.
#pragma once

#include <optional>

#include "base/reflect.hpp"
#include "cards/card.hpp"
#include "cards/edge.hpp"
#include "games/blackjack/deck/variants.hpp"

namespace asterism {

/// From best to worst.
ASTERISM_ENUM(TestOutcome, critical_success, success, failure, critical_failure)

constexpr bool succeeds(TestOutcome outcome) {
  return outcome <= TestOutcome::success;
}

struct Test {
  int target = 0;
  std::optional<Edge> edge;
  std::optional<int> floor;  ///< a value at or under it fails, unless it is the target

  bool is_passed_by(int value) const {
    return value == target || (value < target && value > floor.value_or(-1));
  }
};

struct Verdict {
  TestOutcome outcome = TestOutcome::success;
  int value = 0;
  bool operator==(const Verdict&) const = default;
};

/// Judges `last`, drawn onto a number of blackjack `aces`, which is usually none.
Verdict judge(const DeckCard& last, int aces, const Test& test, const Variants& variants);

/// By outcome; then the higher of two successes, or the lower of two failures.
bool is_better(Verdict one, Verdict other);

/// Which of an edge's two draws counts.
bool keeps_second(Edge edge, Verdict first, Verdict second, bool second_is_fool);

/// Only a success wins a contest. If neither side beats the other, they tie or have both failed.
bool beats(Verdict one, Verdict other);

}  // namespace asterism
