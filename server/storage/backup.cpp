#include "storage/backup.hpp"

#include <set>
#include <stdexcept>

#include "base/text.hpp"
#include "storage/connection.hpp"
#include "storage/schema.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view daily_prefix = "daily-";
constexpr std::uintmax_t room_for_play = std::uintmax_t{32} << 20U;

fs::path with_suffix(fs::path path, std::string_view suffix) {
  return path += suffix;
}

void copy_checked(const fs::path& database, const fs::path& copy) {
  std::error_code ignored;
  fs::remove(copy, ignored);
  try {
    Connection(database, Connection::Mode::read).run("VACUUM INTO ?", fs::absolute(copy).string());
    inspect(copy, Inspection::every_page);
  } catch (const std::exception& error) {
    fs::remove(copy, ignored);
    fs::remove(with_suffix(copy, "-journal"), ignored);
    throw std::runtime_error(
        text("cannot copy ", database.string(), " to ", copy.string(), ": ", error.what()));
  }
}

// Moved rather than backed up, for it may well be damaged. Its log goes with it.
fs::path set_aside(const DataFolder& folder) {
  fs::create_directories(folder.backups());
  folder.hand_over(folder.backups());
  fs::path aside;
  for (int number = 1; aside.empty() || fs::exists(aside); ++number) {
    aside = folder.backups() / text("replaced-", number, ".db");
  }
  const fs::path log = with_suffix(folder.database(), "-wal");
  if (fs::exists(log)) fs::copy_file(log, with_suffix(aside, "-wal"), fs::copy_options::overwrite_existing);
  move_durably(folder.database(), aside);
  return aside;
}

}  // namespace

void back_up(const fs::path& database, const fs::path& file) {
  for (const std::string_view suffix : {"", "-wal", "-shm"}) {
    if (fs::weakly_canonical(file) == fs::weakly_canonical(with_suffix(database, suffix))) {
      throw std::runtime_error("a backup cannot replace the database itself; name another file");
    }
  }
  if (fs::is_directory(file)) throw std::runtime_error(file.string() + " is a folder; name a file in it");
  const fs::path draft = with_suffix(file, ".partial");
  copy_checked(database, draft);
  move_durably(draft, file);
}

bool back_up_daily(const DataFolder& folder, std::string_view date, std::size_t kept) {
  const fs::path file = folder.backups() / text(daily_prefix, date, ".db");
  if (fs::exists(file)) return false;
  fs::create_directories(folder.backups());
  if (fs::space(folder.backups()).available < fs::file_size(folder.database()) + room_for_play) {
    throw std::runtime_error("a backup would leave the disk too full to play");
  }
  back_up(folder.database(), file);

  std::set<fs::path> dailies;
  for (const fs::directory_entry& item : fs::directory_iterator(folder.backups())) {
    const fs::path& found = item.path();
    if (!found.filename().string().starts_with(daily_prefix)) continue;
    if (found.extension() == ".db") dailies.insert(found);
    if (found.extension() == ".partial") fs::remove(found);
  }
  for (; dailies.size() > kept; dailies.erase(dailies.begin())) fs::remove(*dailies.begin());
  return true;
}

std::optional<fs::path> restore(const DataFolder& folder, const fs::path& file) {
  if (!fs::is_regular_file(file)) throw std::runtime_error("there is no file " + file.string());
  if (inspect(file, Inspection::every_page) == 0) throw std::runtime_error(file.string() + " is empty");
  const fs::path draft = with_suffix(folder.database(), ".partial");
  copy_checked(file, draft);
  folder.hand_over(draft);

  std::optional<fs::path> aside;
  if (fs::exists(folder.database())) aside = set_aside(folder);
  // The old database's log would be replayed onto the new one.
  fs::remove(with_suffix(folder.database(), "-wal"));
  fs::remove(with_suffix(folder.database(), "-shm"));
  move_durably(draft, folder.database());
  return aside;
}

}  // namespace asterism::storage
