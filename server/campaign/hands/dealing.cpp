#include "campaign/hands/dealing.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "campaign/discovery/hooks.hpp"

namespace asterism {
namespace {

const Hand* hand_in_play(const Turn& turn, const Character& character) {
  return find_in(turn.play().tableau.hands, character.id);
}

/// Anyone can be handed a card from the central deck, but only a caster gets a deck of their own.
std::optional<DeckId> proper_deck(const Turn& turn, const Character& character) {
  const Play& play = turn.play();
  if (play.tableau.layout != SpellDecks::per_caster && !play.standing(character.id).hidden)
    return central_deck();
  return is_caster(turn, character) ? std::optional(own_deck(character.id)) : std::nullopt;
}

void move_all(Turn& turn, const Place& from, const Place& to) {
  const Cards& cards = cards_in(turn.play().tableau, from);
  if (!cards.empty()) turn.record(CardsMoved{cards, from, to});
}

}  // namespace

bool is_caster(const Turn& turn, const Character& character) {
  return turn.settings().has_hands() && hand_max(character.sheet) > 0;
}

void require_hands(const Turn& turn) {
  require(turn.settings().has_hands(), Code::illegal_move, "This campaign is played without hands of cards.");
}

void require_no_cast(const Turn& turn, const Character& character) {
  require(turn.play().pending_cast_of(character.id) == nullptr, Code::wrong_stage, character.name(),
          " is in the middle of a cast. Finish or void it first.");
}

void require_held(Cards held, const Cards& cards, const std::string& holder) {
  for (const Card card : cards) {
    if (erase_one(held, card)) continue;
    const bool repeated = std::count(cards.begin(), cards.end(), card) > 1;
    refuse(Code::illegal_move, capitalised(text(card)), " is not in ", holder,
           repeated ? " that many times." : ".");
  }
}

Cards hand_of(const Turn& turn, const Character& character) {
  const Hand* hand = hand_in_play(turn, character);
  return hand != nullptr ? hand->cards : Cards{};
}

Audience onlookers_of_deck(const Turn& turn, const DeckId& deck) {
  return deck == central_deck() ? everyone() : turn.onlookers_of(turn.roster().character({deck.value}));
}

void fit_hand(Turn& turn, const Character& character) {
  if (!turn.settings().has_hands() || hand_in_play(turn, character) != nullptr) return;
  const std::optional<DeckId> deck = proper_deck(turn, character);
  if (deck) turn.record(HandPlaced{character.id, *deck});
  if (!is_caster(turn, character)) return;
  announce_dealt(turn, character, draw_up_to_maximum(turn, character));
  give_starting_lore(turn, character);
}

void return_cards(Turn& turn, const Character& character) {
  if (const Hand* hand = hand_in_play(turn, character)) {
    move_all(turn, Place::hand(character.id), Place::pile(hand->deck));
  }
}

void remove_hand(Turn& turn, const Character& character) {
  return_cards(turn, character);
  if (hand_in_play(turn, character) != nullptr) turn.record(HandRemoved{character.id});
}

void discard(Turn& turn, const Character& character, const Cards& cards) {
  if (cards.empty()) return;
  require_held(hand_of(turn, character), cards, text(character.name(), "'s hand"));
  turn.record(
      CardsMoved{cards, Place::hand(character.id), Place::discard(hand_in_play(turn, character)->deck)});
}

void shuffle_in_discards(Turn& turn, const DeckId& deck) {
  move_all(turn, Place::discard(deck), Place::pile(deck));
}

Deal draw(Turn& turn, const Character& character, DealTerms terms) {
  // Undo can leave a caster without the hand that a change of class or settings brought.
  if (hand_in_play(turn, character) == nullptr) {
    const std::optional<DeckId> deck = proper_deck(turn, character);
    require(deck.has_value(), Code::illegal_move, character.name(),
            " has no deck. Give them a hand size first.");
    turn.record(HandPlaced{character.id, *deck});
  }
  Deal dealt = deal(turn.play().tableau, character.id, terms, turn.chance());
  for (const CardsMoved& move : dealt.moves) turn.record(move);
  return dealt;
}

Deal draw_up_to_maximum(Turn& turn, const Character& character) {
  const int room = hand_max(character.sheet) - static_cast<int>(hand_of(turn, character).size());
  return draw(turn, character, {std::max(room, 0), turn.settings().fulcrum_guarantee == Switch::on});
}

void announce_dealt(Turn& turn, const Character& character, const Deal& deal) {
  const int count = static_cast<int>(deal.drawn.size());
  const std::string sentence = text(character.name(), " is dealt ", counted(count, "card", "cards"), ".");
  turn.announce({{turn.keepers_of(character), sentence, HandDealt{character.id, count, deal.drawn}},
                 {turn.onlookers_of(character), sentence, HandDealt{character.id, count}}});
  announce_deck_troubles(turn, character, deal);
}

void announce_deck_troubles(Turn& turn, const Character& character, const Deal& deal) {
  if (!deal.reshuffled && deal.short_by == 0) return;
  const DeckId deck = hand_in_play(turn, character)->deck;
  const Audience onlookers = turn.onlookers_of(character);
  if (deal.reshuffled)
    turn.announce(onlookers, "The pile runs out, and the discards are shuffled in.", DeckShuffled{deck});
  if (deal.short_by == 0) return;
  const std::string sentence = text("No cards are left: ", character.name(), " is ",
                                    counted(deal.short_by, "card", "cards"), " short.");
  const std::string_view advice = turn.play().tableau.layout == SpellDecks::one
                                      ? " A second deck would help; see the settings."
                                      : " A deck for each caster would help; see the settings.";
  const DeckExhausted news{deck, deal.short_by};
  turn.announce({{dm_alone(), text(sentence, advice), news}, {onlookers, sentence, news}});
}

}  // namespace asterism
