#include <algorithm>
#include <cstdlib>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "campaign/state/play.hpp"
#include "campaign/tests/events.hpp"

namespace asterism {
namespace {

/// Beyond any score with any modifier.
constexpr int largest_target = 100;

void check_side(const Side& side, const Trial& trial, const Play& play) {
  const bool has_drawn = side.stage == SideStage::choosing || side.stage == SideStage::done;
  const auto is_blank = [](const Draw& draw) { return draw.cards.empty(); };
  require(side.draws.empty() != has_drawn && find_where(side.draws, is_blank) == nullptr, Code::damaged,
          "A test's cards do not fit its stage.");
  const auto is_small = [](long number) { return std::labs(number) <= largest_target; };
  require(is_small(side.terms.target) && is_small(side.terms.modifier), Code::damaged,
          "A test has an impossible target.");
  if (!side.is_open() || !side.terms.character) return;
  const Standing* standing = find_in(play.standings, *side.terms.character);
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

Parts apply(Play& play, const TestCardsTaken& event) {
  Cards& out = play.tests.edit().decks[event.deck].out;
  out.insert(out.end(), event.cards.begin(), event.cards.end());
  require(out.size() < deck_size, Code::damaged, "More cards are drawn than a test deck holds.");
  return Parts::tests;
}

Parts apply(Play& play, const TestDeckRenewed& event) {
  play.tests.edit().decks.erase(event.deck);
  return Parts::tests;
}

Parts apply(Play& play, const TrialPut& event) {
  put_by_id(play.tests.edit().trials, event.trial);
  return Parts::tests;
}

Parts apply(Play& play, const TrialErased& event) {
  erase_by_id(play.tests.edit().trials, event.trial);
  return Parts::tests;
}

void check_tests(const Play& play) {
  for (const auto& [id, deck] : play.tests->decks) {
    require(deck.is_sound(), Code::damaged, "A test deck has a card out twice, or has lost its Fool.");
  }
  for (const Trial& trial : play.tests->trials) {
    const auto is_excused = [](const Side& side) { return side.stage == SideStage::excused; };
    const bool has_both = trial.sides.size() == 2 && find_where(trial.sides, is_excused) == nullptr;
    require(trial.kind == TrialKind::contest ? has_both : !trial.sides.empty(), Code::damaged,
            "A test lacks a side.");
    for (const Side& side : trial.sides) check_side(side, trial, play);
  }
}

}  // namespace asterism
