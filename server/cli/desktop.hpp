// The start with no arguments, as by a double click, for someone who has never used a terminal.
#pragma once

#include <string>

#include "cli/serve.hpp"

namespace asterism::cli {

/// Serves, and opens the browser as the host. If an earlier start is serving, it only opens that one.
/// An empty `data` means the user's own folder.
void serve_on_desktop(const std::string& data, ServeFlags flags);

/// The window of a double click goes when we end, if there is one at all.
void keep_in_view(const std::string& error);

}  // namespace asterism::cli
