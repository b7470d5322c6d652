// The ways in that the host opens and closes while the server runs: the Wi-Fi, and a tunnel.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "host/common/options.hpp"
#include "host/http/request.hpp"
#include "host/sharing/tunnel.hpp"

namespace asterism::host {

class Sharing {
 public:
  Sharing(Loop& loop, const Options& options) : loop_(loop), options_(options) {}

  // Each refuses if it cannot.
  void open_wifi();
  void open_tunnel(TunnelService service);

  void close(Entrance entrance);
  /// A laptop's address changes with its network.
  void follow_network();

  bool is_open(Entrance entrance) const;
  Admission admission() const;
  std::optional<std::string> wifi_url() const;
  std::optional<TunnelStatus> tunnel() const;
  std::optional<std::string> tunnel_url() const;
  /// The root for this page's invites, unless its own address is the best.
  std::optional<std::string> share_url(const Request& request) const;

 private:
  Loop& loop_;
  const Options& options_;
  std::string wifi_address_;
  Listening wifi_;
  std::shared_ptr<Tunnel> tunnel_;
};

}  // namespace asterism::host
