// Tarot Blackjack: tests, calls, contests and their decks. Only the DM can make anything `secret`.
// With real cards, a command that draws gives the `cards` that were drawn, in order.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/blackjack/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// A character and an attribute, or else a bare score with a name for whoever it is.
struct TestRequest {
  std::optional<CharacterId> character;
  std::optional<std::string> attribute;
  std::optional<int> score;
  std::optional<std::string> name;
  std::optional<int> modifier;
  std::optional<Edge> edge;
  std::optional<int> floor;
  ASTERISM_SHOWN(character, attribute, score, name, modifier, edge, floor)
};

/// Draws at once. A hidden NPC's test is always secret.
struct DrawTest {
  static constexpr std::string_view type = "test.draw";
  static constexpr Who who = Who::player;
  std::optional<CharacterId> character;
  std::optional<std::string> attribute;
  std::optional<int> score;  ///< the DM's to give
  std::optional<std::string> name;
  std::optional<int> modifier;
  std::optional<Edge> edge;
  std::optional<std::string> reason;
  std::optional<bool> secret;
  std::optional<TestCards> cards;
  std::optional<int> floor;
  ASTERISM_SHOWN(character, attribute, score, name, modifier, edge, reason, secret, cards, floor)
};

struct CallTest {
  static constexpr std::string_view type = "test.call";
  static constexpr Who who = Who::dm;
  std::vector<CharacterId> characters;
  std::string attribute;
  std::optional<int> modifier;
  std::optional<Edge> edge;
  std::optional<std::string> reason;
  std::optional<bool> secret;
  std::optional<int> floor;
  ASTERISM_SHOWN(characters, attribute, modifier, edge, reason, secret, floor)
};

/// The DM's side draws first; between two of a kind, the one listed first.
struct CallContest {
  static constexpr std::string_view type = "test.contest";
  static constexpr Who who = Who::dm;
  std::vector<TestRequest> sides;
  std::optional<std::string> reason;
  std::optional<bool> secret;
  ASTERISM_SHOWN(sides, reason, secret)
};

/// Turns one side's card. A modifier or an edge of its own joins those that were called.
struct AnswerTest {
  static constexpr std::string_view type = "test.answer";
  static constexpr Who who = Who::player;
  TrialId trial;
  int side = 0;
  std::optional<int> modifier;
  std::optional<Edge> edge;
  std::optional<TestCards> cards;
  ASTERISM_SHOWN(trial, side, modifier, edge, cards)
};

struct RedrawTest {
  static constexpr std::string_view type = "test.redraw";
  static constexpr Who who = Who::player;
  TrialId trial;
  int side = 0;
  std::optional<TestCards> cards;
  ASTERISM_SHOWN(trial, side, cards)
};

/// Declines a redraw.
struct KeepTest {
  static constexpr std::string_view type = "test.keep";
  static constexpr Who who = Who::player;
  TrialId trial;
  int side = 0;
  ASTERISM_SHOWN(trial, side)
};

/// What has been drawn stands, and its cards stay out.
struct WithdrawTest {
  static constexpr std::string_view type = "test.withdraw";
  static constexpr Who who = Who::dm;
  TrialId trial;
  ASTERISM_SHOWN(trial)
};

struct ShuffleTestDeck {
  static constexpr std::string_view type = "test.shuffle";
  static constexpr Who who = Who::dm;
  std::optional<TestDeckId> deck;  ///< without one, every deck but the secret one
  ASTERISM_SHOWN(deck)
};

/// 3d6 for each attribute in order. It changes no sheet: the scores are for one being written.
struct RollScores {
  static constexpr std::string_view type = "scores.roll";
  static constexpr Who who = Who::player;
  std::optional<std::string> name;
  std::optional<bool> secret;
  ASTERISM_SHOWN(name, secret)
};

using TestCommands = TypeList<DrawTest, CallTest, CallContest, AnswerTest, RedrawTest, KeepTest, WithdrawTest,
                              ShuffleTestDeck, RollScores>;

void decide(Decision& decision, const DrawTest& command);
void decide(Decision& decision, const CallTest& command);
void decide(Decision& decision, const CallContest& command);
void decide(Decision& decision, const AnswerTest& command);
void decide(Decision& decision, const RedrawTest& command);
void decide(Decision& decision, const KeepTest& command);
void decide(Decision& decision, const WithdrawTest& command);
void decide(Decision& decision, const ShuffleTestDeck& command);
void decide(Decision& decision, const RollScores& command);

// What the table is told of tests. News of a `secret` one reaches the DM alone.

/// A side's draws, read out: the one that was kept, and what it suggests.
struct TestResult {
  Draws draws;
  TestCard card;
  int value = 0;
  TestOutcome outcome = TestOutcome::success;
  std::optional<std::string> theme;
  std::string keywords;  ///< empty for a new card, as is the meaning
  std::string meaning;
  bool suits_match = false;  ///< only where the campaign makes something of it
  bool redrawn = false;
  bool shuffled = false;  ///< by a Fool
  std::optional<std::vector<std::string>> triggers;
  ASTERISM_SHOWN(draws, card, value, outcome, theme, keywords, meaning, suits_match, redrawn, shuffled,
                 triggers)
};

/// A redraw is told as a second one of these.
struct TestResolved {
  static constexpr std::string_view type = "test.resolved";
  static constexpr Topic topic = Topic::tests;
  TrialId trial;
  bool secret = false;
  std::optional<CharacterId> character;
  int target = 0;
  TestCards cards;  ///< all that were drawn, in order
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
