// The latest changes to `Play`, kept so that they can be taken back.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "base/packed.hpp"
#include "campaign/state/audience.hpp"
#include "campaign/state/play.hpp"

namespace asterism {

using EntryId = Id<struct EntryTag>;

/// What one audience was told of a step.
struct Heard {
  Audience audience;
  std::string text;
  ASTERISM_STORED(audience, text)
};

struct Step {
  EntryId id;
  std::vector<Heard> heard;    ///< the fullest first
  Packed<Patch<Play>> before;  ///< only the members that it changed
  ASTERISM_STORED(id, heard, before)
};

/// Turns `play`, as the step left it, into what it was before.
void rewind(Play& play, const Step& step);

/// Oldest first.
using History = std::list<Step>;

/// Takes back the latest step. It carries the earlier `Play`, so a log replays whatever the depth of undo.
struct PlayRestored {
  static constexpr std::string_view type = "play.restored";
  Play play;
  ASTERISM_STORED(play)
};

}  // namespace asterism
