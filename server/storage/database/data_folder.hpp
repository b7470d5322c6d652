// The data folder: the database, its backups, the host key, and a lock against a second process.
// Whatever goes wrong here is thrown as one line for the person who runs the server.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace asterism::storage {

class DataFolder {
 public:
  explicit DataFolder(std::filesystem::path root) : root_(std::move(root)) {}

  const std::filesystem::path& root() const { return root_; }
  std::filesystem::path database() const { return root_ / "asterism.db"; }
  std::filesystem::path backups() const { return root_ / "backups"; }
  /// The database's path. Throws if there is none.
  std::filesystem::path existing_database() const;
  /// The folder of backups, made if need be. Throws if we may not write there.
  std::filesystem::path writable_backups() const;
  /// Whether this is the database, one of SQLite's files beside it, or the lock.
  bool is_vital(const std::filesystem::path& file) const;

  /// Creates the folder if need be, and keeps other writers out until this and its copies are gone.
  void lock();
  /// Whether the lock that we took is still where another process would look for it.
  bool holds_lock() const;
  /// That, and there is a database. Not so once someone has moved or deleted either.
  bool is_in_place() const;

  /// From now on, the folder is never taken for a new one.
  void mark_as_used() const;
  bool is_marked_as_used() const;

  /// Small private files, such as the host key. Writing replaces one whole, durably.
  std::optional<std::string> read_note(std::string_view name) const;
  void write_note(std::string_view name, std::string_view content) const;
  void erase_note(std::string_view name) const;

  /// Gives a file to the folder's owner, for when root has written it for a server that runs as someone else.
  void hand_over(const std::filesystem::path& path) const;

  /// An open file with no name, so that nothing is left behind after a crash. Null if the disk refuses.
  std::shared_ptr<std::FILE> scratch_file() const;

 private:
  struct Lock;

  std::filesystem::path root_;
  std::shared_ptr<const Lock> lock_;
};

// What SQLite keeps beside a database: its write-ahead log, and that log's index.
std::filesystem::path wal_of(std::filesystem::path database);
std::filesystem::path shm_of(std::filesystem::path database);

/// Whether it is a file, and not an empty one.
bool has_content(const std::filesystem::path& file);

/// If `path` exists and we may not write to it, throws a line that says whose it is or that it is read-only.
void require_writable(const std::filesystem::path& path, std::string_view what);

/// Syncs `from`, renames it, and syncs the folder: after a power cut, `to` is whole or as it was.
void move_durably(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace asterism::storage
