#pragma once

#include "simulation/disclosures.hpp"

namespace asterism {

/// Changes the numbers of all but the watcher's own, and the labels that it may not read. If the move
/// `shows_blows`, whatever decides those stays.
void change_fight(Play& play, const Watched& watched, bool shows_blows);

}  // namespace asterism
