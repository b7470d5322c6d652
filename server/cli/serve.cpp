#include "cli/serve.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <charconv>
#include <iostream>
#include <span>
#include <system_error>

#include "base/text.hpp"
#include "cli/admin.hpp"
#include "cli/urls.hpp"
#include "host/common/secrets.hpp"
#include "host/host.hpp"
#include "net/server.hpp"
#include "storage/startup.hpp"
#include "system/process.hpp"

namespace asterism::cli {
namespace {

constexpr std::size_t longest_shard_name = 12;

template <class... Parts>
void insist(bool holds, const Parts&... sentence) {
  if (!holds) throw std::runtime_error(text(sentence...));
}

void start_logging(const std::string& level_name) {
  const spdlog::level::level_enum level = spdlog::level::from_str(level_name);
  insist(level != spdlog::level::off || level_name == "off",
         "--log-level is debug, info, warn, error or off");
  spdlog::set_default_logger(spdlog::stderr_logger_mt("asterism"));
  spdlog::set_pattern("time=%Y-%m-%dT%H:%M:%S.%eZ level=%l %v", spdlog::pattern_time_type::utc);
  spdlog::set_level(level);
}

host::Options checked_options(const ServeFlags& flags) {
  host::Options options = flags.options;
  insist(!options.open || options.host_key.empty(), "give --host-key or --open, not both");
  insist(std::all_of(options.host_key.begin(), options.host_key.end(),
                     [](char letter) { return letter > ' ' && letter <= '~'; }),
         "--host-key takes ASCII letters, digits and punctuation, without spaces");
  insist(!options.shard.empty() && options.shard.size() <= longest_shard_name &&
             options.shard.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos,
         "--shard takes 1 to ", longest_shard_name, " lower-case letters and digits, such as s1");
  insist(options.rate_limit >= 0, "--rate-limit is 0 or more");
  insist(options.daily_backups >= 0, "--daily-backups is 0 or more");
  insist(options.idle_seconds >= 1, "--idle-seconds is 1 or more");
  insist(options.campaign_mib >= 1 && options.campaign_mib <= limits::campaign_mib, "--campaign-mib is 1 to ",
         limits::campaign_mib);
  if (!flags.public_url.empty()) {
    options.public_url = host::PublicUrl::parse(flags.public_url);
    insist(options.public_url.has_value(),
           "--public-url takes an address such as https://example.org/tarot/");
  }
  for (const std::string& proxy : flags.trusted_proxies) {
    const std::optional<host::Network> network = host::Network::parse(proxy);
    insist(network.has_value(),
           "--trusted-proxy takes an address or a range, such as 127.0.0.1 or 10.0.0.0/8");
    options.trusted_proxies.push_back(*network);
  }
  options.client = &embedded_client();
  options.client_dir = flags.client_dir;
  return options;
}

std::unique_ptr<net::Server> listen_on(std::string_view address, std::span<const std::string> spares) {
  const std::size_t colon = address.rfind(':');
  const std::string_view digits = address.substr(colon + 1);
  std::uint16_t port = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), port);
  const std::string name(host::host_name_of(address));
  insist(colon != std::string_view::npos && !name.empty() && read.ec == std::errc{} &&
             read.ptr == digits.data() + digits.size(),
         "--listen takes HOST:PORT, such as 127.0.0.1:8080, 0.0.0.0:8080 or [::]:8080");
  try {
    return std::make_unique<net::Server>(name, port);
  } catch (const std::system_error& error) {
    if (!spares.empty()) return listen_on(spares.front(), spares.subspan(1));
    throw std::runtime_error(
        text("cannot listen on ", address, ": ", error.code().message(), "; choose another with --listen"));
  }
}

std::string kept_host_key(const storage::DataFolder& folder) {
  if (const std::optional<std::string> key = folder.read_note(host_key_note)) return *key;
  std::string key = host::new_secret();
  folder.write_note(host_key_note, key);
  return key;
}

}  // namespace

void serve(const std::string& data, const ServeFlags& flags) {
  host::Options options = checked_options(flags);
  start_logging(flags.log_level);
  system::prepare_to_serve();

  const std::unique_ptr<net::Server> server = listen_on(flags.listen, flags.spare_addresses);
  storage::DataFolder folder(data);
  folder.lock();
  const bool is_new = storage::prepare_database(folder) == storage::FolderWas::new_folder;
  if (options.host_key.empty()) options.host_key = kept_host_key(folder);

  const Urls urls = urls_of(server->address(), server->port());
  options.lan_url = urls.nearby;
  remember_url(folder, urls, options);

  const std::unique_ptr<Site> site = host::make_site(server->loop(), options, folder);
  if (flags.when_ready) {
    flags.when_ready(text(urls.here, "#host=", host::percent_encoded(options.host_key)));
  } else {
    std::cout << greeting(urls, options, flags.hide_host_key) + (is_new ? new_folder_notice(folder) : "")
              << std::flush;
  }
  spdlog::info("event=started version={} shard={} port={}", options.version, options.shard, server->port());
  server->run(*site);
  spdlog::info("event=stopped");
}

}  // namespace asterism::cli
