// Backups are whole, checked SQLite databases. Faults are thrown as one clear line.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>

#include "storage/data_folder.hpp"

namespace asterism::storage {

/// Safe while a server writes. `file` appears only once it is whole, checked and on disk.
void back_up(const std::filesystem::path& database, const std::filesystem::path& file);

/// Makes the backup of `date` (YYYY-MM-DD) unless it exists, and keeps only the newest `kept` daily ones.
/// Says whether it made one.
bool back_up_daily(const DataFolder& folder, std::string_view date, std::size_t kept);

/// Puts a backup in place of a locked folder's database. Returns where the old one went, if there was one.
std::optional<std::filesystem::path> restore(const DataFolder& folder, const std::filesystem::path& file);

}  // namespace asterism::storage
