#pragma once

#include <cstddef>

#include "games/fight/core/terms.hpp"

namespace asterism::limits {

inline constexpr std::size_t foes = 200;
inline constexpr std::size_t effects = 200;
inline constexpr std::size_t waiting_rolls = 10;  ///< for one fighter

inline constexpr int ac = 40;
inline constexpr int hit_points = 9'999;  ///< and so, any one damage or healing
inline constexpr int fight_bonus = 30;    ///< either way
inline constexpr int save_dc = 40;
inline constexpr int initiative = 99;  ///< either way
inline constexpr std::size_t attacks = 8;
inline constexpr std::size_t damage_parts = 3;  ///< of one attack
inline constexpr int rounds = 366 * rounds_in_day;

}  // namespace asterism::limits
