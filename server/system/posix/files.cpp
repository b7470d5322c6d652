#include "system/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "base/text.hpp"

namespace asterism::system {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_with_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

std::shared_ptr<std::FILE> owned(std::FILE* file) {
  if (file == nullptr) return nullptr;
  return {file, [](std::FILE* open) { std::fclose(open); }};
}

}  // namespace

std::optional<FileId> id_of(const fs::path& file) {
#ifdef __linux__
  // Once a file's times have been asked for, Linux stamps its next write afresh, and a commit must flush that
  // too: a seventh of a quiet table's wait.
  struct statx status {};
  if (::statx(AT_FDCWD, file.c_str(), 0, STATX_INO, &status) != 0) return std::nullopt;
  return FileId{std::uint64_t{status.stx_dev_major} << 32U | status.stx_dev_minor, status.stx_ino};
#else
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return std::nullopt;
  return FileId{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
#endif
}

std::shared_ptr<std::FILE> lock(const fs::path& file) {
  // With "e", a child that outlives us does not keep the lock.
  std::shared_ptr<std::FILE> open = owned(std::fopen(file.c_str(), "ae"));
  if (!open) fail_with_errno("cannot write " + file.string());
  return ::flock(fileno(open.get()), LOCK_EX | LOCK_NB) == 0 ? open : nullptr;
}

void sync(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY);
  const bool synced = descriptor >= 0 && ::fsync(descriptor) == 0;
  const int cause = errno;
  ::close(descriptor);
  errno = cause;
  if (!synced) fail_with_errno("cannot sync " + path.string());
}

std::shared_ptr<void> free_gently([[maybe_unused]] const fs::path& file) {
#ifdef __linux__
  const auto shrink_and_close = [](std::FILE* open) {
    constexpr off_t step = off_t{4} << 20U;
    const int descriptor = fileno(open);
    struct stat status {};
    // Only if it has no name left, and nobody is still copying it: a lease is given only to its sole holder.
    if (::fstat(descriptor, &status) == 0 && status.st_nlink == 0 &&
        ::fcntl(descriptor, F_SETLEASE, F_WRLCK) == 0) {
      ::fcntl(descriptor, F_SETLEASE, F_UNLCK);
      for (off_t size = status.st_size - step; size > 0; size -= step) {
        if (::ftruncate(descriptor, size) != 0 || ::fsync(descriptor) != 0) break;
      }
    }
    std::fclose(open);
  };
  if (std::FILE* open = std::fopen(file.c_str(), "r+e")) return {open, shrink_and_close};
#endif
  return nullptr;
}

std::error_code write_denied(const fs::path& path) {
  return {::access(path.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

std::optional<std::string> other_owner(const fs::path& path) {
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0 || status.st_uid == ::geteuid()) return std::nullopt;
  return status.st_uid == 0 ? "root" : text("user ", status.st_uid);
}

void copy_owner(const fs::path& model, const fs::path& path) {
  struct stat status {};
  if (::geteuid() != 0 || ::stat(model.c_str(), &status) != 0 || status.st_uid == 0) return;
  if (::lchown(path.c_str(), status.st_uid, status.st_gid) != 0) {
    fail_with_errno("cannot hand over " + path.string());
  }
}

std::shared_ptr<std::FILE> unnamed_file_in(const fs::path& folder) {
  std::string name = (folder / "scratch-XXXXXX").string();
  const int descriptor = ::mkstemp(name.data());
  if (descriptor < 0) return nullptr;
  ::unlink(name.c_str());
  return owned(::fdopen(descriptor, "w+b"));
}

}  // namespace asterism::system
