// Tarot Blackjack: tests, calls, contests and their decks. Only the DM can make anything `secret`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/tests/state.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

/// A character and an attribute, or else a bare score with a name for whoever it is.
struct TestRequest {
  std::optional<CharacterId> character;
  std::optional<std::string> attribute;
  std::optional<int> score;
  std::optional<std::string> name;
  std::optional<int> modifier;
  std::optional<Edge> edge;
  ASTERISM_SHOWN(character, attribute, score, name, modifier, edge)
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
  ASTERISM_SHOWN(character, attribute, score, name, modifier, edge, reason, secret)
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
  ASTERISM_SHOWN(characters, attribute, modifier, edge, reason, secret)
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
  ASTERISM_SHOWN(trial, side, modifier, edge)
};

struct RedrawTest {
  static constexpr std::string_view type = "test.redraw";
  static constexpr Who who = Who::player;
  TrialId trial;
  int side = 0;
  ASTERISM_SHOWN(trial, side)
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

void decide(Turn& turn, const DrawTest& command);
void decide(Turn& turn, const CallTest& command);
void decide(Turn& turn, const CallContest& command);
void decide(Turn& turn, const AnswerTest& command);
void decide(Turn& turn, const RedrawTest& command);
void decide(Turn& turn, const KeepTest& command);
void decide(Turn& turn, const WithdrawTest& command);
void decide(Turn& turn, const ShuffleTestDeck& command);
void decide(Turn& turn, const RollScores& command);

}  // namespace asterism
