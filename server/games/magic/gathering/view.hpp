// What a seat sees of gathering.
#pragma once

#include <boost/container/flat_map.hpp>
#include <optional>

#include "games/magic/gathering/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

struct GatheringView {
  std::optional<SpentOn> spent;  ///< this round
  std::optional<Cards> discard;  ///< a suggestion, there only while the caster may gather
  ASTERISM_SHOWN(spent, discard)
};

/// In a fight, for each caster whose hand the seat sees.
boost::container::flat_map<CharacterId, GatheringView> gathering_view(const Viewer& viewer);

struct GatheringSections {
  Section<gathering_view> gathering;
  ASTERISM_SHOWN(gathering)
};

}  // namespace asterism
