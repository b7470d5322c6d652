// How the person who runs the server has set it up.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "host/common/addresses.hpp"
#include "host/common/limits.hpp"

namespace asterism::host {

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

  std::string version;
  const EmbeddedFiles* client = nullptr;
  std::filesystem::path client_dir;  ///< if given, served in place of `client`
};

}  // namespace asterism::host
