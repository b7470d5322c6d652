// The DM's notes on an evening, which is known by when it began.
#pragma once

#include <cstdint>
#include <string>

#include "base/refusal.hpp"
#include "base/text.hpp"
#include "table/core/documents.hpp"

namespace asterism {

struct EveningNote {
  static constexpr std::string_view type = "evening_note";
  Time evening = 0;
  bool shared = false;
  std::string text;
  ASTERISM_STORED(evening, shared, text)
};

inline std::int64_t day_of(Time time) {
  constexpr Time day = 86'400'000;
  return time / day;
}

/// Begins the keys of the notes on all evenings that began on that day.
inline std::string notes_key(std::int64_t day) {
  return text("evening/", day, "/");
}

inline Time checked_time(Time time) {
  constexpr Time year_10000 = 253'402'300'800'000;
  require(time >= 0 && time < year_10000, Code::bad_request, "A time is in milliseconds since 1970.");
  return time;
}

}  // namespace asterism
