// Whether the party rests, which bears on every way of casting.
#pragma once

#include <optional>

#include "table/core/state_reader.hpp"

namespace asterism {

ASTERISM_ENUM(RestKind, short_, long_)

using Rest = std::optional<RestKind>;

inline void require_no_rest(const StateReader& state) {
  require(!state.get<Rest>(), Code::wrong_stage, "Nobody casts during a rest.");
}

}  // namespace asterism
