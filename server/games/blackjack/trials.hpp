// The steps that every kind of trial goes through.
#pragma once

#include <optional>
#include <string>

#include "games/blackjack/commands.hpp"
#include "games/blackjack/real_cards.hpp"
#include "table/core/decision.hpp"

namespace asterism {

void require_tests(const Decision& decision);

/// Refuses a player for whom a called test waits, or who is in a contest that is not over. Otherwise they
/// could thin the deck, or walk away from it.
void require_no_call_waiting(const Decision& decision);

/// One with no sides yet.
Trial new_trial(Decision& decision, TrialKind kind, bool secret, const std::optional<std::string>& reason);

/// Draws for a side, and settles it unless it is offered a redraw.
void draw_side(Decision& decision, Trial& trial, int index, const NamedCards& named);
/// The side's result stands: a contest goes on to its second side, or ends.
void settle_side(Decision& decision, Trial& trial, int index);
/// Those who have yet to draw need not, and a contest is off.
void excuse_sides(Decision& decision, Trial trial, const std::optional<CharacterId>& only = std::nullopt);

/// The character is retiring, or being hidden or shown.
void drop_tests_of(Decision& decision, const CharacterId& character);

/// To everyone, or to the DM alone.
void tell(Decision& decision, bool secret, const std::string& sentence, AnyNews news);

}  // namespace asterism
