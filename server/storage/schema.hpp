// Checking a database, and bringing it up to this build's version. Faults are thrown as one clear line.
#pragma once

#include <cstdint>
#include <filesystem>

#include "base/embedded.hpp"
#include "storage/data_folder.hpp"

namespace asterism {
/// The files of migrations/. A database's version is how many of them it has had.
const EmbeddedFiles& embedded_migrations();
}  // namespace asterism

namespace asterism::storage {

enum class Inspection : std::uint8_t { brief, every_page };

/// The version of a database, 0 if it is empty. Refuses one that is damaged, newer than `migrations` or
/// another program's. Only reads.
std::size_t inspect(const std::filesystem::path& database, Inspection inspection,
                    const EmbeddedFiles& migrations = embedded_migrations());

/// Creates or upgrades the database of a locked folder: after a backup, and in one transaction.
void migrate(const DataFolder& folder, const EmbeddedFiles& migrations = embedded_migrations());

}  // namespace asterism::storage
