#include "host/common/lan.hpp"

#include <algorithm>

#include "system/network.hpp"

namespace asterism::host {
namespace {

// A home network beats the bridges of containers and virtual machines, which phones cannot reach.
int promise_of(const system::Interface& candidate) {
  if (candidate.is_virtual) return 1;
  return candidate.address.starts_with("192.168.") ? 3 : 2;
}

}  // namespace

std::optional<std::string> lan_address() {
  const std::vector<system::Interface> all = system::interfaces();
  const auto best = std::max_element(all.begin(), all.end(), [](const auto& left, const auto& right) {
    return promise_of(left) < promise_of(right);
  });
  return best == all.end() ? std::nullopt : std::optional(best->address);
}

}  // namespace asterism::host
