// Everything that a seat can ask for.
#pragma once

#include "base/one_of.hpp"
#include "campaign/settings.hpp"
#include "campaign/undo.hpp"

namespace asterism {

using SocketCommands = Concat<Games::Commands, TypeList<UpdateSettings, Undo>>;

/// Uploads arrive over HTTP, and the host makes the command.
struct AllCommands : Concat<SocketCommands, Games::Uploads> {};
using Command = OneOf<AllCommands>;

}  // namespace asterism
