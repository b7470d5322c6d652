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

struct Verdict {
  TestOutcome outcome = TestOutcome::success;
  int value = 0;
  bool operator==(const Verdict&) const = default;
};

/// Aces are 20, courts 15 to 18, and every other card is its number.
int test_value(Card card, Numbering numbering);

/// A blackjack ace is no draw by itself: another card is drawn onto it.
bool takes_another(Card card, const Variants& variants);

/// Judges `last`, drawn onto a number of blackjack `aces`, which is usually none.
Verdict judge(Card last, int aces, int target, const Variants& variants);

/// By outcome; then the higher of two successes, or the lower of two failures.
bool is_better(Verdict one, Verdict other);

/// Which of an edge's two draws counts. `last` is the card that ended the second.
bool keeps_second(Edge edge, Verdict first, Verdict second, Card last);

/// Only a success wins a contest. If neither side beats the other, they tie or have both failed.
bool beats(Verdict one, Verdict other);

}  // namespace asterism
