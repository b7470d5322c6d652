// The ``` lines around text that was copied from a chat or a Markdown page.
#pragma once

#include <string>

namespace asterism::spreadsheets {

/// Empties the fences, so that every line keeps its number. Where one pair marks out data, as "```csv" does,
/// the talk around it goes too. A fence within a quoted cell stays.
std::string without_fences(std::string source);

}  // namespace asterism::spreadsheets
