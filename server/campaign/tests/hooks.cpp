#include "campaign/tests/hooks.hpp"

#include "blackjack/odds.hpp"
#include "campaign/tests/terms.hpp"
#include "campaign/tests/trials.hpp"

namespace asterism {
namespace {

TestTerms as_a_test(const Character& character, const CheckTerms& check) {
  return {.character = character.id,
          .name = character.name(),
          .attribute = check.ability,
          .target = tarot_target(check),
          .edge = check.edge};
}

}  // namespace

CheckResult draw_check(Turn& turn, const Character& character, const CheckTerms& terms) {
  const TestTerms test = as_a_test(character, terms);
  Trial trial = new_trial(turn, TrialKind::check, is_hidden(turn.state(), test), "to master the spell");
  trial.sides.push_back({.terms = test});
  draw_side(turn, trial, 0);
  const Draws& draws = trial.sides.front().draws;
  return {.terms = terms, .cards = cards_of(draws), .success = succeeds(kept_of(draws).outcome)};
}

double chance_of_drawn_check(const State& state, const Character& character, const CheckTerms& terms) {
  const TestTerms test = as_a_test(character, terms);
  const TestDeck deck = state.play.tests->deck(deck_for(state, test, is_hidden(state, test)));
  const Odds odds = odds_of(deck, test.test(), state.settings().variants());
  return odds.chance(odds.successes());
}

void drop_tests_of(Turn& turn, const CharacterId& character) {
  for (const Trial& trial : turn.state().play.tests->trials) excuse_sides(turn, trial, character);
}

}  // namespace asterism
