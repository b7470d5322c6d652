// The whole database as a file, to and from the host's browser. Each blocks, and only one may run at a time.
#pragma once

#include <cstdio>
#include <filesystem>
#include <string_view>

#include "host/http/transport.hpp"
#include "storage/database/data_folder.hpp"

namespace asterism::host {

SharedFile fresh_backup(const storage::DataFolder& folder);

// Each gives a checked copy to restore. It must be a copy, since stopping rewrites the day's backup.
std::filesystem::path stage_upload(const storage::DataFolder& folder, std::FILE& upload);
std::filesystem::path stage_kept_backup(const storage::DataFolder& folder, std::string_view name);

}  // namespace asterism::host
