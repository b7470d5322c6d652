// What a fallen or retired character leaves behind, which is the DM's to hand on.
#pragma once

#include "games/magic/artifacts/state.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// Moves cards and gold from a departed character to one in play.
struct PassOnGoods {
  static constexpr std::string_view type = "estate.give";
  static constexpr Who who = Who::dm;
  CharacterId from;
  CharacterId to;
  Goods goods;
  ASTERISM_SHOWN(from, to, goods)
};

/// The heir reads a departed character's journal and lore as they stand. The departed loses nothing.
struct PassOnJournal {
  static constexpr std::string_view type = "estate.bequeath";
  static constexpr Who who = Who::dm;
  CharacterId from;
  CharacterId to;
  bool notes = false;  ///< with its player's guesses and notes
  ASTERISM_SHOWN(from, to, notes)
};

using LegacyCommands = TypeList<PassOnGoods, PassOnJournal>;

void decide(Decision& decision, const PassOnGoods& command);
void decide(Decision& decision, const PassOnJournal& command);

struct JournalInherited {
  static constexpr std::string_view type = "journal.inherited";
  static constexpr Topic topic = Topic::lore;
  static constexpr Shelf shelf = Shelf::journal;
  CharacterId character;
  CharacterId from;
  ASTERISM_SHOWN(character, from)
};

using LegacyNews = TypeList<JournalInherited>;

}  // namespace asterism
