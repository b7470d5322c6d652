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

  /// Creates the folder if need be, and keeps other writers out until this and its copies are gone.
  void lock();

  /// Small private files, such as the host key. Writing replaces one whole, durably.
  std::optional<std::string> read_note(std::string_view name) const;
  void write_note(std::string_view name, std::string_view content) const;
  void erase_note(std::string_view name) const;

  /// Gives a file to the folder's owner, for when root has written it for a server that runs as someone else.
  void hand_over(const std::filesystem::path& path) const;

  /// An open file with no name, so that nothing is left behind after a crash. Null if the disk refuses.
  std::shared_ptr<std::FILE> scratch_file() const;

 private:
  std::filesystem::path root_;
  std::shared_ptr<std::FILE> lock_;
};

/// Syncs `from`, renames it, and syncs the folder: after a power cut, `to` is whole or as it was.
void move_durably(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace asterism::storage
