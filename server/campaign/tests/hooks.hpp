// What other features ask of Tarot Blackjack.
#pragma once

#include "campaign/state/state.hpp"

namespace asterism {

class Turn;

/// A redirect, cancel or channel under `checks: tarot`.
CheckResult draw_check(Turn& turn, const Character& character, const CheckTerms& terms);
/// From 0 to 1, from the cards left in the deck that it would be drawn from.
double chance_of_drawn_check(const State& state, const Character& character, const CheckTerms& terms);

/// The character is retiring, or being hidden or shown.
void drop_tests_of(Turn& turn, const CharacterId& character);

}  // namespace asterism
