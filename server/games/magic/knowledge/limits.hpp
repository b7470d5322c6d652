// The limits on journals and lore. Each is above what a real table brings.
#pragma once

#include <cstddef>

#include "base/limits.hpp"

namespace asterism::limits {

inline constexpr std::size_t lore_pages = 100;  ///< beside each caster's first
inline constexpr std::size_t clues = 24;        ///< on one page

// Lengths of text, in characters.
inline constexpr std::size_t clue = 500;
inline constexpr std::size_t lore_passage = 2'000;

inline constexpr std::size_t journal_page = 30;  ///< entries in one answer
inline constexpr std::size_t near_misses = 100;  ///< hints that the hand cannot lay
inline constexpr std::size_t one_card_away = 8;  ///< from the journal, and as many from lore

}  // namespace asterism::limits
