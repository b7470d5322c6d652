#include "games/magic/hands/dealing.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "games/magic/hands/commands.hpp"
#include "table/core/allegiance.hpp"

namespace asterism {
namespace {

const Hand* hand_in_play(const Decision& decision, const Character& character) {
  return find_in(decision.get<Tableau>().hands, character.id);
}

/// Anyone can be handed a card from the central deck, but only a caster gets a deck of their own.
std::optional<DeckId> proper_deck(const Decision& decision, const Character& character) {
  const bool stands_apart = decision.is_hidden(character.id) || is_enemy(decision, character.id);
  if (decision.get<Tableau>().layout != SpellDecks::per_caster && !stands_apart) return central_deck();
  return is_caster(decision, character) ? std::optional(own_deck(character.id)) : std::nullopt;
}

void move_all(Decision& decision, const Place& from, const Place& to) {
  const Cards& cards = cards_in(decision.get<Tableau>(), from);
  if (!cards.empty()) decision.record(CardsMoved{cards, from, to});
}

}  // namespace

bool is_caster(const Decision& decision, const Character& character) {
  return decision.get<MagicSettings>().has_hands() && hand_max(character.sheet) > 0;
}

void require_hands(const Decision& decision) {
  require(decision.get<MagicSettings>().has_hands(), Code::illegal_move,
          "This campaign is played without hands of cards.");
  require(!uses_real_cards(decision), Code::illegal_move,
          "This table uses real cards, so do that with your own deck.");
}

void require_held(Cards held, const Cards& cards, const std::string& holder) {
  for (const Card card : cards) {
    if (erase_one(held, card)) continue;
    const bool repeated = std::count(cards.begin(), cards.end(), card) > 1;
    refuse(Code::illegal_move, capitalised(text(card)), " is not in ", holder,
           repeated ? " that many times." : ".");
  }
}

Cards hand_of(const Decision& decision, const Character& character) {
  const Hand* hand = hand_in_play(decision, character);
  return hand != nullptr ? hand->cards : Cards{};
}

void require_nothing_lent(const Decision& decision, const Character& character) {
  const Hand* hand = hand_in_play(decision, character);
  require(hand == nullptr || hand->lent.empty(), Code::wrong_stage, character.name(),
          " has lent a card. Wait until it burns or comes back.");
}

Audience onlookers_of_deck(const Decision& decision, const DeckId& deck) {
  return deck == central_deck() ? everyone()
                                : decision.onlookers_of(decision.roster().character({deck.value}));
}

bool place_hand(Decision& decision, const Character& character) {
  if (!deals_hands(decision) || hand_in_play(decision, character) != nullptr) return false;
  if (const std::optional<DeckId> deck = proper_deck(decision, character))
    decision.record(HandPlaced{character.id, *deck});
  return true;
}

bool awaits_deal(const Decision& decision, const Character& character) {
  return decision.standing<DealOwed>(character.id).awaits_deal;
}

void set_awaits_deal(Decision& decision, const Character& character, bool awaits) {
  if (awaits != awaits_deal(decision, character)) decision.put_standing(character.id, DealOwed{awaits});
}

void return_cards(Decision& decision, const Character& character) {
  if (const Hand* hand = hand_in_play(decision, character)) {
    move_all(decision, Place::hand(character.id), Place::pile(hand->deck));
  }
}

void remove_hand(Decision& decision, const Character& character) {
  require_nothing_lent(decision, character);
  return_cards(decision, character);
  if (hand_in_play(decision, character) != nullptr) decision.record(HandRemoved{character.id});
}

void discard(Decision& decision, const Character& character, const Cards& cards) {
  if (cards.empty()) return;
  require_held(hand_of(decision, character), cards, text(character.name(), "'s hand"));
  decision.record(
      CardsMoved{cards, Place::hand(character.id), Place::discard(hand_in_play(decision, character)->deck)});
}

void shuffle_in_discards(Decision& decision, const DeckId& deck) {
  move_all(decision, Place::discard(deck), Place::pile(deck));
}

Deal draw(Decision& decision, const Character& character, DealTerms terms) {
  // Undo can leave a caster without the hand that a change of class or settings brought.
  if (hand_in_play(decision, character) == nullptr) {
    const std::optional<DeckId> deck = proper_deck(decision, character);
    require(deck.has_value(), Code::illegal_move, character.name(),
            " has no deck. Give them a hand size first.");
    decision.record(HandPlaced{character.id, *deck});
  }
  Deal dealt = deal(decision.get<Tableau>(), character.id, terms, decision.chance());
  for (const CardsMoved& move : dealt.moves) decision.record(move);
  return dealt;
}

Deal draw_up_to_maximum(Decision& decision, const Character& character) {
  // A lent card keeps its place, or lending would enlarge the hand.
  const Hand* hand = hand_in_play(decision, character);
  const int room = hand_max(character.sheet) -
                   (hand != nullptr ? static_cast<int>(hand->cards.size() + hand->lent.size()) : 0);
  return draw(decision, character,
              {std::max(room, 0), decision.get<MagicSettings>().fulcrum_guarantee == Switch::on});
}

void announce_dealt(Decision& decision, const Character& character, const Deal& deal) {
  const int count = static_cast<int>(deal.drawn.size());
  const std::string sentence = text(character.name(), " is dealt ", counted(count, "card", "cards"), ".");
  decision.announce({{decision.keepers_of(character), sentence, HandDealt{character.id, count, deal.drawn}},
                     {decision.onlookers_of(character), sentence, HandDealt{character.id, count}}});
  announce_deck_troubles(decision, character, deal);
}

void announce_deck_troubles(Decision& decision, const Character& character, const Deal& deal) {
  if (!deal.reshuffled && deal.short_by == 0) return;
  const DeckId deck = hand_in_play(decision, character)->deck;
  const Audience onlookers = decision.onlookers_of(character);
  if (deal.reshuffled)
    decision.announce(onlookers, "The pile runs out, and the discards are shuffled in.", DeckShuffled{deck});
  if (deal.short_by == 0) return;
  const std::string sentence = text("No cards are left: ", character.name(), " is ",
                                    counted(deal.short_by, "card", "cards"), " short.");
  const std::string_view advice = decision.get<Tableau>().layout == SpellDecks::one
                                      ? " A second deck would help; see the settings."
                                      : " A deck for each caster would help; see the settings.";
  const DeckExhausted news{deck, deal.short_by};
  decision.announce({{dm_alone(), text(sentence, advice), news}, {onlookers, sentence, news}});
}

}  // namespace asterism
