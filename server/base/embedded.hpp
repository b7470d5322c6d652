// Files compiled into the binary by cmake/embed.cmake.
#pragma once

#include <map>
#include <string_view>

namespace asterism {

/// Contents by path.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace asterism
