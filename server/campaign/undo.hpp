// The latest steps, kept so that they can be taken back. A step is an entry that changes `Play`, a character
// or the settings. Seats and `Memory` are never undone.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "base/packed.hpp"
#include "campaign/play.hpp"
#include "campaign/settings.hpp"
#include "table/core/audience.hpp"
#include "table/core/decision.hpp"

namespace asterism {

using EntryId = Id<struct EntryTag>;

/// What one audience was told of a step.
struct Heard {
  Audience audience;
  std::string text;
  ASTERISM_STORED(audience, text)
};

struct SheetsAndSettings {
  std::vector<Character> characters;
  Settings settings;
  ASTERISM_STORED(characters, settings)
};

struct Restorable : Joined<Play, SheetsAndSettings> {};

struct Step {
  EntryId id;
  std::vector<Heard> heard;          ///< the fullest first
  Packed<Patch<Restorable>> before;  ///< only the members that it changed
  bool by_player = false;
  int moves = 1;  ///< more, once players' steps have been run together to make room
  std::optional<Episode> episode;
  ASTERISM_STORED(id, heard, before, by_player, moves, episode)
};

/// Oldest first.
using History = std::deque<Step>;

/// The first of the steps that the next undo takes back: the latest, or where its episode starts. There must
/// be one.
History::const_iterator start_of_undo(const History& history);

/// Takes back the latest step. It carries all that it restores, so a log replays whatever the depth of undo.
struct PlayRestored {
  static constexpr std::string_view type = "play.restored";
  Play play;
  std::optional<std::vector<Character>> characters;
  std::optional<Settings> settings;
  int moves = 1;
  ASTERISM_STORED(play, characters, settings, moves)
};

struct Undo {
  static constexpr std::string_view type = "undo";
  static constexpr Who who = Who::dm;
  std::optional<EntryId> step;  ///< refused unless this is still the latest
  ASTERISM_SHOWN(step)
};

class EntryWriter;
void decide(EntryWriter& decision, const Undo& command);

/// Those who heard of a step hear that it was taken back.
struct Undone {
  static constexpr std::string_view type = "undone";
  static constexpr Topic topic = Topic::table;
  EntryId step;
  ASTERISM_SHOWN(step)
};

class Draft;

/// There must be a step to take back.
PlayRestored latest_step_undone(const Draft& state);

}  // namespace asterism
