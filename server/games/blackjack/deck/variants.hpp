// The variants of Tarot Blackjack that a campaign chooses between. The first of each is the default.
#pragma once

#include "base/reflect.hpp"
#include "games/blackjack/deck/plan.hpp"

namespace asterism {

ASTERISM_ENUM(CriticalFailure, off, twenty, twenty_plus, majors)
ASTERISM_ENUM(Criticals, exact, any_major, exact_major)
ASTERISM_ENUM(Aces, twenty, blackjack)
ASTERISM_ENUM(SuitMatch, off, bonus, redraw)
ASTERISM_ENUM(TestDecks, shared, per_seat)

/// "Our themes are…" or "The world is…".
ASTERISM_ENUM(ThemeHeading, themes, world)

/// The choices that decide what a card is worth and how it is judged.
struct Variants {
  Numbering numbering = Numbering::marseille;
  Criticals criticals = Criticals::exact;
  CriticalFailure critical_failure = CriticalFailure::off;
  Cards dire_majors;  ///< the DM's picks for `CriticalFailure::majors`
  Aces aces = Aces::twenty;
  const DeckPlan* plan = &standard_plan();
};

}  // namespace asterism
