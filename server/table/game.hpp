// What every campaign has, whichever games it plays: seats, characters and chat.
#pragma once

#include "table/characters/commands.hpp"
#include "table/characters/view.hpp"
#include "table/chat/commands.hpp"
#include "table/core/settings.hpp"
#include "table/core/state_reader.hpp"
#include "table/seats/claims.hpp"
#include "table/seats/commands.hpp"
#include "table/seats/view.hpp"

namespace asterism {

struct TableRules : Game {
  using Commands = Concat<SeatCommands, ClaimCommands, CharacterCommands, ChatCommands>;
  using Events = Concat<RosterEvents, ClaimEvents>;
  using News = Concat<SeatNews, ClaimNews, CharacterNews, ChatNews>;

  using Settings = TypeList<TableSettings>;
  using Memory = TypeList<SeatMemory>;
  using Standing = TypeList<Visibility>;
  using Sections = TypeList<SeatSections, SheetSections>;
  using CharacterFacts = TypeList<SheetFacts>;
  using Invariants = InvariantList<check_roster, check_claims>;
};

}  // namespace asterism
