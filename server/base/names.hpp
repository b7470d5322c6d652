// The names by which people know each other, which must show something and be told apart by eye.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace asterism {

/// As `checked_line`, but each run of blanks of any kind becomes one space, and none is left at either end.
/// A name that shows nothing is refused.
std::string checked_name(std::string_view words, std::string_view what);

/// The name itself or, if it looks like one of the others, "Mira 2".
std::string distinct_name(const std::string& name, const std::vector<std::string>& others);

}  // namespace asterism
