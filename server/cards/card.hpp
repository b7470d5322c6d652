// The 78 cards. A card is only its face: what it is worth depends on the game, and lives with that game.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/reflect.hpp"

namespace asterism {

/// In the Marseille order, which puts the ten foci before the twelve fulcra.
ASTERISM_ENUM(Major, fool, magician, high_priestess, empress, emperor, hierophant, lovers, chariot, justice,
              hermit, wheel_of_fortune, strength, hanged_man, death, temperance, devil, tower, star, moon,
              sun, judgement, world)

/// The majors count as a fifth suit.
ASTERISM_ENUM(Suit, swords, wands, cups, pentacles, majors)

/// Waite swaps the numerals of Justice and Strength.
ASTERISM_ENUM(Numbering, marseille, waite)

/// A minor's rank runs from 1 to 14.
namespace rank {
inline constexpr int ace = 1;
inline constexpr int page = 11;
inline constexpr int knight = 12;
inline constexpr int queen = 13;
inline constexpr int king = 14;
}  // namespace rank

inline constexpr std::size_t major_count = 22;
inline constexpr std::size_t minor_count = 56;
inline constexpr std::size_t deck_size = major_count + minor_count;

class Card {
 public:
  constexpr Card() = default;
  constexpr Card(Major major) : index_(static_cast<std::uint8_t>(major)) {}
  constexpr Card(int rank, Suit suit)
      : index_(static_cast<std::uint8_t>(major_count + static_cast<std::size_t>(suit) * rank::king + rank -
                                         1)) {}
  /// The majors come first, then each suit from ace to king.
  constexpr explicit Card(std::size_t index) : index_(static_cast<std::uint8_t>(index)) {}

  constexpr std::size_t index() const { return index_; }
  constexpr explicit operator std::size_t() const { return index_; }

  constexpr bool is_major() const { return index_ < major_count; }
  constexpr bool is_minor() const { return !is_major(); }
  constexpr Suit suit() const {
    return is_major() ? Suit::majors : static_cast<Suit>((index_ - major_count) / rank::king);
  }
  /// Of a minor.
  constexpr int rank() const { return static_cast<int>((index_ - major_count) % rank::king) + 1; }
  /// Of a major.
  constexpr int numeral(Numbering numbering) const {
    if (numbering == Numbering::waite && *this == Major::justice) return static_cast<int>(Major::strength);
    if (numbering == Numbering::waite && *this == Major::strength) return static_cast<int>(Major::justice);
    return index_;
  }

  constexpr auto operator<=>(const Card&) const = default;

 private:
  std::uint8_t index_ = 0;
};

using Cards = boost::container::small_vector<Card, 16>;

const std::array<Card, deck_size>& all_cards();

/// Card ids, as `name_of(card)` gives them: "high-priestess", "five-of-wands".
const std::array<std::string_view, deck_size>& names_of(std::type_identity<Card>);

/// As printed on the card: "The Tower", "Death", "Five of Wands".
std::string title_of(Card card);

/// As said within a sentence: "the Tower", "Death", "the Five of Wands".
void append_to(std::string& out, Card card);
void append_to(std::string& out, const Cards& cards);

}  // namespace asterism
