// Tests with a real deck: the cards come from whoever drew them, and all else is the same.
#pragma once

#include <optional>

#include "games/blackjack/deck/draw.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// What a command says was drawn, in order. It is given with real cards, and only then.
using NamedCards = std::optional<TestCards>;

/// Draws a test from wherever this table's cards come. Named cards must be in the deck, and be just as many
/// as the test takes.
Draws draw_at_table(Decision& decision, TestDeck& deck, const Test& test, const Variants& variants,
                    const NamedCards& named);

/// A change between dealt and real cards is a change of decks, so none is out of the new ones.
void renew_decks_if_swapped(Decision& decision);

}  // namespace asterism
