// How the person who runs the server has set it up.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "host/common/addresses.hpp"
#include "host/common/limits.hpp"
#include "protocol/hosting.hpp"

namespace asterism::host {

/// Who is let in, beside those who can reach --listen.
struct Admission {
  bool wifi = false;
  std::optional<TunnelService> tunnel;
};

struct Options {
  std::optional<PublicUrl> public_url;
  /// Where other machines nearby can reach us, if they can.
  std::optional<std::string> lan_url;
  std::string host_key;
  bool open = false;
  std::string shard = "s1";
  int rate_limit = limits::commands_per_second;  ///< 0 lifts every rate and per-address limit
  std::vector<Network> trusted_proxies;
  std::size_t campaign_mib = limits::campaign_mib;
  int daily_backups = 7;
  int idle_seconds = 300;

  Admission admission;  ///< from the start
  std::uint16_t port = 0;
  std::optional<RestoreOutcome> restored;  ///< if this run follows a restore from the page
  /// Prints a line for whoever started the server.
  std::function<void(const std::string&)> announce;
  /// Asks that, once the server has stopped, this file is restored and removed, and the server runs again.
  std::function<void(const std::filesystem::path&, Admission)> restore_after_stop;

  std::string version;
  const EmbeddedFiles* client = nullptr;
  std::filesystem::path client_dir;  ///< if given, served in place of `client`
};

}  // namespace asterism::host
