// The test decks, and the tests that lie on the table.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>
#include <string>
#include <vector>

#include "base/shared_list.hpp"
#include "games/blackjack/deck/draw.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

using TrialId = Id<struct TrialTag>;
/// "table", "secret", or the id of the seat whose deck it is.
using TestDeckId = Id<struct TestDeckTag>;

/// What a player added to a test on their own word.
struct OwnAddition {
  int modifier = 0;
  std::optional<Edge> edge;
  ASTERISM_SHOWN(modifier, edge)
};

/// Who is tested, and against what. It is fixed when the test is called.
struct TestTerms {
  std::optional<CharacterId> character;  ///< none for a bare score
  std::string name;
  std::optional<std::string> attribute;
  int target = 0;
  int modifier = 0;  ///< already counted in the target
  std::optional<Edge> edge;
  std::optional<OwnAddition> own;  ///< already counted in the modifier and the edge
  std::optional<int> floor;
  ASTERISM_SHOWN(character, name, attribute, target, modifier, edge, own, floor)

  Test test() const { return {target, edge, floor}; }
};

/// A contest's second side is `waiting` for the first. One whose suits matched is `choosing` whether to
/// redraw.
ASTERISM_ENUM(SideStage, waiting, ready, choosing, done, excused)

struct Side {
  TestTerms terms;
  SideStage stage = SideStage::ready;
  Draws draws;
  bool redrawn = false;
  std::optional<std::vector<std::string>> triggers;  ///< the lines that its draw brought out
  ASTERISM_STORED(terms, stage, draws, redrawn, triggers)

  bool is_open() const { return stage < SideStage::done; }
};

/// A `test` is drawn unasked, a `check` for a cast, and a `call` or a `contest` at the DM's word.
ASTERISM_ENUM(TrialKind, test, check, call, contest)

/// One occasion for testing, with a side for each who draws.
struct Trial {
  TrialId id;
  TrialKind kind = TrialKind::test;
  bool secret = false;
  std::optional<std::string> reason;
  std::vector<Side> sides;
  ASTERISM_STORED(id, kind, secret, reason, sides)

  bool is_open() const;
  /// The side that won, if this is a contest that is over and has a winner.
  std::optional<int> winner() const;
};

struct TestsInPlay {
  boost::container::flat_map<TestDeckId, TestDeck> decks;  ///< one that is not here has no card out
  SharedList<Trial> trials;  ///< all that are open and the last few that ended, oldest first
  ASTERISM_STORED(decks, trials)

  TestDeck deck(const TestDeckId& id) const;
};

struct TestCardsTaken {
  static constexpr std::string_view type = "test_deck.taken";
  TestDeckId deck;
  TestCards cards;
  ASTERISM_STORED(deck, cards)

  void apply_to(TestsInPlay& tests) const;
};

struct TestDeckRenewed {
  static constexpr std::string_view type = "test_deck.renewed";
  TestDeckId deck;
  ASTERISM_STORED(deck)

  void apply_to(TestsInPlay& tests) const;
};

struct TrialPut {
  static constexpr std::string_view type = "trial.put";
  Trial trial;
  ASTERISM_STORED(trial)

  void apply_to(TestsInPlay& tests) const;
};

struct TrialErased {
  static constexpr std::string_view type = "trial.erased";
  TrialId trial;
  ASTERISM_STORED(trial)

  void apply_to(TestsInPlay& tests) const;
};

using TestEvents = TypeList<TestCardsTaken, TestDeckRenewed, TrialPut, TrialErased>;

void check_tests(const TestsInPlay& tests, StandingsOf<Visibility> in_play);

}  // namespace asterism
