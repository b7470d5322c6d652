// What a seat sees of Tarot Blackjack: the tests on the table, the cards that are out, and the odds.
#pragma once

#include <optional>
#include <vector>

#include "games/blackjack/commands.hpp"
#include "games/blackjack/triggers.hpp"
#include "table/core/documents.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

struct SideView {
  TestTerms terms;
  SideStage stage = SideStage::ready;
  std::optional<TestResult> result;
  ASTERISM_SHOWN(terms, stage, result)
};

struct TrialView {
  TrialId id;
  TrialKind kind = TrialKind::test;
  bool secret = false;
  bool open = false;
  std::optional<std::string> reason;
  std::vector<SideView> sides;
  std::optional<int> winner;
  ASTERISM_SHOWN(id, kind, secret, open, reason, sides, winner)
};

struct TestDeckView {
  TestDeckId id;
  std::size_t left = 0;
  TestCards out;  ///< in the order drawn
  ASTERISM_SHOWN(id, left, out)
};

struct DeckPlanView {
  TestDeckId id;
  DeckPlan plan;
  ASTERISM_SHOWN(id, plan)
};

/// Oldest first.
std::vector<TrialView> trials_view(const Viewer& viewer);
std::vector<TestDeckView> test_decks_view(const Viewer& viewer);
/// The table's, unless it is the standard deck, and those of seats that differ from it.
std::vector<DeckPlanView> deck_plans_view(const Viewer& viewer);
/// Of the characters that the seat keeps.
Triggers triggers_view(const Viewer& viewer);

struct TestSections {
  Section<trials_view> trials;
  Section<test_decks_view> test_decks;
  Section<deck_plans_view> deck_plans;
  Section<triggers_view> triggers;
  ASTERISM_SHOWN(trials, test_decks, deck_plans, triggers)
};

/// Chances are from 0 to 1, and none looks past a redraw.
struct TestOdds {
  int target = 0;
  std::optional<Edge> edge;
  double success = 0;  ///< critical or not
  double critical_success = 0;
  double critical_failure = 0;
  std::optional<double> suits_match;  ///< with an edge, where the campaign makes something of it
  std::optional<double> win;          ///< for a contest's second side, once the first has drawn
  double d20 = 0;                     ///< of rolling the target or under, with the same edge and floor
  std::optional<int> floor;
  ASTERISM_SHOWN(target, edge, success, critical_success, critical_failure, suits_match, win, d20, floor)
};

struct OddsTable {
  std::vector<TestOdds> odds;
  ASTERISM_SHOWN(odds)
};

/// For each of some tests, if it were drawn now.
struct OddsQuery {
  static constexpr std::string_view type = "test.odds";
  static constexpr Who who = Who::anyone;
  using Answer = OddsTable;
  std::vector<TestRequest> tests;
  std::optional<bool> secret;
  ASTERISM_SHOWN(tests, secret)
};

/// For a side's next draw or redraw, with whatever it would add of its own.
struct SideOddsQuery {
  static constexpr std::string_view type = "test.side_odds";
  static constexpr Who who = Who::anyone;
  using Answer = TestOdds;
  TrialId trial;
  int side = 0;
  std::optional<int> modifier;
  std::optional<Edge> edge;
  ASTERISM_SHOWN(trial, side, modifier, edge)
};

/// For each target from 0 to 22, or to one past the highest card, from a full deck.
struct OddsChartQuery {
  static constexpr std::string_view type = "test.chart";
  static constexpr Who who = Who::anyone;
  using Answer = OddsTable;
  std::optional<Edge> edge;
  std::optional<DeckPlan> deck;  ///< without one, the deck that the seat draws from
  ASTERISM_SHOWN(edge, deck)
};

using TestQueries = TypeList<OddsQuery, SideOddsQuery, OddsChartQuery>;

OddsTable answer(const Viewer& viewer, const DocumentStore& documents, const OddsQuery& query);
TestOdds answer(const Viewer& viewer, const DocumentStore& documents, const SideOddsQuery& query);
OddsTable answer(const Viewer& viewer, const DocumentStore& documents, const OddsChartQuery& query);

}  // namespace asterism
