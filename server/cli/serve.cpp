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
#include "storage/restore.hpp"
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
  if (!flags.share.empty()) {
    options.admission.tunnel = named<TunnelService>(flags.share);
    insist(options.admission.tunnel.has_value(), "--share takes cloudflared, tailscale or ssh");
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
    // Windows has no plain words for the usual cause.
    const std::string cause =
        error.code() == std::errc::address_in_use ? "Address already in use" : error.code().message();
    throw std::runtime_error(
        text("cannot listen on ", address, ": ", cause, "; choose another with --listen"));
  }
}

std::string kept_host_key(const storage::DataFolder& folder) {
  if (const std::optional<std::string> key = folder.read_note(host_key_note)) return *key;
  std::string key = host::new_secret();
  folder.write_note(host_key_note, key);
  return key;
}

void greet(const ServeFlags& flags, const host::Options& options, const Urls& urls,
           const std::string& notice) {
  if (flags.when_ready)
    return flags.when_ready(text(urls.here, "#host=", host::percent_encoded(options.host_key)));
  std::cout << greeting(urls, options, flags.hide_host_key) + notice << std::flush;
}

/// Holds the data folder, from its lock to its last backup.
void serve_until_stopped(net::Server& server, const std::string& data, const ServeFlags& flags,
                         host::Options options) {
  storage::DataFolder folder(data);
  folder.lock();
  const bool is_new = storage::prepare_database(folder) == storage::FolderWas::new_folder;
  if (options.host_key.empty()) options.host_key = kept_host_key(folder);

  const Urls urls = urls_of(server.address(), server.port());
  options.lan_url = urls.nearby;
  options.port = server.port();
  remember_url(folder, urls, options);

  const std::unique_ptr<Site> site = host::make_site(server.loop(), options, folder);
  if (!options.restored) greet(flags, options, urls, is_new ? new_folder_notice(folder) : "");
  spdlog::info("event=started version={} shard={} port={}", options.version, options.shard, server.port());
  server.run(*site);
  spdlog::info("event=stopped");
}

RestoreOutcome restore_staged(const std::string& data, const std::filesystem::path& staged) {
  RestoreOutcome outcome;
  try {
    const storage::Restored restored = storage::restore(storage::DataFolder(data), staged);
    outcome = {true,
               text("Restored ", counted(std::ssize(restored.campaigns), "campaign", "campaigns"), ".")};
    if (restored.replaced)
      outcome.message += text(" What was here before is among the backups, as ",
                              restored.replaced->filename().string(), ".");
  } catch (const std::exception& error) {
    outcome = {false, text("The restore failed: ", error.what(), ".")};
  }
  std::error_code ignored;
  std::filesystem::remove(staged, ignored);
  return outcome;
}

}  // namespace

void serve(const std::string& data, const ServeFlags& flags) {
  host::Options options = checked_options(flags);
  start_logging(flags.log_level);
  system::prepare_to_serve();

  std::optional<std::filesystem::path> to_restore;
  options.announce = [](const std::string& line) { std::cout << line + "\n" << std::flush; };
  options.restore_after_stop = [&](const std::filesystem::path& staged, host::Admission admission) {
    to_restore = staged;
    options.admission = admission;
  };
  std::unique_ptr<net::Server> server = listen_on(flags.listen, flags.spare_addresses);
  const std::string address = text("[", server->address(), "]:", server->port());
  for (;;) {
    serve_until_stopped(*server, data, flags, options);
    server.reset();  // its timers refer to the site that has gone
    if (!to_restore) return;
    options.restored = restore_staged(data, *std::exchange(to_restore, std::nullopt));
    options.announce(options.restored->message);
    server = listen_on(address, {});
  }
}

}  // namespace asterism::cli
