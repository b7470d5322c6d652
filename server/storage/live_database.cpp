#include "storage/live_database.hpp"

#include <spdlog/spdlog.h>

#include <utility>

#include "storage/backup_folder.hpp"
#include "storage/draft.hpp"

namespace asterism::storage {

LiveDatabase::LiveDatabase(DataFolder folder) : folder_(std::move(folder)) {
  connection();
}

LiveDatabase::~LiveDatabase() {
  if (!connection_ || is_in_place()) return;
  rescue();
  connection_->abandon_files();
}

bool LiveDatabase::is_in_place() const {
  if (!folder_.holds_lock() || system::id_of(file_) != file_id_) return false;
  return !connection_ || (system::id_of(wal_) == wal_id_ && connection_->has_live_header());
}

void LiveDatabase::rescue() noexcept {
  const bool deleted = system::id_of(file_) != file_id_ || system::id_of(wal_) != wal_id_;
  if (!connection_ || !deleted || !folder_.holds_lock() || std::exchange(rescued_, true)) return;
  try {
    const std::filesystem::path file = dated_backup(folder_, "rescued", today());
    Draft(*connection_, file).keep_among_backups(folder_, file);
    spdlog::warn("event=database_rescued file=\"{}\"", file.string());
  } catch (const std::exception& error) {
    spdlog::error("event=backup_failed cause=\"{}\"", error.what());
  }
}

Connection& LiveDatabase::connection() {
  if (connection_) return *connection_;
  auto opened = std::make_unique<Connection>(file_, Connection::Mode::write);
  opened->run("PRAGMA user_version");  // the first read is what opens the write-ahead log
  wal_id_ = system::id_of(wal_);
  connection_ = std::move(opened);
  return *connection_;
}

void LiveDatabase::roll_back() noexcept {
  if (connection_) connection_->roll_back();
}

}  // namespace asterism::storage
