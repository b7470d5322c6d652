// What is known of the disk, the backups and damaged campaigns. jobs/backups.cpp keeps it up to date.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "storage/writer.hpp"

namespace asterism::host {

struct StorageHealth {
  storage::Outcome last_commit = storage::Outcome::saved;
  std::optional<std::string> backup_failure;  ///< its cause, if the last backup failed
  std::set<std::string> damaged;              ///< ids of campaigns

  bool backup_is_wanted = true;  ///< without waiting for a lull
  bool backup_is_running = false;
  std::vector<std::function<void()>> after_next_backup;

  // As of when the last backup began.
  std::uint64_t changes_backed_up = 0;
  std::chrono::sys_days backup_day;
  std::chrono::steady_clock::time_point backup_time;
};

}  // namespace asterism::host
