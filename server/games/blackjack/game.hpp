// Tarot Blackjack: a test is passed by drawing a card under an attribute.
#pragma once

#include "games/blackjack/commands.hpp"
#include "games/blackjack/oracle.hpp"
#include "games/blackjack/plans.hpp"
#include "games/blackjack/settings.hpp"
#include "games/blackjack/trials.hpp"
#include "games/blackjack/triggers.hpp"
#include "games/blackjack/view.hpp"

namespace asterism {

struct BlackjackPlay {
  TestsInPlay tests;
  DeckPlans deck_plans;
  Triggers triggers;
  ASTERISM_STORED(tests, deck_plans, triggers)
};

struct BlackjackGame : Game {
  using Commands = Concat<TestCommands, TypeList<DefineDeck, AddTrigger, RemoveTrigger, DrawOracle>>;
  using Events = Concat<TestEvents, TypeList<DeckPlanPut, TriggerPut, TriggerErased>>;
  using News = Concat<TestNews, TypeList<DeckDefined, TriggersChanged, OracleDrawn>>;
  using Queries = TestQueries;

  using Settings = TypeList<BlackjackSettings>;
  using Play = TypeList<BlackjackPlay>;
  using Sections = TypeList<TestSections>;
  using Invariants = InvariantList<check_tests, check_plans, check_test_decks>;

  static void on_settings_change(Decision& decision) { renew_decks_if_swapped(decision); }
  static void on_leaving(Decision& decision, const Character& character) {
    require_no_call_waiting(decision);
    drop_tests_of(decision, character.id);
  }
};

}  // namespace asterism
