// A recorded campaign that used every command. A fuzzer that began with an empty table would never guess its
// way to an erupting cast, so the first line of an input picks a step of this evening to begin at.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/campaign.hpp"
#include "support/memory_records.hpp"

namespace asterism::fuzz {

struct Scene {
  /// Applies an entry, and checks the state.
  PartSet take(const LogEntry& entry);

  State state;
  MemoryRecords records;
  SeatId next_seat;  ///< who acted next that evening
};

/// The lines of the evening's export file.
const std::vector<std::string>& evening_lines();

/// Removes the first line of an input, and gives the scene before that step.
Scene scene_for(std::string_view& input);

/// Removes and returns the first line.
std::string_view take_line(std::string_view& lines);

/// Aborts unless a browser could parse it.
void expect_json(std::string_view frame);

}  // namespace asterism::fuzz
