#include "magic/tableau.hpp"

#include <array>
#include <map>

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
  return place.kind == PlaceKind::hand ? hand.cards : hand.laid;
}

template <class AnyTableau>
auto& piled_in(AnyTableau& tableau, const Place& place) {
  auto& deck = tableau.decks.at(DeckId{place.of});
  return place.kind == PlaceKind::pile ? deck.pile : deck.discard;
}

}  // namespace

void apply(Tableau& tableau, const DecksLaid& event) {
  tableau = {.layout = event.layout};
  if (event.layout == SpellDecks::per_caster) return;
  tableau.decks[central_deck()] = fresh_deck(event.layout == SpellDecks::two ? 2 : 1);
}

void apply(Tableau& tableau, const HandPlaced& event) {
  require(!tableau.hands.contains(event.character), Code::damaged, "A character has two hands.");
  if (event.deck == own_deck(event.character)) {
    require(!tableau.decks.contains(event.deck), Code::damaged, "Two decks share a name.");
    tableau.decks[event.deck] = fresh_deck(1);
  } else {
    require(event.deck == central_deck() && tableau.decks.contains(event.deck), Code::damaged,
            "A hand has no deck.");
  }
  tableau.hands[event.character].deck = event.deck;
}

void apply(Tableau& tableau, const HandRemoved& event) {
  const Hand* hand = find_in(tableau.hands, event.character);
  require(hand != nullptr && hand->cards.empty() && hand->laid.empty(), Code::damaged,
          "A hand left the table with its cards.");
  if (hand->deck != central_deck()) tableau.decks.erase(hand->deck);
  tableau.hands.erase(event.character);
}

void apply(Tableau& tableau, const CardsMoved& event) {
  const DeckId* from = deck_of(tableau, event.from);
  const DeckId* to = deck_of(tableau, event.to);
  require(from != nullptr && to != nullptr && *from == *to, Code::damaged, "Cards moved outside their deck.");
  for (const Card card : event.cards) {
    const bool taken = event.from.is_held() ? erase_one(held_in(tableau, event.from), card)
                                            : piled_in(tableau, event.from).take(card);
    require(taken, Code::damaged, "A card moved from a place where it was not.");
    event.to.is_held() ? held_in(tableau, event.to).push_back(card) : piled_in(tableau, event.to).add(card);
  }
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
  std::map<DeckId, std::array<int, deck_size>> found;
  const auto count = [&](const DeckId& deck, const Cards& cards) {
    require(tableau.decks.contains(deck), Code::damaged, "A hand has no deck.");
    std::array<int, deck_size>& counts = found[deck];
    for (const Card card : cards) ++counts[card.index()];
  };
  for (const auto& [character, hand] : tableau.hands) {
    count(hand.deck, hand.cards);
    count(hand.deck, hand.laid);
  }
  for (const auto& [id, deck] : tableau.decks) {
    count(id, deck.pile.cards());
    count(id, deck.discard.cards());
    const std::array<int, deck_size>& counts = found[id];
    for (const Card card : all_cards()) {
      if (counts[card.index()] == deck.copies) continue;
      refuse(Code::damaged, "A deck holds ", card, " ", counts[card.index()], " times, not ", deck.copies,
             ".");
    }
  }
}

}  // namespace asterism
