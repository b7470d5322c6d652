#pragma once

#include "simulation/disclosures.hpp"

namespace asterism {

/// Changes the names of the spells that the watcher may not know, and unless the move `shows_blows`, the
/// numbers of the DM's casters and targets.
void change_resolutions(Resolutions& resolutions, const Watched& watched, bool shows_blows);

/// All see what a spell rolls and how long it lasts, so the twin of one that goes off has these the same.
Spell lookalike_of(const Spell& spell);

}  // namespace asterism
