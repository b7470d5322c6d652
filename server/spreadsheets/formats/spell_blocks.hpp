// Spells as a rulebook, a wiki or a Markdown page prints them: a name, some lines of facts, then the text.
#pragma once

#include <optional>
#include <string_view>

#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::spreadsheets {

/// Nothing, if the text is a table or holds no such block.
std::optional<Workbook> read_spell_blocks(std::string_view source);

}  // namespace asterism::spreadsheets
