// Making a data folder ready to serve. What stands in the way is thrown as one line, with the way out, and
// nothing is touched.
#pragma once

#include <cstdint>

#include "storage/database/data_folder.hpp"
#include "storage/database/schema.hpp"

namespace asterism::storage {

enum class FolderWas : std::uint8_t { new_folder, in_use };

/// Creates the database of a locked folder, or checks it and upgrades it after a backup.
FolderWas prepare_database(const DataFolder& folder, const EmbeddedFiles& migrations = embedded_migrations());

/// Whether campaigns were ever kept here, whatever has become of the database.
bool has_held_campaigns(const DataFolder& folder);

/// Whether the write-ahead log was written for another database than the one that lies beside it now.
/// No connection to it may be open.
bool has_stale_wal(const DataFolder& folder);

}  // namespace asterism::storage
