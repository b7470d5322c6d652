// The page This server: what only the host may do.
#include <spdlog/fmt/chrono.h>

#include "host/auth/rescue.hpp"
#include "host/http/responses.hpp"
#include "host/jobs/whole_copies.hpp"
#include "host/routes/request_context.hpp"
#include "json/read.hpp"
#include "protocol/hosting.hpp"
#include "storage/backup_folder.hpp"

namespace asterism::host {
namespace {

void describe_host(RequestContext& context) {
  const Services& services = context.services;
  const Options& options = services.options;
  HostStatus status{.version = options.version,
                    .data_folder = absolute(services.folder.root()).string(),
                    .run = services.run,
                    .wifi_url = services.sharing.wifi_url(),
                    .wifi_is_fixed = options.lan_url.has_value(),
                    .tunnel = services.sharing.tunnel(),
                    .restored = options.restored};
  if (options.public_url) status.public_url = options.public_url->whole();
  for (const TunnelService service :
       {TunnelService::cloudflared, TunnelService::tailscale, TunnelService::ssh}) {
    if (system::find_program(name_of(service))) status.installed.push_back(service);
  }
  context.respond(answer(200, status));
}

void open_wifi(RequestContext& context) {
  context.services.sharing.open_wifi();
  describe_host(context);
}

void open_tunnel(RequestContext& context) {
  context.services.sharing.open_tunnel(json::parse<TunnelChoice>(context.request.body).service);
  describe_host(context);
}

template <Entrance entrance>
void close_entrance(RequestContext& context) {
  context.campaigns.disconnect_all_from(entrance);
  context.services.sharing.close(entrance);
  describe_host(context);
}

void list_data(RequestContext& context) {
  const auto list = [&services = context.services] {
    HostedData data;
    for (const storage::Campaign& campaign : services.readers.borrow()->campaigns())
      data.campaigns.push_back({campaign.id, campaign.name, campaign.created});
    for (const std::filesystem::path& backup : storage::list_backups(services.folder))
      data.backups.push_back(backup.filename().string());
    return answer(200, data);
  };
  run_on_worker(context.services.quick_workers, context, list,
                [&context](Response response) { context.respond(std::move(response)); });
}

void make_dm_link(RequestContext& context) {
  const auto make = [&services = context.services, id = std::string(context.request.part("campaign"))] {
    require(services.readers.borrow()->campaign(id).has_value(), Code::not_found,
            "There is no such campaign on this server.");
    return DmLink{leave_rescue_key(services.folder, id)};
  };
  run_on_worker(context.services.quick_workers, context, make,
                [&context](const DmLink& link) { context.respond(answer(201, link)); });
}

Lease lease_whole_copy(Services& services) {
  Lease lease = services.whole_copies.take(1, 1);
  require(lease != nullptr, Code::rate_limited, "A backup is being made or restored already. Wait for that.");
  return lease;
}

void download_backup(RequestContext& context) {
  run_on_worker(
      context.services.bulk_workers, context,
      [&folder = context.services.folder] { return fresh_backup(folder); },
      [&context, lease = lease_whole_copy(context.services)](const SharedFile& file) {
        const std::string name = fmt::format("asterism-{:%Y-%m-%d}", fmt::gmtime(std::time(nullptr)));
        context.respond({.headers = {{"Content-Type", "application/vnd.sqlite3"}, download_as(name, ".db")},
                         .file = file});
      });
}

void restore_backup(RequestContext& context) {
  Services& services = context.services;
  const auto stage = [&context, &folder = services.folder] {
    const std::string_view kept = context.request.query("backup");
    return kept.empty() ? stage_upload(folder, *context.upload) : stage_kept_backup(folder, kept);
  };
  run_on_worker(
      services.bulk_workers, context, stage,
      [&context, &services, lease = lease_whole_copy(services)](const std::filesystem::path& staged) {
        services.restore_lease = lease;
        services.options.restore_after_stop(staged, services.sharing.admission());
        describe_host(context);
        services.loop.stop();
      });
}

void stop_server(RequestContext& context) {
  context.respond({204});
  context.services.loop.stop();
}

}  // namespace

Routes host_routes() {
  return {
      {"GET", "/api/host", Access::host, describe_host},
      {"POST", "/api/host/wifi", Access::host, open_wifi},
      {"DELETE", "/api/host/wifi", Access::host, close_entrance<Entrance::wifi>},
      {"POST", "/api/host/tunnel", Access::host, open_tunnel},
      {"DELETE", "/api/host/tunnel", Access::host, close_entrance<Entrance::tunnel>},
      {"GET", "/api/host/data", Access::host, list_data},
      {"POST", "/c/:campaign/api/dm-link", Access::host, make_dm_link},
      {"GET", "/api/host/backup", Access::host, download_backup},
      {"POST", "/api/host/restore", Access::host, restore_backup, {limits::backup, "A backup", true}},
      {"POST", "/api/host/stop", Access::host, stop_server},
  };
}

}  // namespace asterism::host
