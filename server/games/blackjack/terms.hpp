// What a test is against and which deck it draws from. Draws and their odds both ask here, so they agree.
#pragma once

#include <optional>
#include <vector>

#include "games/blackjack/commands.hpp"
#include "games/blackjack/settings.hpp"
#include "table/core/viewer.hpp"

namespace asterism {

/// Refuses an unknown attribute, an impossible score or modifier, and a character that the seat cannot see.
TestTerms terms_of(const Viewer& viewer, const TestRequest& request);
/// Modifiers add up; advantage and disadvantage together cancel.
TestTerms adjusted(TestTerms terms, std::optional<int> modifier, std::optional<Edge> edge);

/// Refuses a secret to anyone but the DM.
bool checked_secret(const Seat& seat, std::optional<bool> secret);
bool is_hidden(const StateReader& state, const TestTerms& terms);

/// To a player, a secret one is not there.
const Trial& trial_on_table(const Viewer& viewer, const TrialId& id);
const Side& side_of(const Trial& trial, int side);

TestDeckId secret_test_deck();
/// The table's, or one for the DM and each player.
std::vector<TestDeckId> open_test_decks(const StateReader& state);
/// A character draws from its own seat's deck, even when the DM turns the card.
TestDeckId deck_for(const StateReader& state, const TestTerms& terms, bool secret);

}  // namespace asterism
