// Private to storage/. A copy of a database that has no lasting name yet, and is removed unless it gets one.
#pragma once

#include <filesystem>
#include <optional>

#include "storage/database/connection.hpp"
#include "storage/database/contents.hpp"
#include "storage/database/data_folder.hpp"

namespace asterism::storage {

class Draft {
 public:
  /// The copy lies beside `neighbour`, and SQLite has checked its every page.
  Draft(Connection& source, const std::filesystem::path& neighbour);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  const std::filesystem::path& path() const { return path_; }

  /// How a file stands to this copy. Whatever is not one of our backups is `other`.
  Lineage lineage_of(const std::filesystem::path& file) const;

  /// Takes that name, whatever has it now.
  void keep_as(const std::filesystem::path& file) const;
  /// Likewise, but first sets aside a backup of that name which holds something that this one lacks.
  void keep_among_backups(const DataFolder& folder, const std::filesystem::path& file) const;

 private:
  void discard() const noexcept;

  std::filesystem::path path_;
};

/// `stem` with the first number that is free: "replaced-1.db".
std::filesystem::path numbered(const std::filesystem::path& stem, const std::filesystem::path& extension);
/// Renames "copy.db" to "copy-1.db", or the next that is free.
std::filesystem::path set_aside(const std::filesystem::path& file);

}  // namespace asterism::storage
