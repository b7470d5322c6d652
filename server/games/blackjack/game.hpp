// Tarot Blackjack: a test is passed by drawing a card under an attribute.
#pragma once

#include "games/blackjack/commands.hpp"
#include "games/blackjack/settings.hpp"
#include "games/blackjack/trials.hpp"
#include "games/blackjack/view.hpp"

namespace asterism {

struct BlackjackPlay {
  TestsInPlay tests;
  ASTERISM_STORED(tests)
};

struct BlackjackGame : Game {
  using Commands = TestCommands;
  using Events = TestEvents;
  using News = TestNews;
  using Queries = TestQueries;

  using Settings = TypeList<BlackjackSettings>;
  using Play = TypeList<BlackjackPlay>;
  using Sections = TypeList<TestSections>;
  using Invariants = InvariantList<check_tests>;

  static void on_settings_change(Decision& decision) { renew_decks_if_swapped(decision); }
  static void on_leaving(Decision& decision, const Character& character) {
    require_no_call_waiting(decision);
    drop_tests_of(decision, character.id);
  }
};

}  // namespace asterism
