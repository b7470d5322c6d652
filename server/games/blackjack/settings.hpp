// A campaign's choices for Tarot Blackjack. The first value of each is the default.
#pragma once

#include <map>
#include <string>

#include "games/blackjack/deck/variants.hpp"
#include "table/core/settings.hpp"

namespace asterism {

struct BlackjackSettings {
  Switch tests = Switch::on;  ///< whether the table offers Tarot Blackjack at all
  CriticalFailure critical_failure = CriticalFailure::off;
  Cards dire_majors;
  Criticals criticals = Criticals::exact;
  Aces aces = Aces::twenty;
  SuitMatch suit_match = SuitMatch::off;
  TestDecks test_decks = TestDecks::shared;
  ThemeHeading theme_heading = ThemeHeading::themes;
  std::map<Suit, std::string> themes;
  ASTERISM_SHOWN(tests, critical_failure, dire_majors, criticals, aces, suit_match, test_decks, theme_heading,
                 themes)

  void tidy();
};

}  // namespace asterism
