// The limits on a campaign's spell list and catalogue.
#pragma once

#include <cstddef>

namespace asterism::limits {

inline constexpr std::size_t own_spells = 3'000;
inline constexpr std::size_t spell_classes = 40;
inline constexpr std::size_t spell_fact = 300;  ///< characters; a reaction's casting time is a sentence
inline constexpr std::size_t spell_text = 20'000;

// A spell's numbers.
inline constexpr std::size_t spell_portions = 4;
inline constexpr std::size_t portion_type = 48;  ///< characters
inline constexpr int spell_dice = 50;            ///< of one portion, which a critical hit doubles
inline constexpr int spell_amount = 10'000;
inline constexpr int spell_dc = 40;
inline constexpr int spell_strikes = 12;
inline constexpr int spell_targets = 50;

// Bytes in all, since the list stays in memory while its campaign is open.
inline constexpr std::size_t catalogue_text = 4'000'000;
inline constexpr std::size_t list_notes = 2'000'000;

inline constexpr std::size_t list_undo_steps = 30;
inline constexpr std::size_t list_undo_imports = 3;  ///< of those steps, ones that hold a whole list or book

}  // namespace asterism::limits
