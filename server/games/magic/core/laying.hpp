// The three cards that a caster lays, some of which may stand in for innate arcana.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "games/magic/spells/asterism.hpp"

namespace asterism {

struct Laying {
  Card focus;
  Card fulcrum;
  Card cathexis;
  std::optional<Card> focus_as;
  std::optional<Card> fulcrum_as;
  ASTERISM_SHOWN(focus, fulcrum, cathexis, focus_as, fulcrum_as)

  /// The cards themselves, which are what burns.
  Cards cards() const { return {focus, fulcrum, cathexis}; }
  Card card_in(Corner corner) const { return Asterism{focus, fulcrum, cathexis}[corner]; }
  /// What the cards count as.
  Asterism asterism() const { return {focus_as.value_or(focus), fulcrum_as.value_or(fulcrum), cathexis}; }
};

/// "the Three of Cups as the Hermit, Strength and the Five of Wands".
void append_to(std::string& out, const Laying& laying);

/// Refuses cards in the wrong corners, and stand-ins for arcana that are not innate.
void check_corners(const Laying& laying, const Cards& innate);

/// Refuses a card that is named for two corners.
void require_different(const Laying& laying);

/// Why no asterism can be made from a hand, and what would help; nothing if one can.
std::optional<std::string> obstacle_to_casting(const Cards& hand, const Cards& innate,
                                               bool gathering = false);

/// Of a minor: its number, with an ace as 1 and a court card as 11.
int face_value(Card minor);
/// To redirect, cancel or channel.
int dc_of(const Laying& laying);

/// The cards, as laid, that turn upside down as they burn.
Cards inverted_cards(const Laying& laying, bool heals, const std::set<Corner>& marked);

}  // namespace asterism
