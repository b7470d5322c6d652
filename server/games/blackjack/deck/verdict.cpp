#include "games/blackjack/deck/verdict.hpp"

#include "base/containers.hpp"

namespace asterism {
namespace {

constexpr int ace_value = 20;
constexpr int page_value = 15;
constexpr int low_ace = 1;
constexpr int high_ace = 11;
constexpr int fumble_value = 20;

/// `major` is the card, if it was one. A total on aces never is.
bool is_dire(int value, std::optional<Card> major, const Variants& variants) {
  switch (variants.critical_failure) {
    case CriticalFailure::off: return false;
    case CriticalFailure::twenty: return value == fumble_value;
    case CriticalFailure::twenty_plus: return value >= fumble_value;
    case CriticalFailure::majors: return major && contains(variants.dire_majors, *major);
  }
  return false;
}

TestOutcome outcome_of(int value, std::optional<Card> major, int target, const Variants& variants) {
  const TestOutcome plain = value <= target ? TestOutcome::success : TestOutcome::failure;
  if (variants.criticals != Criticals::exact && !major) return plain;
  if (variants.criticals == Criticals::any_major) {
    return succeeds(plain) ? TestOutcome::critical_success : TestOutcome::critical_failure;
  }
  if (value == target) return TestOutcome::critical_success;
  return is_dire(value, major, variants) ? TestOutcome::critical_failure : plain;
}

Verdict best_total(int last_value, int aces, int target, const Variants& variants) {
  const auto with_high_aces = [&](int high) {
    const int total = last_value + high * high_ace + (aces - high) * low_ace;
    return Verdict{outcome_of(total, std::nullopt, target, variants), total};
  };
  Verdict best = with_high_aces(0);
  for (int high = 1; high <= aces; ++high) {
    const Verdict other = with_high_aces(high);
    if (is_better(other, best)) best = other;
  }
  return best;
}

}  // namespace

int test_value(Card card, Numbering numbering) {
  if (card.is_major()) return card.numeral(numbering);
  if (card.rank() == rank::ace) return ace_value;
  return card.rank() < rank::page ? card.rank() : page_value + card.rank() - rank::page;
}

bool takes_another(Card card, const Variants& variants) {
  return variants.aces == Aces::blackjack && card.is_minor() && card.rank() == rank::ace;
}

Verdict judge(Card last, int aces, int target, const Variants& variants) {
  if (last == Major::fool) return {TestOutcome::success, 0};
  const int value = test_value(last, variants.numbering);
  if (aces > 0) return best_total(value, aces, target, variants);
  return {outcome_of(value, last.is_major() ? std::optional(last) : std::nullopt, target, variants), value};
}

bool is_better(Verdict one, Verdict other) {
  if (one.outcome != other.outcome) return one.outcome < other.outcome;
  return succeeds(one.outcome) ? one.value > other.value : one.value < other.value;
}

bool keeps_second(Edge edge, Verdict first, Verdict second, Card last) {
  if (edge == Edge::advantage) return is_better(second, first);
  return last == Major::fool || is_better(first, second);
}

bool beats(Verdict one, Verdict other) {
  return succeeds(one.outcome) && is_better(one, other);
}

}  // namespace asterism
