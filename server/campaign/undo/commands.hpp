// Taking back the latest change to what is on the table.
#pragma once

#include <optional>

#include "campaign/state/history.hpp"
#include "campaign/who.hpp"

namespace asterism {

class Turn;

struct Undo {
  static constexpr std::string_view type = "undo";
  static constexpr Who who = Who::dm;
  std::optional<EntryId> step;  ///< refused unless this is still the latest
  ASTERISM_SHOWN(step)
};

using UndoCommands = TypeList<Undo>;

void decide(Turn& turn, const Undo& command);

}  // namespace asterism
