#pragma once

#include "games/magic/journal/documents.hpp"
#include "table/core/game.hpp"

namespace asterism {

/// `seen` is whether the line says what the asterism did, and is no mere note.
void write_in_journal(Decision& decision, const CharacterId& keeper, const Subject& subject, bool seen,
                      JournalWords words);

}  // namespace asterism
