// Everything that a seat can ask for.
#pragma once

#include "campaign/settings.hpp"
#include "campaign/undo.hpp"

namespace asterism {

using SocketCommands = Concat<Games::Commands, TypeList<UpdateSettings, Undo>>;

/// Uploads arrive over HTTP, and the host makes the command.
using Command = VariantOf<SocketCommands, Games::Uploads>;

}  // namespace asterism
