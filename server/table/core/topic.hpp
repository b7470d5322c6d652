#pragma once

#include "base/reflect.hpp"

namespace asterism {

/// What a piece of news is about, for the chronicle's filters.
ASTERISM_ENUM(Topic, table, magic, cards, rests, tests, trade, talk, lore, fight)

/// Where a seat finds what it has been given. News that has a `shelf` is marked there as new, for those whom
/// it concerns, until they have looked. `absence` takes all that befalls a character who has a stand-in.
ASTERISM_ENUM(Shelf, lore, journal, satchel, sheet, whispers, notes, absence)

}  // namespace asterism
