// What the table is told of tests. News of a `secret` one reaches the DM alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/tests/state.hpp"
#include "campaign/topic.hpp"

namespace asterism {

/// A side's draws, read out: the one that was kept, and what it suggests.
struct TestResult {
  Draws draws;
  Card card;
  int value = 0;
  TestOutcome outcome = TestOutcome::success;
  std::optional<std::string> theme;
  std::string keywords;
  std::string meaning;
  bool suits_match = false;  ///< only where the campaign makes something of it
  bool redrawn = false;
  bool shuffled = false;  ///< by the Fool
  ASTERISM_SHOWN(draws, card, value, outcome, theme, keywords, meaning, suits_match, redrawn, shuffled)
};

/// A redraw is told as a second one of these.
struct TestResolved {
  static constexpr std::string_view type = "test.resolved";
  static constexpr Topic topic = Topic::tests;
  TrialId trial;
  bool secret = false;
  std::optional<CharacterId> character;
  int target = 0;
  Cards cards;  ///< all that were drawn, in order
  TestOutcome outcome = TestOutcome::success;
  bool may_redraw = false;
  std::optional<std::string> reason;
  TestTerms terms;
  TestResult result;
  ASTERISM_SHOWN(trial, secret, character, target, cards, outcome, may_redraw, reason, terms, result)
};

struct TestCalled {
  static constexpr std::string_view type = "test.called";
  static constexpr Topic topic = Topic::tests;
  TrialId trial;
  bool secret = false;
  TrialKind kind = TrialKind::call;
  ASTERISM_SHOWN(trial, secret, kind)
};

/// A redraw was declined.
struct TestKept {
  static constexpr std::string_view type = "test.kept";
  static constexpr Topic topic = Topic::tests;
  TrialId trial;
  bool secret = false;
  std::optional<CharacterId> character;
  ASTERISM_SHOWN(trial, secret, character)
};

struct TestWithdrawn {
  static constexpr std::string_view type = "test.withdrawn";
  static constexpr Topic topic = Topic::tests;
  TrialId trial;
  bool secret = false;
  ASTERISM_SHOWN(trial, secret)
};

struct ContestEnded {
  static constexpr std::string_view type = "contest.ended";
  static constexpr Topic topic = Topic::tests;
  TrialId trial;
  bool secret = false;
  std::optional<int> winner;  ///< a side; none if they tied or both failed
  ASTERISM_SHOWN(trial, secret, winner)
};

/// By the DM. The Fool's shuffle is part of a result.
struct TestDecksShuffled {
  static constexpr std::string_view type = "test.shuffled";
  static constexpr Topic topic = Topic::tests;
  std::vector<TestDeckId> decks;
  bool secret = false;
  ASTERISM_SHOWN(decks, secret)
};

struct RolledScore {
  std::string attribute;
  std::vector<int> dice;
  int score = 0;
  ASTERISM_SHOWN(attribute, dice, score)
};

struct ScoresRolled {
  static constexpr std::string_view type = "scores.rolled";
  static constexpr Topic topic = Topic::tests;
  bool secret = false;
  std::vector<RolledScore> scores;
  ASTERISM_SHOWN(secret, scores)
};

using TestNews = TypeList<TestResolved, TestCalled, TestKept, TestWithdrawn, ContestEnded, TestDecksShuffled,
                          ScoresRolled>;

}  // namespace asterism
