#include "storage/startup.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "storage/backup.hpp"
#include "storage/database/connection.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

// Beyond this, reading every page would hold up each start; the backup that follows still reads them all.
constexpr std::uintmax_t quick_to_read = std::uintmax_t{256} << 20U;

bool reads_soundly(const fs::path& database, Connection::Mode mode) {
  try {
    Connection connection(database, mode);
    return connection.integer("PRAGMA user_version") > 0 && pages_are_sound(connection);
  } catch (const SQLite::Exception&) {
    return false;
  }
}

bool is_behind_its_wal(const fs::path& database) {
  const auto generation = [&](Connection::Mode mode) {
    return Connection(database, mode).integer("SELECT number FROM wal_generation");
  };
  try {
    return generation(Connection::Mode::read) > generation(Connection::Mode::read_alone) + 1;
  } catch (const SQLite::Exception&) {
    return false;  // it is of version 1, or cannot be read without its log
  }
}

bool is_plainly_another_file(const fs::path& database) {
  return has_content(wal_of(database)) &&
         (!has_content(database) || has_backup_header(database) || is_behind_its_wal(database));
}

std::string way_back(const DataFolder& folder) {
  const std::vector<fs::path> backups = list_backups(folder);
  const std::string command = text("asterism restore --data \"", folder.root().string(), "\" ");
  if (backups.empty()) return text("If you have a backup, restore it: ", command, "FILE");
  return text("To go back to the newest backup: ", command, "\"", backups.front().string(), "\"");
}

[[noreturn]] void refuse_as_lost(const DataFolder& folder) {
  throw std::runtime_error(
      text(folder.database().string(), " is ", fs::exists(folder.database()) ? "empty" : "missing",
           ", but this folder has held campaigns, so nothing was touched. To start afresh, "
           "use another folder. ",
           way_back(folder)));
}

[[noreturn]] void refuse_stale_wal(const DataFolder& folder) {
  throw std::runtime_error(text(folder.database().string(),
                                " was copied over another database, whose write-ahead log ",
                                wal_of(folder.database()).string(),
                                " is still there; nothing was touched. To use the copy, move that "
                                "-wal file out of the folder. Next time, `asterism restore` does it all"));
}

std::size_t checked_version(const DataFolder& folder, const EmbeddedFiles& migrations) {
  const fs::path database = folder.database();
  // SQLite would delete the write-ahead log of an empty database on sight.
  if (!has_content(database)) return 0;
  if (is_plainly_another_file(database)) refuse_stale_wal(folder);
  try {
    const bool small = fs::file_size(database) <= quick_to_read;
    return inspect(database, small ? Inspection::every_page : Inspection::brief, migrations);
  } catch (const std::runtime_error& fault) {
    if (has_stale_wal(folder)) refuse_stale_wal(folder);
    throw std::runtime_error(text(fault.what(), ". ", way_back(folder)));
  }
}

}  // namespace

FolderWas prepare_database(const DataFolder& folder, const EmbeddedFiles& migrations) {
  const fs::path database = folder.database();
  require_writable(database, "the database");
  for (const fs::path& file : {wal_of(database), shm_of(database)}) require_writable(file, "the file");
  const std::size_t version = checked_version(folder, migrations);
  if (version == 0 && has_held_campaigns(folder)) refuse_as_lost(folder);

  remove_unfinished_backups(folder);
  if (version > 0 && version < migrations.size()) back_up_before(folder, text("version-", migrations.size()));
  upgrade(database, version, migrations);
  folder.hand_over(database);
  if (open_at_rest(database).integer("SELECT count(*) FROM campaigns") > 0) folder.mark_as_used();
  return version == 0 ? FolderWas::new_folder : FolderWas::in_use;
}

bool has_held_campaigns(const DataFolder& folder) {
  const bool orphaned_wal = has_content(wal_of(folder.database())) && !has_content(folder.database());
  return folder.is_marked_as_used() || orphaned_wal || !list_backups(folder).empty();
}

bool has_stale_wal(const DataFolder& folder) {
  const fs::path database = folder.database();
  if (!has_content(wal_of(database))) return false;
  if (is_plainly_another_file(database)) return true;
  return !reads_soundly(database, Connection::Mode::read) &&
         reads_soundly(database, Connection::Mode::read_alone);
}

}  // namespace asterism::storage
