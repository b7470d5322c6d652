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
/// None if it is blank.
std::optional<std::string> checked_reason(const std::optional<std::string>& reason);
bool is_hidden(const StateReader& state, const TestTerms& terms);

/// To a player, a secret one is not there.
const Trial& trial_on_table(const Viewer& viewer, const TrialId& id);
const Side& side_of(const Trial& trial, int side);

TestDeckId table_test_deck();
TestDeckId secret_test_deck();
TestDeckId deck_of_seat(const StateReader& state, const SeatId& seat);
/// The table's, or one for the DM and each player.
std::vector<TestDeckId> open_test_decks(const StateReader& state);
/// A character draws from its own seat's deck, even when the DM turns the card.
TestDeckId deck_for(const StateReader& state, const TestTerms& terms, bool secret);
/// The table's, or that of a seat which has a deck of its own.
TestDeckId deck_to_plan(const StateReader& state, const std::optional<SeatId>& seat);

/// They last as long as the state's plans.
Variants variants_of(const StateReader& state, const TestDeckId& deck);

}  // namespace asterism
