// What lies in backups/: how the files are named, which is the newest, and which are kept.
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

#include "storage/database/data_folder.hpp"

namespace asterism::storage {

using Day = std::chrono::sys_days;

/// In UTC.
Day today();

/// Such as backups/daily-2030-01-31.db. Makes the folder, or throws why it cannot be written.
std::filesystem::path dated_backup(const DataFolder& folder, std::string_view kind, Day day);

/// Newest first. Those with no date in their name follow, and those dated in the future come last.
std::vector<std::filesystem::path> list_backups(const DataFolder& folder);

/// Of one kind, keeps the newest `days`, and the last of each of five weeks and six months. These count only
/// where there is a backup, so a long pause or a wrong clock costs none. One dated after `now` is left alone.
void rotate_backups(const DataFolder& folder, std::string_view kind, Day now, std::size_t days);

/// Removes what a crash left of backups in the making.
void remove_unfinished_backups(const DataFolder& folder);

}  // namespace asterism::storage
