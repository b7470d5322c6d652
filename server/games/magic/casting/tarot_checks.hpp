// Under `checks: tarot`, a cast's checks are drawn as Tarot Blackjack tests. Magic asks nothing else of that
// game.
#pragma once

#include "games/magic/core/check.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// A redirect, cancel or channel.
CheckResult draw_check(Decision& decision, const Character& character, const CheckTerms& terms,
                       const std::optional<TestCards>& named);
/// From 0 to 1, from the cards left in the deck that it would be drawn from.
double chance_of_drawn_check(const StateReader& state, const Character& character, const CheckTerms& terms);

}  // namespace asterism
