// Checking what people write on a character sheet.
#pragma once

#include <string>
#include <vector>

#include "table/characters/commands.hpp"
#include "table/core/settings.hpp"

namespace asterism {

Scores average_scores(const TableSettings& settings);

/// The sheet with whatever the command gives, once each of those is found fit.
CharacterSheet edited(CharacterSheet sheet, const UpdateCharacter& edits, const TableSettings& settings);

/// Every difference, as "level from 3 to 4".
std::vector<std::string> changes_between(const CharacterSheet& before, const CharacterSheet& after,
                                         const TableSettings& settings);

}  // namespace asterism
