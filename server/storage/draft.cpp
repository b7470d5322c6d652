#include "storage/draft.hpp"

#include <sodium.h>

#include <stdexcept>

#include "base/text.hpp"
#include "storage/database/schema.hpp"
#include "system/files.hpp"

namespace asterism::storage {

namespace fs = std::filesystem;

Draft::Draft(Connection& source, const fs::path& neighbour) : path_(neighbour) {
  path_ += text(".", randombytes_random(), ".partial");
  try {
    source.copy_to(path_);
    Connection copy = open_at_rest(path_);
    if (!pages_are_sound(copy)) throw std::runtime_error("the copy is damaged");
  } catch (const std::exception& error) {
    discard();
    throw std::runtime_error(text("cannot copy the database to ", neighbour.string(), ": ", error.what()));
  }
}

Draft::~Draft() {
  discard();
}

void Draft::discard() const noexcept {
  std::error_code ignored;
  for (const char* suffix : {"", "-journal", "-wal", "-shm"}) fs::remove(fs::path(path_) += suffix, ignored);
}

Lineage Draft::lineage_of(const fs::path& file) const {
  if (!fs::exists(file) || (fs::is_regular_file(file) && !has_content(file))) return Lineage::earlier;
  if (!fs::is_regular_file(file) || !has_backup_header(file)) return Lineage::other;
  try {
    inspect(file, Inspection::brief);
    Connection backup = open_at_rest(file);
    Connection copy = open_at_rest(path_);
    return storage::lineage_of(backup, copy);
  } catch (const std::runtime_error&) {
    return Lineage::other;
  }
}

void Draft::keep_as(const fs::path& file) const {
  const std::shared_ptr<void> replaced = system::free_gently(file);
  move_durably(path_, file);
}

void Draft::keep_among_backups(const DataFolder& folder, const fs::path& file) const {
  folder.hand_over(path_);
  if (lineage_of(file) != Lineage::earlier) set_aside(file);
  keep_as(file);
}

fs::path numbered(const fs::path& stem, const fs::path& extension) {
  for (int number = 1;; ++number) {
    fs::path file = stem;
    (file += text("-", number)) += extension;
    if (!fs::exists(file)) return file;
  }
}

fs::path set_aside(const fs::path& file) {
  fs::path aside = numbered(file.parent_path() / file.stem(), file.extension());
  fs::rename(file, aside);
  return aside;
}

}  // namespace asterism::storage
