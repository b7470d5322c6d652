#include "system/network.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

namespace asterism::system {
namespace {

bool names_a_bridge(std::string_view name) {
  constexpr std::array bridges{"docker", "br-",     "bridge", "veth",  "virbr",
                               "vmnet",  "vboxnet", "lxc",    "podman"};
  return std::any_of(bridges.begin(), bridges.end(),
                     [&](const char* start) { return name.starts_with(start); });
}

}  // namespace

std::vector<Interface> interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::vector<Interface> found;
  for (const ifaddrs* item = first; item != nullptr; item = item->ifa_next) {
    if (item->ifa_addr == nullptr || item->ifa_addr->sa_family != AF_INET) continue;
    if ((item->ifa_flags & IFF_LOOPBACK) != 0 || (item->ifa_flags & IFF_RUNNING) == 0) continue;
    std::array<char, INET_ADDRSTRLEN> address{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(item->ifa_addr)->sin_addr, address.data(),
              address.size());
    found.push_back({address.data(), names_a_bridge(item->ifa_name)});
  }
  return found;
}

bool should_reuse_addresses() {
  return true;
}

}  // namespace asterism::system
