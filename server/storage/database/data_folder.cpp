#include "storage/database/data_folder.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "system/files.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view lock_name = "lock";
constexpr std::string_view used_note = "has-campaigns";

}  // namespace

struct DataFolder::Lock {
  fs::path path;
  std::shared_ptr<std::FILE> file;
  std::optional<system::FileId> id;
};

fs::path DataFolder::existing_database() const {
  if (has_content(database())) return database();
  throw std::runtime_error(
      text("there is no database in ", root_.string(), "; name the data folder with --data"));
}

fs::path DataFolder::writable_backups() const {
  std::error_code error;
  fs::create_directory(backups(), error);
  if (error) throw std::system_error(error, "cannot make the folder " + backups().string());
  hand_over(backups());
  require_writable(backups(), "the folder");
  return backups();
}

bool DataFolder::is_vital(const fs::path& file) const {
  std::array vital{database(), wal_of(database()), shm_of(database()), root_ / lock_name};
  for (fs::path& path : vital) path = fs::weakly_canonical(fs::absolute(path));
  return contains(vital, fs::weakly_canonical(fs::absolute(file)));
}

void DataFolder::lock() {
  std::error_code error;
  fs::create_directories(root_, error);
  if (error) throw std::system_error(error, "cannot write to the data folder " + root_.string());
  require_writable(root_, "the data folder");
  const fs::path path = root_ / lock_name;
  require_writable(path, "the file");
  const std::shared_ptr<std::FILE> file = system::lock(path);
  if (!file) {
    throw std::runtime_error(
        text("the data folder ", root_.string(), " is in use by another Asterism process"));
  }
  hand_over(path);
  lock_ = std::make_shared<const Lock>(Lock{path, file, system::id_of(path)});
}

bool DataFolder::holds_lock() const {
  return lock_ && system::id_of(lock_->path) == lock_->id;
}

bool DataFolder::is_in_place() const {
  return holds_lock() && has_content(database());
}

void DataFolder::mark_as_used() const {
  if (is_marked_as_used()) return;
  try {
    write_note(used_note, "Campaigns were made here, so Asterism will not start without their database.");
  } catch (const std::system_error&) {
    // A full disk must not keep the server from starting, and the next start tries again.
  }
}

bool DataFolder::is_marked_as_used() const {
  return has_content(root_ / used_note);
}

std::optional<std::string> DataFolder::read_note(std::string_view name) const {
  std::ifstream file(root_ / name);
  std::string line;
  if (!std::getline(file, line) || trimmed(line).empty()) return std::nullopt;
  return std::string(trimmed(line));
}

void DataFolder::write_note(std::string_view name, std::string_view content) const {
  const fs::path draft = root_ / text(name, ".partial");
  if (!(std::ofstream(draft) << content << std::endl)) {
    throw std::system_error(errno, std::generic_category(), "cannot write " + draft.string());
  }
  hand_over(draft);
  move_durably(draft, root_ / name);
}

void DataFolder::erase_note(std::string_view name) const {
  std::error_code ignored;
  fs::remove(root_ / name, ignored);
}

void DataFolder::hand_over(const fs::path& path) const {
  system::copy_owner(root_, path);
}

std::shared_ptr<std::FILE> DataFolder::scratch_file() const {
  return system::unnamed_file_in(root_);
}

fs::path wal_of(fs::path database) {
  return database += "-wal";
}

fs::path shm_of(fs::path database) {
  return database += "-shm";
}

bool has_content(const fs::path& file) {
  std::error_code error;
  return fs::file_size(file, error) > 0 && !error;
}

void require_writable(const fs::path& path, std::string_view what) {
  const std::error_code denied = system::write_denied(path);
  if (!denied || denied == std::errc::no_such_file_or_directory) return;
  const std::optional<std::string> owner = system::other_owner(path);
  const std::string cause =
      owner && denied == std::errc::permission_denied
          ? text("it belongs to ", *owner, *owner == "root" ? ", as after a start under sudo" : "",
                 "; give it back with chown -R")
          : "it is read-only; make it writable";
  throw std::runtime_error(
      text("cannot write to ", what, " ", path.string(), " (", denied.message(), "): ", cause));
}

void move_durably(const fs::path& from, const fs::path& to) {
  system::sync(from);
  fs::rename(from, to);
  system::sync(fs::absolute(to).parent_path());
}

}  // namespace asterism::storage
