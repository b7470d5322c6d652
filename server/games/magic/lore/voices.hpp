// The words that each kind of author writes lore in.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "games/magic/lore/page.hpp"

namespace asterism {

// How many clues of each kind a page holds. A voice has as many turns of phrase, so none is repeated.
inline constexpr std::size_t family_clues = 7;
inline constexpr std::size_t whole_clues = 3;
inline constexpr std::size_t torn_clues = 2;

/// Braces mark blanks: {focus} and {fulcrum}; {suit} and {suits} ("Cup", "Cups"); {do} ("mend");
/// {element}; {cards}, all three of an asterism; and {spell}.
struct Phrasebook {
  std::string_view title;
  std::array<std::string_view, 2> openings;
  std::array<std::string_view, family_clues> family;
  std::array<std::string_view, 2> element;  ///< follows a family hint
  std::array<std::string_view, whole_clues> whole;
  std::array<std::string_view, torn_clues> torn;
  std::string_view blot;  ///< stands where a card is missing
  std::string_view closing;
};

const Phrasebook& phrasebook_of(LoreVoice voice);

}  // namespace asterism
