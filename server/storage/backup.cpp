#include "storage/backup.hpp"

#include <stdexcept>

#include "base/text.hpp"
#include "storage/database/schema.hpp"
#include "storage/draft.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t room_for_play = std::uintmax_t{32} << 20U;

Draft copy_of(const DataFolder& folder, const fs::path& neighbour) {
  Connection database(folder.existing_database(), Connection::Mode::read);
  return {database, neighbour};
}

std::vector<Campaign> damage_in(const Draft& draft) {
  if (inspect(draft.path(), Inspection::brief) != embedded_migrations().size()) return {};
  Connection copy = open_at_rest(draft.path());
  return find_damage(copy);
}

[[noreturn]] void keep_off(const fs::path& file, std::string_view why) {
  throw std::runtime_error(text(file.string(), " was left untouched, because ", why));
}

}  // namespace

Backup back_up(const DataFolder& folder, const fs::path& file) {
  if (folder.is_vital(file)) {
    throw std::runtime_error("a backup cannot replace the database itself; name another file");
  }
  if (fs::is_directory(file)) throw std::runtime_error(file.string() + " is a folder; name a file in it");
  const Draft draft = copy_of(folder, file);
  Backup backup{file, damage_in(draft)};
  const Lineage lineage = draft.lineage_of(file);
  if (lineage == Lineage::other) {
    keep_off(file, "it is not an earlier backup of this data; name another file, or did you mean `restore`?");
  }
  if (!backup.damaged.empty() && has_content(file)) {
    keep_off(file, text("the campaign ", backup.damaged.front().id,
                        " is damaged now, and may be whole in there; name another file"));
  }
  if (lineage == Lineage::before_deletion) backup.set_aside = set_aside(file);
  draft.keep_as(file);
  return backup;
}

Backup back_up_daily(const DataFolder& folder, Day day, std::size_t days_kept, bool known_damage) {
  if (fs::space(folder.writable_backups()).available < fs::file_size(folder.database()) + room_for_play) {
    throw std::runtime_error("a backup would leave the disk too full to play");
  }
  const Draft draft = copy_of(folder, dated_backup(folder, "daily", day));
  std::vector<Campaign> damaged = damage_in(draft);
  const std::string_view kind = known_damage || !damaged.empty() ? "damaged" : "daily";
  const fs::path file = dated_backup(folder, kind, day);
  draft.keep_among_backups(folder, file);
  rotate_backups(folder, kind, day, days_kept);
  return {file, std::move(damaged)};
}

void back_up_before(const DataFolder& folder, std::string_view change) {
  const fs::path file = folder.writable_backups() / text("before-", change, ".db");
  copy_of(folder, file).keep_among_backups(folder, file);
}

}  // namespace asterism::storage
