#include <algorithm>
#include <cstdlib>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "games/blackjack/state.hpp"

namespace asterism {
namespace {

/// Beyond any score with any modifier.
constexpr int largest_target = 100;

void check_side(const Side& side, const Trial& trial, StandingsOf<Visibility> in_play) {
  const bool has_drawn = side.stage == SideStage::choosing || side.stage == SideStage::done;
  const auto is_blank = [](const Draw& draw) { return draw.cards.empty(); };
  require(side.draws.empty() != has_drawn && find_where(side.draws, is_blank) == nullptr, Code::damaged,
          "A test's cards do not fit its stage.");
  const auto is_small = [](long number) { return std::labs(number) <= largest_target; };
  require(is_small(side.terms.target) && is_small(side.terms.modifier), Code::damaged,
          "A test has an impossible target.");
  if (!side.is_open() || !side.terms.character) return;
  const Visibility* standing = in_play.find(*side.terms.character);
  require(standing != nullptr && (trial.secret || !standing->hidden), Code::damaged,
          "A test waits for a character who is not there.");
}

}  // namespace

bool Trial::is_open() const {
  return std::any_of(sides.begin(), sides.end(), [](const Side& side) { return side.is_open(); });
}

std::optional<int> Trial::winner() const {
  if (kind != TrialKind::contest || is_open()) return std::nullopt;
  const Verdict first = kept_of(sides.front().draws).verdict();
  const Verdict second = kept_of(sides.back().draws).verdict();
  if (beats(first, second)) return 0;
  if (beats(second, first)) return 1;
  return std::nullopt;
}

TestDeck TestsInPlay::deck(const TestDeckId& id) const {
  const TestDeck* found = find_in(decks, id);
  return found != nullptr ? *found : TestDeck{};
}

void TestCardsTaken::apply_to(TestsInPlay& tests) const {
  TestCards& out = tests.decks[deck].out;
  out.insert(out.end(), cards.begin(), cards.end());
  require(out.size() < limits::deck_cards, Code::damaged, "More cards are drawn than a test deck holds.");
}

void TestDeckRenewed::apply_to(TestsInPlay& tests) const {
  tests.decks.erase(deck);
}

void TrialPut::apply_to(TestsInPlay& tests) const {
  tests.trials.put(trial);
}

void TrialErased::apply_to(TestsInPlay& tests) const {
  tests.trials.erase(trial);
}

void check_tests(const TestsInPlay& tests, StandingsOf<Visibility> in_play) {
  for (const Trial& trial : tests.trials) {
    const auto is_excused = [](const Side& side) { return side.stage == SideStage::excused; };
    const bool has_both = trial.sides.size() == 2 && find_where(trial.sides, is_excused) == nullptr;
    require(trial.kind == TrialKind::contest ? has_both : !trial.sides.empty(), Code::damaged,
            "A test lacks a side.");
    for (const Side& side : trial.sides) check_side(side, trial, in_play);
  }
}

}  // namespace asterism
