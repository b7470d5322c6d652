// This machine's place on its networks.
#pragma once

#include <string>
#include <vector>

namespace asterism::system {

struct Interface {
  std::string address;      ///< IPv4, such as "192.168.1.20"
  bool is_virtual = false;  ///< a bridge of containers or virtual machines, which phones cannot reach
};

/// Those that are up, but for loopback.
std::vector<Interface> interfaces();

/// POSIX needs SO_REUSEADDR to listen again soon after a stop. On Windows it would take a port that is in
/// use.
bool should_reuse_addresses();

}  // namespace asterism::system
