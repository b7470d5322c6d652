#include "system/files.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <atomic>

#include "base/text.hpp"

namespace asterism::system {
namespace {

namespace fs = std::filesystem;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

using FileHandle = std::unique_ptr<void, BOOL (*)(HANDLE)>;

std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

/// Null on failure. By default it opens folders too.
FileHandle open_file(const fs::path& path, DWORD access, DWORD sharing = share_all,
                     DWORD creation = OPEN_EXISTING, DWORD flags = FILE_FLAG_BACKUP_SEMANTICS) {
  HANDLE handle = CreateFileW(path.c_str(), access, sharing, nullptr, creation, flags, nullptr);
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

std::shared_ptr<std::FILE> as_stream(FileHandle file) {
  if (!file) return nullptr;
  std::FILE* stream =
      _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(file.release()), _O_BINARY), "w+b");
  if (stream == nullptr) return nullptr;
  return {stream, [](std::FILE* open) { std::fclose(open); }};
}

}  // namespace

std::optional<FileId> id_of(const fs::path& file) {
  const FileHandle handle = open_file(file, 0);
  BY_HANDLE_FILE_INFORMATION facts{};
  if (!handle || GetFileInformationByHandle(handle.get(), &facts) == 0) return std::nullopt;
  return FileId{facts.dwVolumeSerialNumber, std::uint64_t{facts.nFileIndexHigh} << 32U | facts.nFileIndexLow};
}

std::shared_ptr<std::FILE> lock(const fs::path& file) {
  // It is the lock that nobody else may open the file to write.
  FileHandle handle =
      open_file(file, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
  if (const std::error_code error = last_error(); !handle && error.value() != ERROR_SHARING_VIOLATION) {
    throw std::system_error(error, "cannot write " + file.string());
  }
  return as_stream(std::move(handle));
}

void sync(const fs::path& path) {
  const FileHandle handle = open_file(path, GENERIC_WRITE);
  if (handle && FlushFileBuffers(handle.get()) != 0) return;
  const std::error_code error = last_error();
  // Not every file system lets a folder be flushed.
  if (!fs::is_directory(path)) throw std::system_error(error, "cannot sync " + path.string());
}

std::shared_ptr<void> free_gently(const fs::path& /*file*/) {
  return nullptr;
}

std::error_code write_denied(const fs::path& path) {
  if (open_file(path, FILE_WRITE_DATA)) return {};
  const std::error_code error = last_error();
  return error.value() == ERROR_SHARING_VIOLATION ? std::error_code() : error;
}

// Here a file takes its rights from its folder, whoever makes it.

std::optional<std::string> other_owner(const fs::path& /*path*/) {
  return std::nullopt;
}

void copy_owner(const fs::path& /*model*/, const fs::path& /*path*/) {}

std::shared_ptr<std::FILE> unnamed_file_in(const fs::path& folder) {
  // It has to have a name while it is open, but goes even if we are killed.
  static std::atomic<int> count = 0;
  const fs::path name = folder / text("scratch-", GetCurrentProcessId(), "-", ++count);
  return as_stream(open_file(name, GENERIC_READ | GENERIC_WRITE, 0, CREATE_ALWAYS,
                             FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE));
}

}  // namespace asterism::system
