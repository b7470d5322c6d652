// What a test deck is made of: the standard 78, less some, plus some, with other values and suits.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/test_card.hpp"

namespace asterism {

struct NewCard {
  TestCard card;
  std::string name;
  std::string suit;  ///< one that the deck has, by its id or its name; any other is made
  int value = 0;
  std::optional<bool> fool;  ///< it succeeds, counts 0 and shuffles
  std::optional<bool> ace;   ///< under blackjack aces, it takes another card
  ASTERISM_SHOWN(card, name, suit, value, fool, ace)

  bool operator==(const NewCard&) const = default;
};

struct SuitPlan {
  std::string suit;
  std::optional<std::string> name;
  std::optional<std::string> theme;  ///< in place of the campaign's
  ASTERISM_SHOWN(suit, name, theme)

  bool operator==(const SuitPlan&) const = default;
};

/// An empty one is the standard deck.
struct DeckPlan {
  Cards remove;
  std::vector<NewCard> add;
  std::map<Card, int> values;
  std::vector<SuitPlan> suits;
  ASTERISM_SHOWN(remove, add, values, suits)

  std::size_t size() const { return deck_size - remove.size() + add.size(); }
  bool operator==(const DeckPlan&) const = default;
};

const DeckPlan& standard_plan();

/// With each suit spelled one way, and without what has no effect. Refuses a deck that cannot be played.
/// All that follows takes only a plan that has been through here.
DeckPlan checked_plan(DeckPlan plan);

/// What a test needs to know of a card. It lasts as long as its plan.
struct DeckCard {
  TestCard id;
  std::string_view suit;
  int value = 0;
  bool fool = false;
  bool ace = false;

  bool is_major() const { return suit == name_of(Suit::majors); }
};

using DeckCards = std::vector<DeckCard>;

/// As printed: aces are 20, courts 15 to 18, and every other card is its number.
int test_value(Card card, Numbering numbering);

DeckCards cards_in(const DeckPlan& plan, Numbering numbering);

CardFace face_of(const DeckCard& card, const DeckPlan& plan);
/// A standard card of which the plan says nothing, nor of its suit.
bool is_as_printed(const DeckCard& card, const DeckPlan& plan);

/// The id of the suit that has this id or name, in any case.
std::optional<std::string> suit_called(std::string_view name, const DeckPlan& plan);

}  // namespace asterism
