#include "games/blackjack/view.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "games/blackjack/deck/odds.hpp"
#include "games/blackjack/plans.hpp"
#include "games/blackjack/reading.hpp"
#include "games/blackjack/terms.hpp"

namespace asterism {
namespace {

/// One more than the World, the highest standard card.
constexpr int highest_charted = 22;

TrialView trial_view(const Trial& trial, const BlackjackSettings& settings) {
  TrialView view{trial.id, trial.kind, trial.secret, trial.is_open(), trial.reason, {}, trial.winner()};
  for (const Side& side : trial.sides) {
    view.sides.push_back({.terms = side.terms, .stage = side.stage});
    if (!side.draws.empty()) view.sides.back().result = result_of(side, settings);
  }
  return view;
}

TestDeckView deck_view(const StateReader& state, const TestDeckId& id) {
  TestDeck deck = state.get<TestsInPlay>().deck(id);
  return {id, state.get<DeckPlans>().of(id).size() - deck.out.size(), std::move(deck.out)};
}

TestOdds odds_view(const Odds& odds, const Test& test, const StateReader& state) {
  TestOdds view{.target = test.target,
                .edge = test.edge,
                .success = odds.chance(odds.successes()),
                .critical_success = odds.chance(odds.of(TestOutcome::critical_success)),
                .critical_failure = odds.chance(odds.of(TestOutcome::critical_failure)),
                .d20 = d20_chance(test),
                .floor = test.floor};
  if (test.edge && state.get<BlackjackSettings>().suit_match != SuitMatch::off)
    view.suits_match = odds.chance(odds.suit_matches);
  return view;
}

TestOdds odds_now(const StateReader& state, const TestTerms& terms, bool secret,
                  std::optional<Verdict> rival = std::nullopt) {
  const TestDeckId deck = deck_for(state, terms, secret);
  const Odds odds =
      odds_of(state.get<TestsInPlay>().deck(deck), terms.test(), variants_of(state, deck), rival);
  TestOdds view = odds_view(odds, terms.test(), state);
  if (rival) view.win = odds.chance(odds.wins);
  return view;
}

std::optional<Verdict> rival_of(const Trial& trial, int side) {
  const Side& first = trial.sides.front();
  if (trial.kind != TrialKind::contest || side == 0 || first.stage != SideStage::done) return std::nullopt;
  return kept_of(first.draws).verdict();
}

/// Once another has ended, a lone test stays only before whoever plays the one who drew it.
bool has_made_way(const Viewer& viewer, const SharedList<Trial>& on_table,
                  SharedList<Trial>::const_iterator place) {
  const Trial& trial = *place;
  const auto follows_it = [&](const Trial& other) {
    return other.secret == trial.secret && !other.is_open();
  };
  if (trial.kind > TrialKind::check || trial.is_open() || std::none_of(place + 1, on_table.end(), follows_it))
    return false;
  const std::optional<CharacterId>& drawer = trial.sides.front().terms.character;
  return !drawer || !viewer.plays(*drawer);
}

}  // namespace

std::vector<TrialView> trials_view(const Viewer& viewer) {
  const StateReader& state = viewer.state();
  std::vector<TrialView> trials;
  const SharedList<Trial>& on_table = state.get<TestsInPlay>().trials;
  for (auto trial = on_table.begin(); trial != on_table.end(); ++trial) {
    if ((viewer.is_dm() || !trial->secret) && !has_made_way(viewer, on_table, trial))
      trials.push_back(trial_view(*trial, state.get<BlackjackSettings>()));
  }
  return trials;
}

std::vector<TestDeckView> test_decks_view(const Viewer& viewer) {
  const StateReader& state = viewer.state();
  std::vector<TestDeckView> decks;
  for (const TestDeckId& id : open_test_decks(state)) decks.push_back(deck_view(state, id));
  if (viewer.is_dm()) decks.push_back(deck_view(state, secret_test_deck()));
  return decks;
}

std::vector<DeckPlanView> deck_plans_view(const Viewer& viewer) {
  std::vector<DeckPlanView> plans;
  for (const auto& [id, plan] : viewer.state().get<DeckPlans>().plans) {
    if (id == table_test_deck() || contains(open_test_decks(viewer.state()), id)) plans.push_back({id, plan});
  }
  return plans;
}

Triggers triggers_view(const Viewer& viewer) {
  Triggers kept;
  for (const Trigger& trigger : viewer.state().get<Triggers>()) {
    if (viewer.keeps(trigger.character)) kept.push_back(trigger);
  }
  return kept;
}

OddsTable answer(const Viewer& viewer, const DocumentStore& /*documents*/, const OddsQuery& query) {
  const StateReader& state = viewer.state();
  const bool secret = checked_secret(viewer.seat(), query.secret);
  require(query.tests.size() <= limits::characters, Code::limit_reached, "Ask for the odds of ",
          limits::characters, " tests at most.");
  OddsTable table;
  for (const TestRequest& request : query.tests) {
    const TestTerms terms = terms_of(viewer, request);
    table.odds.push_back(odds_now(state, terms, secret || is_hidden(state, terms)));
  }
  return table;
}

TestOdds answer(const Viewer& viewer, const DocumentStore& /*documents*/, const SideOddsQuery& query) {
  const StateReader& state = viewer.state();
  const Trial& trial = trial_on_table(viewer, query.trial);
  const Side& side = side_of(trial, query.side);
  require(side.is_open(), Code::wrong_stage, side.terms.name, " has no more to draw.");
  const TestTerms terms = adjusted(side.terms, query.modifier, query.edge);
  return odds_now(state, terms, trial.secret, rival_of(trial, query.side));
}

OddsTable answer(const Viewer& viewer, const DocumentStore& /*documents*/, const OddsChartQuery& query) {
  Variants variants = variants_of(viewer.state(), deck_of_seat(viewer.state(), viewer.seat().id));
  const DeckPlan plan = query.deck ? checked_plan(*query.deck) : *variants.plan;
  variants.plan = &plan;
  int highest = highest_charted;
  for (const DeckCard& card : cards_in(plan, variants.numbering)) highest = std::max(highest, card.value + 1);
  OddsTable table;
  for (int target = 0; target <= highest; ++target) {
    const Test test{target, query.edge};
    table.odds.push_back(odds_view(odds_of({}, test, variants), test, viewer.state()));
  }
  return table;
}

}  // namespace asterism
