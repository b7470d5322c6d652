// What joins one evening to the next: stand-ins, the DM's notes, and what each seat has seen.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "table/core/game.hpp"
#include "table/evenings/notes.hpp"
#include "table/evenings/state.hpp"

namespace asterism {

/// A friend plays an absent player's characters. The absent player or the DM begins it, and ends it.
struct SetStandIn {
  static constexpr std::string_view type = "seat.stand_in";
  static constexpr Who who = Who::player;
  SeatId seat;
  Nullable<SeatId> stand_in;  ///< null once they are back
  ASTERISM_SHOWN(seat, stand_in)
};

/// Replaces an evening's secret notes, or its shared ones. Empty text rubs them out.
struct WriteEveningNotes {
  static constexpr std::string_view type = "evening.note";
  static constexpr Who who = Who::dm;
  Time evening = 0;  ///< its `began`
  bool shared = false;
  std::string text;
  ASTERISM_SHOWN(evening, shared, text)
};

/// It is refused if it would change nothing, so that it cannot fill the log.
struct MarkSeen {
  static constexpr std::string_view type = "seat.seen";
  static constexpr Who who = Who::player;
  std::vector<Shelf> shelves;
  std::optional<Time> caught_up;
  ASTERISM_SHOWN(shelves, caught_up)
};

using EveningCommands = TypeList<SetStandIn, WriteEveningNotes, MarkSeen>;

void decide(Decision& decision, const SetStandIn& command);
void decide(Decision& decision, const WriteEveningNotes& command);
void decide(Decision& decision, const MarkSeen& command);

struct StandInChanged {
  static constexpr std::string_view type = "stand_in.changed";
  static constexpr Topic topic = Topic::table;
  SeatId seat;
  Nullable<SeatId> stand_in;
  ASTERISM_SHOWN(seat, stand_in)
};

struct EveningNoted {
  static constexpr std::string_view type = "evening.noted";
  static constexpr Topic topic = Topic::table;
  static constexpr Shelf shelf = Shelf::notes;
  Time evening = 0;
  bool shared = false;
  ASTERISM_SHOWN(evening, shared)
};

using EveningNews = TypeList<StandInChanged, EveningNoted>;

}  // namespace asterism
