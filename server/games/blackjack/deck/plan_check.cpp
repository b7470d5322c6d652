// What makes a plan a deck that can be played.
#include <algorithm>
#include <set>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "games/blackjack/deck/plan.hpp"

namespace asterism {
namespace {

void require_few_suits(std::size_t suits) {
  require(suits <= limits::deck_suits, Code::limit_reached, "That is too many suits: a deck can have ",
          limits::deck_suits, " at most, counting the majors.");
}

int checked_value(int value, std::string_view card) {
  return checked_number(value, text("The value of ", card), 0, limits::card_value);
}

void tidy_standard_cards(DeckPlan& plan) {
  std::sort(plan.remove.begin(), plan.remove.end());
  const auto twice = std::adjacent_find(plan.remove.begin(), plan.remove.end());
  if (twice != plan.remove.end()) refuse(Code::bad_request, title_of(*twice), " is left out twice.");
  for (const auto& [card, value] : plan.values) checked_value(value, text(card));
  std::erase_if(plan.values, [&](const auto& changed) {
    return changed.first == Major::fool || contains(plan.remove, changed.first);
  });
}

void tidy_suits(DeckPlan& plan) {
  require_few_suits(plan.suits.size() - std::min(plan.suits.size(), all_names<Suit>().size()));
  std::set<std::string> ids;
  for (SuitPlan& suit : plan.suits) {
    suit.suit = checked_name(suit.suit, "A suit's name");
    if (const std::string id = folded(suit.suit); named<Suit>(id)) suit.suit = id;
    require(ids.insert(folded(suit.suit)).second, Code::bad_request, "The suit ", suit.suit,
            " is there twice.");
    if (suit.name) suit.name = checked_name(*suit.name, "A suit's name");
    if (suit.name == capitalised(suit.suit)) suit.name.reset();
    if (suit.theme && trimmed(*suit.theme).empty()) suit.theme.reset();
    if (suit.theme) suit.theme = checked_line(*suit.theme, "A theme", limits::target);
  }
  std::erase_if(plan.suits,
                [](const SuitPlan& suit) { return named<Suit>(suit.suit) && !suit.name && !suit.theme; });
}

/// Each new suit is listed, so that later cards find it.
std::string suit_for(std::string_view asked, DeckPlan& plan) {
  const std::string name = checked_name(asked, "A suit's name");
  if (std::optional<std::string> known = suit_called(name, plan)) return *known;
  require_few_suits(plan.suits.size() - std::min(plan.suits.size(), all_names<Suit>().size()));
  return plan.suits.emplace_back(SuitPlan{name}).suit;
}

void tidy_new_cards(DeckPlan& plan) {
  std::set<TestCard> ids;
  for (NewCard& card : plan.add) {
    require(card.card.is_new(), Code::bad_request, "The standard deck has ", card.card.word(),
            " already. A new card's id starts with x-.");
    require(ids.insert(card.card).second, Code::bad_request, "The card ", card.card.word(),
            " is there twice.");
    card.name = checked_name(card.name, "A card's name");
    card.suit = suit_for(card.suit, plan);
    checked_value(card.value, card.name);
    if (card.fool == false) card.fool.reset();
    if (card.ace == false) card.ace.reset();
    require(!card.fool || !card.ace, Code::bad_request, card.name, " cannot be both a Fool and an ace.");
    if (card.fool) card.value = 0;
  }
}

void require_playable(const DeckPlan& plan) {
  std::map<std::string_view, std::string> suits;
  std::size_t aces = 0;
  for (const SuitPlan& suit : plan.suits) {
    if (!named<Suit>(suit.suit)) suits[suit.suit] = suit.name.value_or(suit.suit);
  }
  for (const DeckCard& card : cards_in(plan, Numbering::marseille)) {
    if (!suits.contains(card.suit)) suits[card.suit] = face_of(card, plan).suit_name;
    aces += card.ace ? 1 : 0;
  }
  require_few_suits(suits.size());
  std::set<std::string> names;
  for (const auto& [id, name] : suits)
    require(names.insert(folded(name)).second, Code::bad_request, "Two suits are called ", name, ".");
  require(aces <= limits::deck_aces, Code::limit_reached, "That is too many aces: a deck can have ",
          limits::deck_aces, " at most.");
}

}  // namespace

std::optional<std::string> suit_called(std::string_view name, const DeckPlan& plan) {
  // An id comes first, so that a plan which has been checked stays as it is.
  if (named<Suit>(name) || find_where(plan.suits, [&](const SuitPlan& each) { return each.suit == name; }))
    return std::string(name);
  const std::string sought = folded(name);
  for (const SuitPlan& suit : plan.suits) {
    if (folded(suit.suit) == sought || (suit.name && folded(*suit.name) == sought)) return suit.suit;
  }
  return named<Suit>(sought) ? std::optional(sought) : std::nullopt;
}

DeckPlan checked_plan(DeckPlan plan) {
  tidy_standard_cards(plan);
  require(plan.size() <= limits::deck_cards, Code::limit_reached, "That is too many cards: a deck can have ",
          limits::deck_cards, " at most, and this has ", plan.size(), ".");
  require(plan.size() >= limits::fewest_deck_cards, Code::bad_request, "A deck needs at least ",
          limits::fewest_deck_cards, " cards, and this ", plan.size() == 0 ? "is empty." : "has only one.");
  tidy_suits(plan);
  tidy_new_cards(plan);
  require_playable(plan);
  return plan;
}

}  // namespace asterism
