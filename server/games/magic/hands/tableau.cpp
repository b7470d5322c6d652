#include "games/magic/hands/tableau.hpp"

#include <array>

#include "base/containers.hpp"
#include "base/refusal.hpp"

namespace asterism {
namespace {

SpellDeck fresh_deck(int copies) {
  return {.copies = copies, .pile = Pile::of_decks(copies)};
}

template <class AnyTableau>
auto& held_in(AnyTableau& tableau, const Place& place) {
  auto& hand = tableau.hands.at(CharacterId{place.of});
  if (place.kind == PlaceKind::hand) return hand.cards;
  return place.kind == PlaceKind::laid ? hand.laid : hand.lent;
}

template <class AnyTableau>
auto& piled_in(AnyTableau& tableau, const Place& place) {
  auto& deck = tableau.decks.at(DeckId{place.of});
  return place.kind == PlaceKind::pile ? deck.pile : deck.discard;
}

}  // namespace

void DecksLaid::apply_to(Tableau& tableau) const {
  tableau = {.layout = layout};
  if (layout == SpellDecks::per_caster) return;
  tableau.decks[central_deck()] = fresh_deck(layout == SpellDecks::two ? 2 : 1);
}

void HandPlaced::apply_to(Tableau& tableau) const {
  require(!tableau.hands.contains(character), Code::damaged, "A character has two hands.");
  if (deck == own_deck(character)) {
    require(!tableau.decks.contains(deck), Code::damaged, "Two decks share a name.");
    tableau.decks[deck] = fresh_deck(1);
  } else {
    require(deck == central_deck() && tableau.decks.contains(deck), Code::damaged, "A hand has no deck.");
  }
  tableau.hands[character].deck = deck;
}

void HandRemoved::apply_to(Tableau& tableau) const {
  const Hand* hand = find_in(tableau.hands, character);
  require(hand != nullptr && hand->cards.empty() && hand->laid.empty() && hand->lent.empty(), Code::damaged,
          "A hand left the table with its cards.");
  if (hand->deck != central_deck()) tableau.decks.erase(hand->deck);
  tableau.hands.erase(character);
}

Outline CardsMoved::apply_to(Tableau& tableau) const {
  const DeckId* source = deck_of(tableau, from);
  const DeckId* destination = deck_of(tableau, to);
  require(source != nullptr && destination != nullptr && *source == *destination, Code::damaged,
          "Cards moved outside their deck.");
  for (const Card card : cards) {
    const bool taken =
        from.is_held() ? erase_one(held_in(tableau, from), card) : piled_in(tableau, from).take(card);
    require(taken, Code::damaged, "A card moved from a place where it was not.");
    to.is_held() ? held_in(tableau, to).push_back(card) : piled_in(tableau, to).add(card);
  }
  return Outline::kept;
}

const DeckId* deck_of(const Tableau& tableau, const Place& place) {
  const Hand* hand = place.is_held() ? find_in(tableau.hands, CharacterId{place.of}) : nullptr;
  if (place.is_held() && hand == nullptr) return nullptr;
  const auto deck = tableau.decks.find(hand != nullptr ? hand->deck : DeckId{place.of});
  return deck == tableau.decks.end() ? nullptr : &deck->first;
}

const Cards& cards_in(const Tableau& tableau, const Place& place) {
  return place.is_held() ? held_in(tableau, place) : piled_in(tableau, place).cards();
}

void check_every_card(const Tableau& tableau) {
  for (const auto& [character, hand] : tableau.hands)
    require(tableau.decks.contains(hand.deck), Code::damaged, "A hand has no deck.");
  for (const auto& [id, deck] : tableau.decks) {
    std::array<int, deck_size> counts{};
    const auto count = [&](const auto&... places) {
      for (const Cards* cards : {&places...}) {
        for (const Card card : *cards) ++counts[card.index()];
      }
    };
    count(deck.pile.cards(), deck.discard.cards());
    for (const auto& [character, hand] : tableau.hands) {
      if (hand.deck == id) count(hand.cards, hand.laid, hand.lent);
    }
    for (const Card card : all_cards()) {
      if (counts[card.index()] == deck.copies) continue;
      refuse(Code::damaged, "A deck holds a card ", counts[card.index()], " times, not ", deck.copies, ".");
    }
  }
}

}  // namespace asterism
