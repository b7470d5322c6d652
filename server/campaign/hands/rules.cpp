#include "base/limits.hpp"
#include "campaign/hands/commands.hpp"
#include "campaign/hands/dealing.hpp"

namespace asterism {
namespace {

Place place_named(const Turn& turn, const std::string& name) {
  const std::size_t colon = name.find(':');
  const std::optional<PlaceKind> kind = named<PlaceKind>(name.substr(0, colon));
  require(colon != std::string::npos && kind && kind != PlaceKind::laid, Code::bad_request,
          "A place is pile:<deck>, discard:<deck> or hand:<character>.");
  Place place{*kind, name.substr(colon + 1)};
  require(deck_of(turn.play().tableau, place) != nullptr, Code::not_found, "There is no such ",
          place.is_held() ? "hand" : "deck", " on the table.");
  return place;
}

std::string said(const Turn& turn, const Place& place) {
  const std::string owner =
      place.of == central_deck().value ? "the" : text(turn.character({place.of}).name(), "'s");
  return text(owner, " ", place.kind == PlaceKind::discard ? "discards" : name_of(place.kind));
}

Audience keepers_of(const Turn& turn, const Place& place) {
  return place.is_held() ? turn.keepers_of(turn.character({place.of})) : dm_alone();
}

}  // namespace

void decide(Turn& turn, const MoveCard& command) {
  require_hands(turn);
  const Place from = place_named(turn, command.from);
  const Place to = place_named(turn, command.to);
  const DeckId deck = *deck_of(turn.play().tableau, from);
  require(from != to, Code::illegal_move, "Pick a different place to move the card to.");
  require(deck == *deck_of(turn.play().tableau, to), Code::illegal_move,
          "A card stays with its own deck, and those two places use different ones.");
  require_held(cards_in(turn.play().tableau, from), {command.card}, said(turn, from));

  turn.record(CardsMoved{{command.card}, from, to});
  const std::string route = text(" from ", said(turn, from), " to ", said(turn, to), ".");
  turn.announce({{keepers_of(turn, from) + keepers_of(turn, to), text("The DM moves ", command.card, route),
                  CardMoved{command.card, command.from, command.to}},
                 {onlookers_of_deck(turn, deck), text("The DM moves a card", route),
                  CardMoved{std::nullopt, command.from, command.to}}});
}

void decide(Turn& turn, const DealHand& command) {
  require_hands(turn);
  const Character& character = turn.character(command.character);
  require(is_caster(turn, character), Code::illegal_move, character.name(),
          " holds no hand. Give them a hand size first.");
  require_no_cast(turn, character);
  return_cards(turn, character);
  announce_dealt(turn, character, draw_up_to_maximum(turn, character));
}

void decide(Turn& turn, const DrawCards& command) {
  require_hands(turn);
  const Character& character = turn.character(command.character);
  const int count = checked_number(command.count, "The number of cards", 1, limits::hand);
  announce_dealt(turn, character, draw(turn, character, {.count = count}));
}

void decide(Turn& turn, const DiscardCards& command) {
  require_hands(turn);
  const Character& character = turn.character(command.character);
  require(!command.cards.empty(), Code::bad_request, "Pick at least one card to discard.");
  discard(turn, character, command.cards);
  const int count = static_cast<int>(command.cards.size());
  const std::string source = text(" from ", character.name(), "'s hand.");
  turn.announce(
      {{turn.keepers_of(character), text("The DM discards ", command.cards, source),
        HandDiscarded{character.id, count, command.cards}},
       {turn.onlookers_of(character), text("The DM discards ", counted(count, "card", "cards"), source),
        HandDiscarded{character.id, count}}});
}

void decide(Turn& turn, const ShuffleDeck& command) {
  require_hands(turn);
  const Place discards = place_named(turn, text("discard:", command.deck.value));
  require(!cards_in(turn.play().tableau, discards).empty(), Code::illegal_move,
          "There are no discards to shuffle in.");
  shuffle_in_discards(turn, command.deck);
  turn.announce(onlookers_of_deck(turn, command.deck),
                text("The DM shuffles ", said(turn, discards), " into the pile."),
                DeckShuffled{command.deck});
}

void decide(Turn& turn, const BeginAdventure& command) {
  if (command.hands == OldHands::keep)
    return turn.announce(everyone(), "A new adventure begins.", AdventureBegan{});
  require_hands(turn);
  require(turn.play().casts.empty(), Code::wrong_stage,
          "A cast is pending. Finish or void it before dealing afresh.");
  turn.announce(everyone(), "A new adventure begins, with fresh hands.", AdventureBegan{});
  turn.record(DecksLaid{turn.settings().spell_decks});
  for (const Character& character : turn.characters()) fit_hand(turn, character);
}

}  // namespace asterism
