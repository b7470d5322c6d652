// The words that people use for cards, in several traditions and languages.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "cards/card.hpp"

namespace asterism::spreadsheets {

struct Term {
  enum class Kind : std::uint8_t {
    major,
    suit,
    rank,
    number,   ///< Arabic or Roman: a rank, or a major's numeral
    any,      ///< "any", "all", "*"
    through,  ///< "-", "to"
    upward,   ///< "+"
    also,     ///< ",", "or", "and"
  };
  Kind kind;
  int value = 0;  ///< a Major, a Suit, a rank or the number
  bool is_prince = false;
};

/// A cell's words as terms, without "the", "of" and their like. Nothing, if any word is not about cards.
std::optional<std::vector<Term>> terms_of(std::string_view cell);

/// The majors with a name that is a few slips of the hand from this one. Only for messages: an import never
/// guesses.
Cards majors_spelt_like(std::string_view cell);

}  // namespace asterism::spreadsheets
