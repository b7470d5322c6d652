// The steps with spell cards that several rules share.
#pragma once

#include "games/magic/core/cast.hpp"
#include "games/magic/hands/deal.hpp"
#include "table/core/decision.hpp"

namespace asterism {

/// Whether the character casts from a hand in this campaign, be it dealt or real.
bool is_caster(const Decision& decision, const Character& character);

/// Refuses unless the app keeps the hands.
void require_hands(const Decision& decision);

/// Refuses unless all of `cards` are among `held`. `holder` names the place: "Maggie's hand".
void require_held(Cards held, const Cards& cards, const std::string& holder);

/// The cards in a character's hand, which are none if it has no hand.
Cards hand_of(const Decision& decision, const Character& character);
void require_nothing_lent(const Decision& decision, const Character& character);
Audience onlookers_of_deck(const Decision& decision, const DeckId& deck);

/// If the character has no hand and may have one, places an empty one. Says whether there was none before.
bool place_hand(Decision& decision, const Character& character);
bool awaits_deal(const Decision& decision, const Character& character);
void set_awaits_deal(Decision& decision, const Character& character, bool awaits);
/// Returns the cards to the pile, and leaves the hand empty.
void return_cards(Decision& decision, const Character& character);
/// Returns the cards and takes the hand away.
void remove_hand(Decision& decision, const Character& character);

void discard(Decision& decision, const Character& character, const Cards& cards);
void shuffle_in_discards(Decision& decision, const DeckId& deck);

// A draw says nothing by itself: announce it, then whatever happened to the deck on the way.
Deal draw(Decision& decision, const Character& character, DealTerms terms);
Deal draw_up_to_maximum(Decision& decision, const Character& character);
void announce_dealt(Decision& decision, const Character& character, const Deal& deal);
void announce_deck_troubles(Decision& decision, const Character& character, const Deal& deal);

}  // namespace asterism
