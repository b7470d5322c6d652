#include "games/blackjack/deck/verdict.hpp"

#include "base/containers.hpp"

namespace asterism {
namespace {

constexpr int low_ace = 1;
constexpr int high_ace = 11;
constexpr int fumble_value = 20;

/// `major` is the card, if it was one. A total on aces never is.
bool is_dire(int value, const TestCard* major, const Variants& variants) {
  switch (variants.critical_failure) {
    case CriticalFailure::off: return false;
    case CriticalFailure::twenty: return value == fumble_value;
    case CriticalFailure::twenty_plus: return value >= fumble_value;
    case CriticalFailure::majors: return major != nullptr && contains(variants.dire_majors, *major);
  }
  return false;
}

TestOutcome outcome_of(int value, const TestCard* major, const Test& test, const Variants& variants) {
  const TestOutcome plain = test.is_passed_by(value) ? TestOutcome::success : TestOutcome::failure;
  if (variants.criticals != Criticals::exact && major == nullptr) return plain;
  if (variants.criticals == Criticals::any_major) {
    return succeeds(plain) ? TestOutcome::critical_success : TestOutcome::critical_failure;
  }
  if (value == test.target) return TestOutcome::critical_success;
  return is_dire(value, major, variants) ? TestOutcome::critical_failure : plain;
}

Verdict best_total(int last_value, int aces, const Test& test, const Variants& variants) {
  const auto with_high_aces = [&](int high) {
    const int total = last_value + high * high_ace + (aces - high) * low_ace;
    return Verdict{outcome_of(total, nullptr, test, variants), total};
  };
  Verdict best = with_high_aces(0);
  for (int high = 1; high <= aces; ++high) {
    const Verdict other = with_high_aces(high);
    if (is_better(other, best)) best = other;
  }
  return best;
}

}  // namespace

Verdict judge(const DeckCard& last, int aces, const Test& test, const Variants& variants) {
  if (last.fool) return {TestOutcome::success, 0};
  if (aces > 0) return best_total(last.value, aces, test, variants);
  return {outcome_of(last.value, last.is_major() ? &last.id : nullptr, test, variants), last.value};
}

bool is_better(Verdict one, Verdict other) {
  if (one.outcome != other.outcome) return one.outcome < other.outcome;
  return succeeds(one.outcome) ? one.value > other.value : one.value < other.value;
}

bool keeps_second(Edge edge, Verdict first, Verdict second, bool second_is_fool) {
  if (edge == Edge::advantage) return is_better(second, first);
  return second_is_fool || is_better(first, second);
}

bool beats(Verdict one, Verdict other) {
  return succeeds(one.outcome) && is_better(one, other);
}

}  // namespace asterism
