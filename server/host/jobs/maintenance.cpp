#include "host/jobs/maintenance.hpp"

#include <spdlog/fmt/chrono.h>
#include <spdlog/spdlog.h>

#include "storage/backup.hpp"

namespace asterism::host {
namespace {

void back_up_if_due(Services& services) {
  // An empty backup of a new or wiped folder would only push a real one out.
  if (services.readers.borrow()->campaigns().empty()) return;
  const std::string today = fmt::format("{:%Y-%m-%d}", fmt::gmtime(std::time(nullptr)));
  if (storage::back_up_daily(services.folder, today,
                             static_cast<std::size_t>(services.options.daily_backups))) {
    spdlog::info("event=backed_up date={}", today);
  }
}

void back_up_from_now_on(Services& services) {
  services.bulk_workers.run([&services] { back_up_if_due(services); },
                            [&services](std::future<void> result) {
                              try {
                                result.get();
                              } catch (const std::exception& error) {
                                ++services.metrics.failed_backups;
                                spdlog::error("event=backup_failed cause=\"{}\"", error.what());
                              }
                              services.loop.after(std::chrono::hours(1),
                                                  [&] { back_up_from_now_on(services); });
                            });
}

}  // namespace

void start_maintenance(Services& services) {
  // Listed now, before any new import can be among them.
  for (const storage::CampaignRow campaign : services.readers.borrow()->hidden_campaigns()) {
    services.bulk_workers.run([&services, campaign] { purge(services, campaign); }, [](std::future<void>) {});
  }
  if (services.options.daily_backups > 0) back_up_from_now_on(services);
}

void purge(Services& services, storage::CampaignRow campaign) {
  bool more = true;
  const storage::Write purge_some = [&](storage::Transaction& to) { more = to.purge_some(campaign); };
  while (more && services.writer.commit_and_wait(purge_some) == storage::Outcome::saved) {
  }
}

}  // namespace asterism::host
