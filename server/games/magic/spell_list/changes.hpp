// The list as a command would leave it. A rule and its preview both ask here, so they agree.
#pragma once

#include "games/magic/spell_list/commands.hpp"
#include "table/core/state_reader.hpp"

namespace asterism {

SpellList list_after(const StateReader& state, const BanSpell& command);
SpellList list_after(const StateReader& state, const CapLevel& command);
SpellList list_after(const StateReader& state, const UndoListStep& command);
SpellList list_after(const StateReader& state, const ImportList& command);
SpellList list_after(const StateReader& state, const ImportCatalogue& command);

/// `after`, with all that was taught kept true but for the entries whose spell or exemption it changes.
SpellList with_own_changes(const StateReader& state, SpellList after);

/// Says whether the spell was banned.
bool lift_ban(SpellList& list, std::string_view name);

}  // namespace asterism
