#include "system/network.hpp"

// The first two declare what the third needs.
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
// clang-format on

#include <array>

namespace asterism::system {

std::vector<Interface> interfaces() {
  // Windows writes a list into the buffer, and its strings after that.
  std::vector<IP_ADAPTER_ADDRESSES> buffer(512);
  auto bytes = static_cast<ULONG>(buffer.size() * sizeof buffer.front());
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, buffer.data(), &bytes) != NO_ERROR)
    return {};
  std::vector<Interface> found;
  for (const IP_ADAPTER_ADDRESSES* adapter = buffer.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK || adapter->OperStatus != IfOperStatusUp) continue;
    for (const auto* item = adapter->FirstUnicastAddress; item != nullptr; item = item->Next) {
      std::array<char, INET_ADDRSTRLEN> address{};
      inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(item->Address.lpSockaddr)->sin_addr, address.data(),
                address.size());
      // The switches of Hyper-V, WSL and VirtualBox pass for Ethernet, but lead to no router.
      found.push_back({address.data(), adapter->FirstGatewayAddress == nullptr});
    }
  }
  return found;
}

bool should_reuse_addresses() {
  return false;
}

}  // namespace asterism::system
