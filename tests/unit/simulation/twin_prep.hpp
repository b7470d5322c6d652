// The secrets of the DM's prep, as they differ in a twin.
#pragma once

#include "simulation/disclosures.hpp"

namespace asterism {

/// Every villain and every parcel differs, but for what is in one that the move hands over.
void change_prep(State& state, const Watched& watched);

/// Whether the move lets a spell with an attack, a save or damage go off at one of the watcher's characters.
bool attacks_us(const Watched& watched);

}  // namespace asterism
