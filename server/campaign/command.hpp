// Everything that a seat can ask for. A command has a `type` and a `who`, and a `decide` in its feature.
#pragma once

#include "campaign/artifacts/commands.hpp"
#include "campaign/casting/commands.hpp"
#include "campaign/characters/commands.hpp"
#include "campaign/discovery/commands.hpp"
#include "campaign/hands/commands.hpp"
#include "campaign/rests/commands.hpp"
#include "campaign/seats/commands.hpp"
#include "campaign/settings/commands.hpp"
#include "campaign/spellbook/commands.hpp"
#include "campaign/talk/commands.hpp"
#include "campaign/tests/commands.hpp"
#include "campaign/undo/commands.hpp"

namespace asterism {

using SocketCommands = decltype(SeatCommands{} + SettingsCommands{} + CharacterCommands{} + HandCommands{} +
                                RestCommands{} + CastingCommands{} + UndoCommands{} + ArtifactCommands{} +
                                TalkCommands{} + TestCommands{} + SpellbookCommands{} + DiscoveryCommands{});

/// Uploads arrive over HTTP, and the host makes the command.
using Command = VariantOf<SocketCommands, UploadCommands>;

}  // namespace asterism
