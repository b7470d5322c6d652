#include "games/magic/casting/tarot_checks.hpp"

#include "games/blackjack/deck/odds.hpp"
#include "games/blackjack/terms.hpp"
#include "games/blackjack/trials.hpp"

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

CheckResult draw_check(Decision& decision, const Character& character, const CheckTerms& terms,
                       const std::optional<TestCards>& named) {
  const TestTerms test = as_a_test(character, terms);
  Trial trial =
      new_trial(decision, TrialKind::check, is_hidden(decision.before(), test), "to master the spell");
  trial.sides.push_back({.terms = test});
  draw_side(decision, trial, 0, named);
  const Draws& draws = trial.sides.front().draws;
  return {.terms = terms,
          .cards = cards_of(draws),
          .success = succeeds(kept_of(draws).outcome),
          .faces = faces_of(draws)};
}

double chance_of_drawn_check(const StateReader& state, const Character& character, const CheckTerms& terms) {
  const TestTerms test = as_a_test(character, terms);
  const TestDeckId deck = deck_for(state, test, is_hidden(state, test));
  const Odds odds = odds_of(state.get<TestsInPlay>().deck(deck), test.test(), variants_of(state, deck));
  return odds.chance(odds.successes());
}

}  // namespace asterism
