// All that storage/ asks of the operating system beyond std::filesystem and SQLite.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>

namespace asterism::system {

/// Tells a file that is held open from another that has taken its name.
struct FileId {
  std::uint64_t device = 0;
  std::uint64_t number = 0;
  bool operator==(const FileId&) const = default;
};
std::optional<FileId> id_of(const std::filesystem::path& file);

/// Creates the file if need be, and holds it until the result goes. Null if another process holds it.
std::shared_ptr<std::FILE> lock(const std::filesystem::path& file);

/// Waits until a file, or a folder's list of names, is on disk.
void sync(const std::filesystem::path& path);

/// For a file that is about to be deleted or replaced. Freeing a large one at a stroke holds up every flush
/// on its disk, so on Linux its room is given back a little at a time, when the result goes.
[[nodiscard]] std::shared_ptr<void> free_gently(const std::filesystem::path& file);

/// Why this process may not write there, if it may not.
std::error_code write_denied(const std::filesystem::path& path);
/// "root", or "user 1001". Nothing if it is our own.
std::optional<std::string> other_owner(const std::filesystem::path& path);
/// As root, gives `path` to whoever owns `model`.
void copy_owner(const std::filesystem::path& model, const std::filesystem::path& path);

/// An open file with no name. Null if the disk refuses.
std::shared_ptr<std::FILE> unnamed_file_in(const std::filesystem::path& folder);

}  // namespace asterism::system
