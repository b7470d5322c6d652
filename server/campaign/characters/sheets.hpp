// Checking what people write on a character sheet.
#pragma once

#include <string>

#include "campaign/characters/commands.hpp"

namespace asterism {

/// Refuses an attribute that the campaign does not have, and names those that it does.
void require_attribute(const Settings& settings, const std::string& attribute);

Scores average_scores(const Settings& settings);

/// The sheet with whatever the command gives, once each of those is found fit.
CharacterSheet edited(CharacterSheet sheet, const UpdateCharacter& edits, const Settings& settings);

}  // namespace asterism
