// What each caster has done with this round, since gathering and casting from the hand cannot share one.
#pragma once

#include <cstdint>
#include <optional>

#include "table/core/state_reader.hpp"

namespace asterism {

/// Each is a `round_serial`, or 0.
struct RoundsSpent {
  std::int64_t gathered_in = 0;
  std::int64_t cast_in = 0;
  ASTERISM_STORED(gathered_in, cast_in)
};

ASTERISM_ENUM(SpentOn, gathering, casting)

/// Nothing outside a fight, or where nobody gathers.
std::optional<SpentOn> round_spent_on(const StateReader& state, const CharacterId& character);

}  // namespace asterism
