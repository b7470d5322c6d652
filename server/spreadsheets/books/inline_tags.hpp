// The tags with which 5etools and Foundry link and roll within a description.
#pragma once

#include <string>
#include <string_view>

namespace asterism::spreadsheets {

/// Leaves what a reader would be shown of "{@damage 8d6}", "[[/r 2d6]]" and "@UUID[…]{Prone}".
std::string without_inline_tags(std::string_view description);

}  // namespace asterism::spreadsheets
