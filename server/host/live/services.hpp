// What every part of the host shares. It belongs to the loop's thread, except where noted.
#pragma once

#include "base/refusal.hpp"
#include "host/auth/access_limits.hpp"
#include "host/common/metrics.hpp"
#include "host/common/options.hpp"
#include "host/common/secrets.hpp"
#include "host/http/static_files.hpp"
#include "host/live/storage_health.hpp"
#include "host/live/workers.hpp"
#include "host/sharing/sharing.hpp"
#include "storage/database/data_folder.hpp"
#include "storage/reader.hpp"
#include "storage/writer.hpp"

namespace asterism::host {

struct Services {
  Services(Loop& main_loop, Options chosen, storage::DataFolder data);

  Loop& loop;
  const Options options;             ///< any thread
  const storage::DataFolder folder;  ///< any thread
  AccessLimits access{options};
  StaticFiles pages{options};
  Sharing sharing{loop, options};
  const std::string run = new_secret().substr(0, 12);  ///< tells this run from the one before a restore
  Metrics metrics;
  StorageHealth health;
  Quota uploads;
  Quota imports;
  Quota whole_copies;   ///< of the database, to download or restore
  Lease restore_lease;  ///< on that, from a restore's check until the stop
  TokenBucket snapshots;
  Clock::time_point last_commit;

  // In this order, so that workers stop first and the writer, closing last, folds its log into the database.
  storage::Writer writer;       ///< any thread
  storage::ReaderPool readers;  ///< any thread
  Workers quick_workers;        ///< for what someone at a table is waiting for
  Workers bulk_workers;         ///< for exports, imports, deletions and backups
};

/// A sentence on why a write was not saved, if it was not.
std::optional<std::string> why_unsaved(storage::Outcome outcome);

/// For a campaign that failed to load or to be read: has it checked, now and after a restart.
void report_damage(Services& services, const std::string& campaign);

/// Returns if the write is on disk; otherwise refuses.
void require_saved(storage::Outcome outcome);

/// In bytes, as exported.
std::size_t room_of_campaign(const Options& options);
void require_within_quota(std::size_t exported_bytes, const Options& options);

Refusal too_fast(const Options& options);

}  // namespace asterism::host
