// The limits on each address, and the host key.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "host/auth/quotas.hpp"
#include "host/common/options.hpp"
#include "host/http/request.hpp"

namespace asterism::host {

class AccessLimits {
 public:
  explicit AccessLimits(const Options& options) : options_(options) {}

  // Null when the address has too many.
  Lease admit_connection(const Network& peer, Entrance entrance);
  Lease admit_socket(const Network& sender);

  // An address that has sent too many wrong keys is refused whatever it sends now: else it could go on
  // guessing.
  bool may_guess(const Network& sender) const;
  void allow_guess(const Network& sender);
  void count_wrong_guess(const Network& sender);

  void check_host_key(const Network& sender, std::string_view key);
  /// Refuses all who lack the host key, and all who come through the tunnel. Coming from loopback proves
  /// nothing: so does whoever a relay lets in.
  void require_host(const Request& request);
  bool is_host(const Request& request);
  bool may_create(const Request& request);
  /// Refuses one who may not create a campaign, or not so many.
  void allow_creation(const Request& request);

  void forget_quiet_addresses();

 private:
  struct Address {
    Quota connections;
    Quota sockets;
    TokenBucket wrong_guesses;
    TokenBucket creations;
  };

  bool limited() const { return options_.rate_limit > 0; }
  bool holds_host_key(const Request& request);

  const Options& options_;
  std::unordered_map<std::string, Address> addresses_;
  Quota tunnel_connections_;
};

}  // namespace asterism::host
