#include "storage/restore.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "storage/backup_folder.hpp"
#include "storage/draft.hpp"
#include "storage/revocations.hpp"
#include "storage/startup.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

std::size_t version_of_backup(const fs::path& file) {
  if (!fs::is_regular_file(file)) throw std::runtime_error("there is no file " + file.string());
  const std::size_t version = has_content(file) ? inspect(file, Inspection::every_page) : 0;
  if (version == 0) throw std::runtime_error(file.string() + " is empty");
  return version;
}

/// As one file, with all that its write-ahead log held. False if it is too damaged for that.
bool keep_whole(const DataFolder& folder, const fs::path& aside) {
  try {
    Connection database = open_at_rest(folder.database());
    Draft(database, aside).keep_among_backups(folder, aside);
    return true;
  } catch (const std::runtime_error&) {
    return false;
  }
}

/// Leaves the folder without a database. Cut short, it is never left with one that lacks its log.
std::optional<fs::path> clear_away_database(const DataFolder& folder) {
  const fs::path database = folder.database();
  const fs::path wal = wal_of(database);
  std::optional<fs::path> aside;
  if (has_stale_wal(folder)) move_durably(wal, numbered(folder.writable_backups() / "stale", ".wal"));
  if (has_content(database)) {
    aside = numbered(folder.writable_backups() / "replaced", ".db");
    if (!keep_whole(folder, *aside)) {
      move_durably(database, *aside);
      if (has_content(wal)) move_durably(wal, wal_of(*aside));
    }
  }
  for (const fs::path& file : {database, wal, shm_of(database)}) fs::remove(file);
  return aside;
}

/// False if the witness is too damaged to say.
bool heed(const fs::path& witness, Connection& restored, std::size_t version_restored) {
  try {
    Connection later = open_at_rest(witness);
    keep_revoked(restored, version_restored, later);
    return true;
  } catch (const SQLite::Exception&) {
    restored.roll_back();
    return false;
  }
}

std::vector<LogSummary> summarise_if_readable(const fs::path& file) {
  try {
    Connection database = open_at_rest(file);
    return summarise(database);
  } catch (const SQLite::Exception&) {
    return {};
  }
}

}  // namespace

Restored restore(DataFolder folder, const fs::path& file) {
  if (folder.is_vital(file))
    throw std::runtime_error(file.string() + " is the database itself; name a backup");
  const std::size_t version = version_of_backup(file);
  Restored restored{.into_new_folder = !fs::exists(folder.database()) && !has_held_campaigns(folder)};
  folder.lock();
  const Draft draft = [&] {
    Connection backup = open_at_rest(file);
    return Draft(backup, folder.database());
  }();
  upgrade(draft.path(), version);

  std::vector<fs::path> witnesses = list_backups(folder);
  if (!has_stale_wal(folder) && has_content(folder.database())) {
    witnesses.insert(witnesses.begin(), folder.database());
  }
  {
    Connection database(draft.path(), Connection::Mode::write);
    for (const fs::path& witness : witnesses) {
      if (heed(witness, database, version)) break;
    }
    restored.campaigns = summarise(database);
    restored.damaged = find_damage(database);
    // Closing would fold the log in as well, but say nothing if the disk is full.
    if (!database.fold_wal(WalFile::emptied))
      throw std::runtime_error("cannot write " + draft.path().string());
  }
  folder.hand_over(draft.path());
  restored.replaced = clear_away_database(folder);
  draft.keep_as(folder.database());
  if (!restored.campaigns.empty()) folder.mark_as_used();
  if (restored.replaced) restored.replaced_campaigns = summarise_if_readable(*restored.replaced);
  return restored;
}

}  // namespace asterism::storage
