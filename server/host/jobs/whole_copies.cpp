#include "host/jobs/whole_copies.hpp"

#include <array>
#include <functional>
#include <stdexcept>

#include "base/refusal.hpp"
#include "storage/backup.hpp"
#include "storage/database/schema.hpp"
#include "system/files.hpp"

namespace asterism::host {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view no_room_for_copy = "The server's disk has no room for a copy of the database.";

/// Where the copy lies meanwhile. What a crash leaves there, the next use removes.
fs::path cleared_place(const storage::DataFolder& folder) {
  fs::path place = folder.root() / "in-transit.db";
  const std::shared_ptr<void> removed = system::free_gently(place);
  std::error_code absent;
  for (const fs::path& file : {place, storage::wal_of(place), storage::shm_of(place)})
    fs::remove(file, absent);
  return place;
}

SharedFile open_file(const fs::path& path, const char* mode) {
  std::FILE* file = std::fopen(path.string().c_str(), mode);
  require(file != nullptr, Code::storage_failed, "The server cannot open ", path.filename().string(), ".");
  return {file, std::fclose};
}

void copy_all(std::FILE& from, std::FILE& to) {
  std::rewind(&from);
  std::array<char, std::size_t{64} * 1024> bytes{};
  while (const std::size_t size = std::fread(bytes.data(), 1, bytes.size(), &from)) {
    require(std::fwrite(bytes.data(), 1, size, &to) == size, Code::storage_failed, no_room_for_copy);
  }
  require(std::ferror(&from) == 0 && std::fflush(&to) == 0, Code::storage_failed, no_room_for_copy);
}

bool is_a_backup(const fs::path& file) {
  return storage::has_content(file) && storage::inspect(file, storage::Inspection::every_page) > 0;
}

}  // namespace

SharedFile fresh_backup(const storage::DataFolder& folder) {
  SharedFile copy = folder.scratch_file();
  require(copy != nullptr, Code::storage_failed, no_room_for_copy);
  try {
    const fs::path made = storage::back_up(folder, cleared_place(folder)).file;
    copy_all(*open_file(made, "rb"), *copy);
  } catch (const std::exception& error) {
    cleared_place(folder);
    refuse(Code::storage_failed, "The backup failed: ", error.what());
  }
  cleared_place(folder);
  return copy;
}

fs::path stage_upload(const storage::DataFolder& folder, std::FILE& upload) {
  fs::path staged = cleared_place(folder);
  std::string fault = "it is empty";
  try {
    copy_all(upload, *open_file(staged, "wb"));
    if (is_a_backup(staged)) return staged;
  } catch (const std::exception& error) {
    fault = error.what();
  }
  cleared_place(folder);
  if (fault.starts_with(staged.string())) fault.replace(0, staged.string().size(), "it");
  refuse(Code::damaged, "That file cannot be restored, so nothing was changed: ", fault,
         ". A backup ends in .db; one campaign's export is imported on the home page.");
}

fs::path stage_kept_backup(const storage::DataFolder& folder, std::string_view name) {
  for (const fs::path& backup : storage::list_backups(folder)) {
    if (backup.filename().string() == name) return stage_upload(folder, *open_file(backup, "rb"));
  }
  refuse(Code::not_found, "There is no such backup.");
}

}  // namespace asterism::host
