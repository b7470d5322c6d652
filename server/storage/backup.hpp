// Backups are whole, checked SQLite databases. Each is safe to make while a server writes, and gets its name
// only once it is on disk. Faults are thrown as one clear line.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "storage/backup_folder.hpp"
#include "storage/database/data_folder.hpp"
#include "storage/database/rows.hpp"

namespace asterism::storage {

struct Backup {
  std::filesystem::path file;
  std::vector<Campaign> damaged;
  /// Where the file of that name went, because it holds campaigns that have been deleted since.
  std::optional<std::filesystem::path> set_aside;
};

/// Replaces nothing but an earlier backup of the same data, and that only if this one is sound.
Backup back_up(const DataFolder& folder, const std::filesystem::path& file);

/// Makes the day's backup, or makes it again, and rotates out old ones. If it holds damage, or the caller
/// knows of some, it joins a series of its own, so that no good backup is pushed out.
Backup back_up_daily(const DataFolder& folder, Day day, std::size_t days_kept, bool known_damage);

/// backups/before-`change`.db, which is never rotated out.
void back_up_before(const DataFolder& folder, std::string_view change);

}  // namespace asterism::storage
