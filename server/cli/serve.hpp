// `asterism serve`. Whatever keeps it from starting is thrown as one clear line.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "host/common/options.hpp"

namespace asterism {
/// The built web client, or nothing in a debug build.
const EmbeddedFiles& embedded_client();
}  // namespace asterism

namespace asterism::cli {

/// As typed. Those that need no parsing go straight into `options`.
struct ServeFlags {
  std::string listen = "127.0.0.1:8080";
  std::string public_url;
  std::string share;
  std::vector<std::string> trusted_proxies;
  std::string client_dir;
  std::string log_level = "info";
  bool hide_host_key = false;
  host::Options options;

  // These have no flag. They are for the start with no arguments.
  std::vector<std::string> spare_addresses;                      ///< tried in turn if `listen` cannot be had
  std::function<void(const std::string& host_link)> when_ready;  ///< in place of the greeting
};

void serve(const std::string& data, const ServeFlags& flags);

}  // namespace asterism::cli
