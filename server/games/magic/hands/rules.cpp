#include "base/limits.hpp"
#include "games/magic/hands/commands.hpp"
#include "games/magic/hands/dealing.hpp"

namespace asterism {
namespace {

Place place_named(const Decision& decision, const std::string& name) {
  const std::size_t colon = name.find(':');
  const std::optional<PlaceKind> kind = named<PlaceKind>(name.substr(0, colon));
  require(colon != std::string::npos && kind && kind != PlaceKind::laid && kind != PlaceKind::lent,
          Code::bad_request, "A place is pile:<deck>, discard:<deck> or hand:<character>.");
  Place place{*kind, name.substr(colon + 1)};
  require(deck_of(decision.get<Tableau>(), place) != nullptr, Code::not_found, "There is no such ",
          place.is_held() ? "hand" : "deck", " on the table.");
  return place;
}

std::string said(const Decision& decision, const Place& place) {
  const std::string owner =
      place.of == central_deck().value ? "the" : text(decision.character({place.of}).name(), "'s");
  return text(owner, " ", place.kind == PlaceKind::discard ? "discards" : name_of(place.kind));
}

Audience keepers_of(const Decision& decision, const Place& place) {
  return place.is_held() ? decision.keepers_of(decision.character({place.of})) : dm_alone();
}

}  // namespace

void decide(Decision& decision, const MoveCard& command) {
  require_hands(decision);
  const Place from = place_named(decision, command.from);
  const Place to = place_named(decision, command.to);
  const DeckId deck = *deck_of(decision.get<Tableau>(), from);
  require(from != to, Code::illegal_move, "Pick a different place to move the card to.");
  require(deck == *deck_of(decision.get<Tableau>(), to), Code::illegal_move,
          "A card stays with its own deck, and those two places use different ones.");
  require_held(cards_in(decision.get<Tableau>(), from), {command.card}, said(decision, from));

  decision.record(CardsMoved{{command.card}, from, to});
  const std::string route = text(" from ", said(decision, from), " to ", said(decision, to), ".");
  decision.announce(
      {{keepers_of(decision, from) + keepers_of(decision, to), text("The DM moves ", command.card, route),
        CardMoved{command.card, command.from, command.to}},
       {onlookers_of_deck(decision, deck), text("The DM moves a card", route),
        CardMoved{std::nullopt, command.from, command.to}}});
}

void decide(Decision& decision, const DrawCards& command) {
  require_hands(decision);
  const Character& character = decision.character(command.character);
  const int count = checked_number(command.count, "The number of cards", 1, limits::hand);
  announce_dealt(decision, character, draw(decision, character, {.count = count}));
}

void decide(Decision& decision, const DiscardCards& command) {
  require_hands(decision);
  const Character& character = decision.character(command.character);
  require(!command.cards.empty(), Code::bad_request, "Pick at least one card to discard.");
  discard(decision, character, command.cards);
  const int count = static_cast<int>(command.cards.size());
  const std::string source = text(" from ", character.name(), "'s hand.");
  decision.announce(
      {{decision.keepers_of(character), text("The DM discards ", command.cards, source),
        HandDiscarded{character.id, count, command.cards}},
       {decision.onlookers_of(character), text("The DM discards ", counted(count, "card", "cards"), source),
        HandDiscarded{character.id, count}}});
}

void decide(Decision& decision, const ShuffleDeck& command) {
  require_hands(decision);
  const Place discards = place_named(decision, text("discard:", command.deck.value));
  require(!cards_in(decision.get<Tableau>(), discards).empty(), Code::illegal_move,
          "There are no discards to shuffle in.");
  shuffle_in_discards(decision, command.deck);
  decision.announce(onlookers_of_deck(decision, command.deck),
                    text("The DM shuffles ", said(decision, discards), " into the pile."),
                    DeckShuffled{command.deck});
}

}  // namespace asterism
