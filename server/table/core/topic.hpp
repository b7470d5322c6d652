#pragma once

#include "base/reflect.hpp"

namespace asterism {

/// What a piece of news is about, for the chronicle's filters.
ASTERISM_ENUM(Topic, table, magic, cards, rests, tests, trade, talk, lore, fight)

}  // namespace asterism
