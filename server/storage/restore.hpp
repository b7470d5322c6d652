// Putting a backup in place of the database. Faults are thrown as one clear line.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "storage/database/data_folder.hpp"
#include "storage/database/rows.hpp"

namespace asterism::storage {

struct Restored {
  bool into_new_folder = false;
  std::vector<LogSummary> campaigns;
  std::vector<Campaign> damaged;
  /// Where the database that was replaced went, and what it holds if it can be read.
  std::optional<std::filesystem::path> replaced;
  std::vector<LogSummary> replaced_campaigns;
};

/// Takes the folder's lock. Keys and invites that were revoked since the backup stay revoked.
Restored restore(DataFolder folder, const std::filesystem::path& file);

}  // namespace asterism::storage
