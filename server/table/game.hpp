// What every campaign has, whichever games it plays: seats, characters and chat.
#pragma once

#include "table/characters/commands.hpp"
#include "table/characters/view.hpp"
#include "table/chat/commands.hpp"
#include "table/core/allegiance.hpp"
#include "table/core/settings.hpp"
#include "table/core/state_reader.hpp"
#include "table/evenings/commands.hpp"
#include "table/evenings/view.hpp"
#include "table/seats/claims.hpp"
#include "table/seats/commands.hpp"
#include "table/seats/view.hpp"

namespace asterism {

struct TableRules : Game {
  using Commands = Concat<SeatCommands, ClaimCommands, CharacterCommands, ChatCommands, EveningCommands>;
  using Events = Concat<RosterEvents, ClaimEvents, TypeList<BookmarkPut>>;
  using News = Concat<SeatNews, ClaimNews, CharacterNews, ChatNews, EveningNews>;
  using Queries = TypeList<EveningNotesQuery>;
  using Documents = TypeList<EveningNote>;

  using Settings = TypeList<TableSettings>;
  using Memory = TypeList<SeatMemory, EveningMemory>;
  using Standing = TypeList<Visibility, Fate, Allegiance>;
  using Sections = TypeList<SeatSections, SheetSections, EveningSections>;
  using CharacterFacts = TypeList<SheetFacts>;
  using Invariants = InvariantList<check_roster, check_claims>;
};

}  // namespace asterism
