// A card of a deck for tests, which a group may have made its own: one of the 78, or a new one.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cards/card.hpp"

namespace asterism {

namespace limits {
inline constexpr std::size_t fewest_deck_cards = 2;
inline constexpr std::size_t deck_cards = 200;
inline constexpr std::size_t deck_suits = 8;
inline constexpr std::size_t deck_aces = 8;  ///< since the work of the odds grows with their square
inline constexpr int card_value = 30;
inline constexpr std::size_t triggers = 10;  ///< of one character
}  // namespace limits

/// Written as its id: "five-of-wands", or "x-comet".
struct TestCard {
  TestCard() = default;
  TestCard(Card standard) : card(standard) {}
  TestCard(Major major) : card(major) {}

  static constexpr std::string_view spelling =
      "a card such as five-of-wands, or a new card's id: x- and up to 60 letters, digits and hyphens";
  static std::optional<TestCard> from_word(std::string_view id);
  std::string_view word() const { return is_new() ? new_id : name_of(card); }

  bool is_new() const { return !new_id.empty(); }

  /// In the order of the deck, with the new cards last.
  std::strong_ordering operator<=>(const TestCard& other) const {
    return new_id == other.new_id ? card <=> other.card : new_id <=> other.new_id;
  }
  bool operator==(const TestCard&) const = default;

  Card card;  ///< unless it is new
  std::string new_id;
  ASTERISM_SHOWN(card, new_id)
};

using TestCards = std::vector<TestCard>;

/// All that is on a card. A draw keeps this for each that is not as printed, since its deck may change.
struct CardFace {
  TestCard card;
  std::string name;
  std::string suit;  ///< "cups", "majors", or a new suit
  std::string suit_name;
  int value = 0;
  std::optional<bool> fool;
  std::optional<bool> ace;
  std::optional<std::string> theme;  ///< if the deck gives its suit one
  ASTERISM_SHOWN(card, name, suit, suit_name, value, fool, ace, theme)

  bool operator==(const CardFace&) const = default;
};

using CardFaces = std::vector<CardFace>;

}  // namespace asterism
