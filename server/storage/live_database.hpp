// Private to storage/. The writer's connection, and its hold on the data folder's files. An open file takes
// writes even after it has been deleted, as it is by a move to another disk; those would be lost.
#pragma once

#include <memory>
#include <optional>

#include "storage/database/connection.hpp"
#include "storage/database/data_folder.hpp"
#include "system/files.hpp"

namespace asterism::storage {

class LiveDatabase {
 public:
  explicit LiveDatabase(DataFolder folder);
  ~LiveDatabase();

  /// Whether the files that we have open are the ones that the next start would find.
  bool is_in_place() const;
  /// If the database was deleted from its folder, we hold the only copy: saves it among the backups, once.
  void rescue() noexcept;

  /// Opens it again after `close`.
  Connection& connection();
  void roll_back() noexcept;
  void close() { connection_.reset(); }

 private:
  DataFolder folder_;
  std::filesystem::path file_ = folder_.database();
  std::filesystem::path wal_ = wal_of(file_);
  std::optional<system::FileId> file_id_ = system::id_of(file_);
  std::optional<system::FileId> wal_id_;
  std::unique_ptr<Connection> connection_;
  bool rescued_ = false;
};

}  // namespace asterism::storage
