#include "host/auth/access_limits.hpp"

#include <limits>

#include "base/containers.hpp"
#include "base/refusal.hpp"
#include "host/auth/cookies.hpp"
#include "host/common/secrets.hpp"

namespace asterism::host {
namespace {

constexpr std::string_view only_the_host =
    "Only the server's host may do that. Open the link that the server printed when it started.";
constexpr std::size_t unlimited = std::numeric_limits<std::size_t>::max();

}  // namespace

Lease AccessLimits::admit_connection(const Network& peer, Entrance entrance) {
  // All its visitors come from loopback, and must not use up what is left for the host.
  if (entrance == Entrance::tunnel)
    return tunnel_connections_.take(1, limited() ? limits::connections_through_tunnel : unlimited);
  const bool counted = limited() && !is_trusted_proxy(options_, peer);
  return addresses_[peer.household()].connections.take(
      1, counted ? limits::connections_from_address : unlimited);
}

Lease AccessLimits::admit_socket(const Network& sender) {
  return addresses_[sender.household()].sockets.take(1, limited() ? limits::sockets_from_address : unlimited);
}

bool AccessLimits::may_guess(const Network& sender) const {
  const Address* address = find_in(addresses_, sender.household());
  return address == nullptr || address->wrong_guesses.has_some(limits::wrong_keys_from_address, Clock::now());
}

void AccessLimits::allow_guess(const Network& sender) {
  require(may_guess(sender), Code::rate_limited,
          "Too many wrong keys have come from your address. Try again in a minute.");
}

void AccessLimits::count_wrong_guess(const Network& sender) {
  if (limited())
    addresses_[sender.household()].wrong_guesses.spend(limits::wrong_keys_from_address, Clock::now());
}

void AccessLimits::check_host_key(const Network& sender, std::string_view key) {
  allow_guess(sender);
  if (same_secret(key, options_.host_key)) return;
  count_wrong_guess(sender);
  refuse(Code::unauthorized, "That is not this server's host key. Use the link that the server printed.");
}

bool AccessLimits::holds_host_key(const Request& request) {
  const std::string_view key = request.bearer().empty() ? host_key_in(request, options_) : request.bearer();
  if (key.empty()) return false;
  allow_guess(request.sender);
  if (same_secret(key, options_.host_key)) return true;
  count_wrong_guess(request.sender);
  return false;
}

void AccessLimits::require_host(const Request& request) {
  require(request.entrance != Entrance::tunnel, Code::forbidden,
          "The host's own pages are not served through the tunnel. Use the computer that runs the server.");
  require(holds_host_key(request), Code::unauthorized, only_the_host);
}

bool AccessLimits::is_host(const Request& request) {
  return request.entrance != Entrance::tunnel && holds_host_key(request);
}

bool AccessLimits::may_create(const Request& request) {
  return options_.open || holds_host_key(request);
}

void AccessLimits::allow_creation(const Request& request) {
  require(may_create(request), Code::unauthorized, only_the_host);
  const bool stranger = options_.open && !holds_host_key(request);
  const limits::Rate rate = stranger ? limits::campaigns_from_stranger : limits::campaigns_from_host;
  require(!limited() || addresses_[request.sender.household()].creations.spend(rate, Clock::now()),
          Code::rate_limited, "Too many new campaigns have come from your address. Try again in a minute.");
}

void AccessLimits::forget_quiet_addresses() {
  std::erase_if(addresses_, [now = Clock::now()](const auto& known) {
    const Address& address = known.second;
    return address.connections.used() == 0 && address.sockets.used() == 0 &&
           address.wrong_guesses.is_full(now) && address.creations.is_full(now);
  });
}

}  // namespace asterism::host
