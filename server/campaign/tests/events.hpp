// The changes to the test decks and to the tests on the table.
#pragma once

#include "campaign/state/parts.hpp"
#include "campaign/tests/news.hpp"
#include "campaign/tests/state.hpp"

namespace asterism {

struct TestCardsTaken {
  static constexpr std::string_view type = "test_deck.taken";
  TestDeckId deck;
  Cards cards;
  ASTERISM_STORED(deck, cards)
};

struct TestDeckRenewed {
  static constexpr std::string_view type = "test_deck.renewed";
  TestDeckId deck;
  ASTERISM_STORED(deck)
};

struct TrialPut {
  static constexpr std::string_view type = "trial.put";
  Trial trial;
  ASTERISM_STORED(trial)
};

struct TrialErased {
  static constexpr std::string_view type = "trial.erased";
  TrialId trial;
  ASTERISM_STORED(trial)
};

using TestEvents = TypeList<TestCardsTaken, TestDeckRenewed, TrialPut, TrialErased>;

Parts apply(Play& play, const TestCardsTaken& event);
Parts apply(Play& play, const TestDeckRenewed& event);
Parts apply(Play& play, const TrialPut& event);
Parts apply(Play& play, const TrialErased& event);

}  // namespace asterism
