// Each tunnel program: how to start it, and what its output means.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/hosting.hpp"

namespace asterism::host {

/// Nothing but the port varies. `avoid_udp` is for after a failure, since some networks block it.
std::vector<std::string> tunnel_arguments(TunnelService service, std::uint16_t port, bool avoid_udp);

std::string_view how_to_install(TunnelService service);

struct TunnelNews {
  std::optional<std::string> address;  ///< such as "https://example.lhr.life/"
  std::optional<std::string> consent_url;
  bool connected = false;
  bool dropped = false;  ///< the program is trying again by itself
};

TunnelNews read_tunnel_line(TunnelService service, std::string_view line);

}  // namespace asterism::host
