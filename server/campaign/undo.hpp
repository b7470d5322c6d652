// The latest changes to `Play`, kept so that they can be taken back.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "base/packed.hpp"
#include "campaign/play.hpp"
#include "table/core/audience.hpp"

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

/// Oldest first.
using History = std::list<Step>;

/// Takes back the latest step. It carries the earlier `Play`, so a log replays whatever the depth of undo.
struct PlayRestored {
  static constexpr std::string_view type = "play.restored";
  Play play;
  ASTERISM_STORED(play)
};

struct Undo {
  static constexpr std::string_view type = "undo";
  static constexpr Who who = Who::dm;
  std::optional<EntryId> step;  ///< refused unless this is still the latest
  ASTERISM_SHOWN(step)
};

void decide(Decision& decision, const Undo& command);

/// Those who heard of a step hear that it was taken back.
struct Undone {
  static constexpr std::string_view type = "undone";
  static constexpr Topic topic = Topic::table;
  EntryId step;
  ASTERISM_SHOWN(step)
};

/// `Play` as it was before the latest step.
Play play_before_latest_step(const StateReader& state);

}  // namespace asterism
