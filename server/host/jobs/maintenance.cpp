#include "host/jobs/maintenance.hpp"

#include "host/jobs/backups.hpp"

namespace asterism::host {

void start_maintenance(Services& services) {
  // Listed now, before any new import can be among them.
  for (const storage::CampaignRow campaign : services.readers.borrow()->hidden_campaigns()) {
    services.bulk_workers.run([&services, campaign] { purge(services, campaign); }, [](std::future<void>) {});
  }
  back_up_from_now_on(services);
}

void purge(Services& services, storage::CampaignRow campaign) {
  bool more = true;
  const storage::Write purge_some = [&](storage::Transaction& to) { more = to.purge_some(campaign); };
  while (more && services.writer.commit_and_wait(purge_some) == storage::Outcome::saved) {
  }
}

}  // namespace asterism::host
