// Reading out what a side has drawn.
#pragma once

#include <string>

#include "games/blackjack/commands.hpp"
#include "games/blackjack/settings.hpp"
#include "table/core/settings.hpp"

namespace asterism {

/// The side must have drawn.
TestResult result_of(const Side& side, const BlackjackSettings& settings);

/// "Pell tests Dexterity against 14 and draws the Moon (18): a failure."
std::string sentence_on(const TestResolved& news, const TableSettings& settings);

/// " with advantage", or nothing.
std::string edge_phrase(std::optional<Edge> edge);
/// " above a floor of 4", or nothing.
std::string floor_phrase(std::optional<int> floor);
/// " (to leap the gap)", or nothing.
std::string reason_phrase(const std::optional<std::string>& reason);

}  // namespace asterism
