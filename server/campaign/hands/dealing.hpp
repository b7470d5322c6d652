// The steps with spell cards that several rules share.
#pragma once

#include "campaign/turn.hpp"
#include "magic/dealing.hpp"

namespace asterism {

/// Whether the character is dealt cards in this campaign.
bool is_caster(const Turn& turn, const Character& character);

void require_hands(const Turn& turn);
void require_no_cast(const Turn& turn, const Character& character);
/// Refuses unless all of `cards` are among `held`. `holder` names the place: "Maggie's hand".
void require_held(Cards held, const Cards& cards, const std::string& holder);

/// The cards in a character's hand, which are none if it has no hand.
Cards hand_of(const Turn& turn, const Character& character);
Audience onlookers_of_deck(const Turn& turn, const DeckId& deck);

/// If the character has no hand and should have one, places it and deals to it.
void fit_hand(Turn& turn, const Character& character);
/// Returns the cards to the pile, and leaves the hand empty.
void return_cards(Turn& turn, const Character& character);
/// Returns the cards and takes the hand away.
void remove_hand(Turn& turn, const Character& character);

void discard(Turn& turn, const Character& character, const Cards& cards);
void shuffle_in_discards(Turn& turn, const DeckId& deck);

// A draw says nothing by itself: announce it, then whatever happened to the deck on the way.
Deal draw(Turn& turn, const Character& character, DealTerms terms);
Deal draw_up_to_maximum(Turn& turn, const Character& character);
void announce_dealt(Turn& turn, const Character& character, const Deal& deal);
void announce_deck_troubles(Turn& turn, const Character& character, const Deal& deal);

}  // namespace asterism
