// Where every spell card is. Cards only ever move from one place to another, so none is lost or doubled.
#pragma once

#include <boost/container/flat_map.hpp>
#include <string_view>

#include "cards/pile.hpp"
#include "games/magic/core/settings.hpp"
#include "table/core/part_set.hpp"
#include "table/core/sheet.hpp"

namespace asterism {

using DeckId = Id<struct DeckTag>;

constexpr DeckId central_deck() {
  return {"table"};
}
inline DeckId own_deck(const CharacterId& character) {
  return {character.value};
}

struct SpellDeck {
  int copies = 1;
  Pile pile;
  Pile discard;
  ASTERISM_STORED(copies, pile, discard)
};

struct Hand {
  DeckId deck;
  Cards cards;
  Cards laid;  ///< in a pending cast
  Cards lent;  ///< to the asterisms of others
  ASTERISM_STORED(deck, cards, laid, lent)
};

struct Tableau {
  SpellDecks layout = SpellDecks::one;
  boost::container::flat_map<DeckId, SpellDeck> decks;
  boost::container::flat_map<CharacterId, Hand> hands;
  ASTERISM_STORED(layout, decks, hands)
};

/// Nothing that a player does to a sheet or the roster draws a card, so a caster whom they bring about waits.
struct DealOwed {
  bool awaits_deal = false;
  ASTERISM_STORED(awaits_deal)

  bool outline() const { return awaits_deal; }
};

ASTERISM_ENUM(PlaceKind, pile, discard, hand, laid, lent)

struct Place {
  PlaceKind kind = PlaceKind::pile;
  Token of;  ///< a deck or a character, by kind
  ASTERISM_STORED(kind, of)

  static Place pile(const DeckId& deck) { return {PlaceKind::pile, deck.value}; }
  static Place discard(const DeckId& deck) { return {PlaceKind::discard, deck.value}; }
  static Place hand(const CharacterId& character) { return {PlaceKind::hand, character.value}; }
  static Place laid(const CharacterId& character) { return {PlaceKind::laid, character.value}; }
  static Place lent(const CharacterId& character) { return {PlaceKind::lent, character.value}; }

  bool is_held() const { return kind != PlaceKind::pile && kind != PlaceKind::discard; }
  bool operator==(const Place&) const = default;
};

// Each event refuses, as `damaged`, a change that does not fit the tableau.

/// Every hand and deck is put away, and fresh decks come out.
struct DecksLaid {
  static constexpr std::string_view type = "decks.laid";
  SpellDecks layout = SpellDecks::one;
  ASTERISM_STORED(layout)

  void apply_to(Tableau& tableau) const;
};

/// An empty hand. A character's own deck comes out with it.
struct HandPlaced {
  static constexpr std::string_view type = "hand.placed";
  CharacterId character;
  DeckId deck;
  ASTERISM_STORED(character, deck)

  void apply_to(Tableau& tableau) const;
};

/// The hand must be empty. A character's own deck goes with it.
struct HandRemoved {
  static constexpr std::string_view type = "hand.removed";
  CharacterId character;
  ASTERISM_STORED(character)

  void apply_to(Tableau& tableau) const;
};

struct CardsMoved {
  static constexpr std::string_view type = "cards.moved";
  Cards cards;
  Place from;
  Place to;
  ASTERISM_STORED(cards, from, to)

  Outline apply_to(Tableau& tableau) const;
};

using TableauEvents = TypeList<DecksLaid, HandPlaced, HandRemoved, CardsMoved>;

/// The deck whose cards belong in a place, or null if there is no such place.
const DeckId* deck_of(const Tableau& tableau, const Place& place);
/// The place must exist.
const Cards& cards_in(const Tableau& tableau, const Place& place);

/// Refuses unless every card of every deck is in exactly one place.
void check_every_card(const Tableau& tableau);

}  // namespace asterism
