#include "host/jobs/backups.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "host/live/replayed_log.hpp"
#include "storage/backup.hpp"

namespace asterism::host {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds lull = 30s;
constexpr std::chrono::seconds longest_wait = 1h;
// An evening has many lulls, and each backup copies everything. This spares the disk of a big server.
constexpr std::uintmax_t bytes_copied_per_second = 100 * limits::kib;

struct Findings {
  std::set<std::string> damaged;
  std::optional<std::string> failure;
};

/// Those whose log the rules cannot replay, of the campaigns that are in doubt.
std::set<std::string> replay_doubtful(Services& services, std::set<std::string> doubtful) {
  const std::shared_ptr<storage::Reader> reader = services.readers.borrow();
  for (const storage::Campaign& campaign : reader->campaigns_to_replay()) doubtful.insert(campaign.id);
  std::erase_if(doubtful, [&](const std::string& id) {
    const std::optional<storage::Campaign> campaign = reader->campaign(id);
    if (campaign && !replays_whole(*reader, campaign->row)) return false;
    services.writer.commit_and_wait([&](storage::Transaction& to) { to.set_needs_replay(id, false); });
    return true;
  });
  return doubtful;
}

storage::Backup back_up(const Services& services, bool known_damage) {
  const auto days = static_cast<std::size_t>(services.options.daily_backups);
  storage::Backup backup = storage::back_up_daily(services.folder, storage::today(), days, known_damage);
  spdlog::info("event=backed_up file={}", backup.file.filename().string());
  return backup;
}

Findings check_and_back_up(Services& services, const std::set<std::string>& suspects) {
  if (!services.folder.is_in_place()) return {suspects, "the data folder's files were moved or deleted"};
  Findings found;
  try {
    found.damaged = replay_doubtful(services, suspects);
    const std::shared_ptr<storage::Reader> reader = services.readers.borrow();
    std::optional<storage::Backup> backup;
    try {
      // An empty backup would only push a real one out.
      if (services.options.daily_backups > 0 && !reader->campaigns().empty()) {
        backup = back_up(services, !found.damaged.empty());
      }
    } catch (const std::exception& error) {
      found.failure = error.what();
    }
    for (const storage::Campaign& campaign : backup ? backup->damaged : reader->damaged_campaigns()) {
      found.damaged.insert(campaign.id);
    }
  } catch (const std::exception& error) {
    return {suspects, text("the database cannot be read: ", error.what())};
  }
  return found;
}

void take_note(Services& services, const std::set<std::string>& suspects, const Findings& found) {
  StorageHealth& health = services.health;
  if (found.failure) ++services.metrics.failed_backups;
  if (found.failure && found.failure != health.backup_failure) {
    spdlog::error("event=backup_failed cause=\"{}\"", *found.failure);
  }
  health.backup_failure = found.failure;
  for (const std::string& id : found.damaged) {
    if (health.damaged.insert(id).second) spdlog::error("event=campaign_damaged campaign={}", id);
  }
  for (const std::string& id : suspects) {
    if (!found.damaged.contains(id)) health.damaged.erase(id);
  }
}

void begin_backup(Services& services) {
  StorageHealth& health = services.health;
  if (std::exchange(health.backup_is_running, true)) return;
  health.backup_is_wanted = false;
  health.changes_backed_up = services.writer.changes();
  health.backup_day = storage::today();
  health.backup_time = Clock::now();
  const std::set<std::string> suspects = health.damaged;
  services.bulk_workers.run([&services, suspects] { return check_and_back_up(services, suspects); },
                            [&services, suspects, waiting = std::exchange(health.after_next_backup, {})](
                                std::future<Findings> found) {
                              take_note(services, suspects, found.get());
                              services.health.backup_is_running = false;
                              for (const std::function<void()>& done : waiting) done();
                              if (!services.health.after_next_backup.empty()) begin_backup(services);
                            });
}

bool has_more_to_back_up(const Services& services) {
  const StorageHealth& health = services.health;
  return services.options.daily_backups > 0 &&
         (health.backup_failure || health.changes_backed_up != services.writer.changes());
}

bool is_due(const Services& services, Clock::time_point last_change) {
  const StorageHealth& health = services.health;
  if (health.backup_is_wanted || health.backup_day != storage::today()) return true;
  if (!has_more_to_back_up(services)) return false;
  const Clock::duration waited = Clock::now() - health.backup_time;
  if (waited >= longest_wait) return true;
  const Clock::duration quiet = Clock::now() - std::max(last_change, health.backup_time);
  if (quiet < std::min(lull, std::chrono::seconds(services.options.idle_seconds))) return false;
  std::error_code gone;
  const std::uintmax_t size = std::filesystem::file_size(services.folder.database(), gone);
  return !gone && waited >= std::chrono::seconds(size / bytes_copied_per_second);
}

void watch(Services& services, std::uint64_t changes_seen, Clock::time_point last_change) {
  const std::uint64_t changes = services.writer.changes();
  if (changes != changes_seen) last_change = Clock::now();
  if (is_due(services, last_change)) begin_backup(services);
  // So that a moved folder is told of, and a deleted database rescued, before anyone plays.
  if (services.metrics.can_save && !services.folder.is_in_place())
    services.writer.probe([](storage::Outcome) {});
  services.loop.after(1s, [&services, changes, last_change] { watch(services, changes, last_change); });
}

}  // namespace

void back_up_from_now_on(Services& services) {
  watch(services, 0, Clock::now());
}

void back_up_now(Services& services, std::function<void()> done) {
  services.health.after_next_backup.push_back(std::move(done));
  begin_backup(services);
}

void back_up_before_stopping(Services& services, std::function<void()> done) {
  has_more_to_back_up(services) ? back_up_now(services, std::move(done)) : done();
}

}  // namespace asterism::host
