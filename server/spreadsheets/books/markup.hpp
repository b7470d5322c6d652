// The markup that descriptions come in.
#pragma once

#include <string>
#include <string_view>

namespace asterism::spreadsheets {

/// Markdown, HTML, and the tags of 5etools and Foundry, as plain paragraphs and lines.
std::string without_markup(std::string_view description);

}  // namespace asterism::spreadsheets
