// Where phones in the room can reach this machine.
#pragma once

#include <optional>
#include <string>

namespace asterism::host {

/// IPv4. Nothing if it is on no network.
std::optional<std::string> lan_address();

}  // namespace asterism::host
