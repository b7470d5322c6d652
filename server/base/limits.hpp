// The limits on what a campaign holds. Each is above what a real table brings.
#pragma once

#include <cstddef>

namespace asterism::limits {

// Lengths of text, in characters.
inline constexpr std::size_t command_id = 64;
inline constexpr std::size_t name = 80;
inline constexpr std::size_t target = 200;
inline constexpr std::size_t chat_line = 2'000;
inline constexpr std::size_t note = 10'000;

inline constexpr int json_depth = 16;
inline constexpr std::size_t keys_in_map = 1'000;

inline constexpr std::size_t seats = 50;
inline constexpr std::size_t characters = 100;
inline constexpr std::size_t attributes = 12;
inline constexpr std::size_t undo_steps = 20;
inline constexpr std::size_t undo_steps_of_dm = 5;  ///< kept beyond those, whatever lies between
inline constexpr std::size_t most_undo_steps = 30;  ///< past this, players' steps are run together
inline constexpr int moves_in_a_step = 1'000'000;   ///< as far as they are counted

inline constexpr int level = 20;
inline constexpr int score = 30;
inline constexpr int modifier = 20;  ///< either way
inline constexpr int hand = 30;

inline constexpr std::size_t open_calls = 10;  ///< tests and contests that wait for a card
inline constexpr std::size_t ended_tests = 6;  ///< that stay on the table

inline constexpr std::size_t satchel = 100;
inline constexpr std::size_t wares = 78;
inline constexpr std::size_t open_trades = 5;  ///< offered by one character
inline constexpr int gold = 100'000'000;

inline constexpr int dice = 100;  ///< in one roll
inline constexpr int die_sides = 1'000;

// Lines of the chronicle.
inline constexpr std::size_t page = 100;
inline constexpr std::size_t recap = 5'000;

}  // namespace asterism::limits
