// The steps that every kind of trial goes through.
#pragma once

#include <optional>
#include <string>

#include "campaign/turn.hpp"

namespace asterism {

void require_tests(const Turn& turn);

/// One with no sides yet.
Trial new_trial(Turn& turn, TrialKind kind, bool secret, const std::optional<std::string>& reason);

/// Draws for a side, and settles it unless it is offered a redraw.
void draw_side(Turn& turn, Trial& trial, int index);
/// The side's result stands: a contest goes on to its second side, or ends.
void settle_side(Turn& turn, Trial& trial, int index);
/// Those who have yet to draw need not, and a contest is off.
void excuse_sides(Turn& turn, Trial trial, const std::optional<CharacterId>& only = std::nullopt);

/// To everyone, or to the DM alone.
void tell(Turn& turn, bool secret, const std::string& sentence, News news);

}  // namespace asterism
