#include "storage/data_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "base/text.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_with_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

std::shared_ptr<std::FILE> owned(std::FILE* file) {
  if (file == nullptr) return nullptr;
  return {file, [](std::FILE* open) { std::fclose(open); }};
}

void sync(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY);
  const bool synced = descriptor >= 0 && ::fsync(descriptor) == 0;
  const int cause = errno;
  ::close(descriptor);
  errno = cause;
  if (!synced) fail_with_errno("cannot sync " + path.string());
}

}  // namespace

fs::path DataFolder::existing_database() const {
  if (fs::exists(database())) return database();
  throw std::runtime_error(
      text("there is no database in ", root_.string(), "; name the data folder with --data"));
}

void DataFolder::lock() {
  const std::string unwritable = "cannot write to the data folder " + root_.string();
  std::error_code error;
  fs::create_directories(root_, error);
  if (error) throw std::system_error(error, unwritable);
  if (::access(root_.c_str(), W_OK) != 0) fail_with_errno(unwritable);
  lock_ = owned(std::fopen((root_ / "lock").c_str(), "a"));
  if (!lock_) fail_with_errno(unwritable);
  hand_over(root_ / "lock");
  if (::flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0) {
    throw std::runtime_error(
        text("the data folder ", root_.string(), " is in use by another Asterism process"));
  }
}

std::optional<std::string> DataFolder::read_note(std::string_view name) const {
  std::ifstream file(root_ / name);
  std::string line;
  if (!std::getline(file, line) || trimmed(line).empty()) return std::nullopt;
  return std::string(trimmed(line));
}

void DataFolder::write_note(std::string_view name, std::string_view content) const {
  const fs::path draft = root_ / text(name, ".partial");
  if (!(std::ofstream(draft) << content << std::endl)) fail_with_errno("cannot write " + draft.string());
  hand_over(draft);
  move_durably(draft, root_ / name);
}

void DataFolder::hand_over(const fs::path& path) const {
  struct stat folder {};
  if (::geteuid() != 0 || ::stat(root_.c_str(), &folder) != 0 || folder.st_uid == 0) return;
  if (::lchown(path.c_str(), folder.st_uid, folder.st_gid) != 0)
    fail_with_errno("cannot hand over " + path.string());
}

void DataFolder::erase_note(std::string_view name) const {
  std::error_code ignored;
  fs::remove(root_ / name, ignored);
}

std::shared_ptr<std::FILE> DataFolder::scratch_file() const {
  std::string name = (root_ / "scratch-XXXXXX").string();
  const int descriptor = ::mkstemp(name.data());
  if (descriptor < 0) return nullptr;
  ::unlink(name.c_str());
  return owned(::fdopen(descriptor, "w+b"));
}

void move_durably(const fs::path& from, const fs::path& to) {
  sync(from);
  fs::rename(from, to);
  sync(fs::absolute(to).parent_path());
}

}  // namespace asterism::storage
