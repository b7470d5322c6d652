// What players may call themselves and their characters. Names open the lines of the chronicle, so none may
// pass for the DM's, or for a line of its own.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "table/core/decision.hpp"
#include "table/core/roster.hpp"

namespace asterism {

namespace limits {
inline constexpr int renames = 5;           ///< of a seat, by itself
inline constexpr std::size_t retired = 10;  ///< characters, before a seat needs the DM to make the next
inline constexpr std::size_t all_characters = 500;  ///< with the departed, before the DM can make no more
}  // namespace limits

bool passes_for_the_dm(std::string_view name);
void require_honest_name(std::string_view name);

/// "Ada", or "Dana (DM)".
std::string signature_of(const Seat& seat);

/// Each rename, of a seat or of its character, is a line, so they are few. One by the DM starts the count
/// again.
void count_rename(Decision& decision, const SeatId& seat);

}  // namespace asterism
