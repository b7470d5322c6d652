// A disk that fails on request, for the real server: LD_PRELOAD this, and it becomes SQLite's default VFS.
//
// Writes stay in this process's memory until they are synced, so `kill -9` loses exactly what a power cut
// may. The file named by $FAULTY_DISK holds the fault of the moment:
//   full        writes fail for want of room
//   write       writes fail with an I/O error
//   sync-lost   a sync fails, and its writes are gone
//   sync-kept   a sync fails, though its writes reached the disk
//   sync-lies   a sync succeeds without doing anything, as if the server had never asked for it
#include <sqlite3.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace {

struct Write {
  sqlite3_int64 offset;
  std::string bytes;
  sqlite3_int64 end() const { return offset + static_cast<sqlite3_int64>(bytes.size()); }
};

struct Disk {
  std::mutex mutex;
  sqlite3_vfs* real_vfs = nullptr;
  sqlite3_vfs vfs{};
  const sqlite3_io_methods* real = nullptr;
  sqlite3_io_methods methods{};
  std::map<sqlite3_file*, std::string> paths;
  std::map<std::string, std::vector<Write>> unsynced;  // by path, since connections share a page cache

  std::vector<Write>& unsynced_in(sqlite3_file* file) { return unsynced[paths[file]]; }
};

Disk& disk() {
  static Disk the_disk;
  return the_disk;
}

std::string fault() {
  std::string name;
  std::ifstream(std::getenv("FAULTY_DISK")) >> name;
  return name;
}

int flush(sqlite3_file* file) {
  int status = SQLITE_OK;
  for (const Write& write : disk().unsynced_in(file)) {
    const int size = static_cast<int>(write.bytes.size());
    status = std::max(status, disk().real->xWrite(file, write.bytes.data(), size, write.offset));
  }
  disk().unsynced_in(file).clear();
  return status;
}

int write_file(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
  const std::string now = fault();
  if (now == "full") return SQLITE_FULL;
  if (now == "write") return SQLITE_IOERR_WRITE;
  const std::lock_guard lock(disk().mutex);
  disk().unsynced_in(file).push_back({offset, std::string(static_cast<const char*>(bytes), size)});
  return SQLITE_OK;
}

int sync_file(sqlite3_file* file, int /*flags*/) {
  const std::string now = fault();
  const std::lock_guard lock(disk().mutex);
  if (now == "sync-lies") return SQLITE_OK;
  if (now == "sync-lost") disk().unsynced_in(file).clear();
  const int status = flush(file);
  return now.starts_with("sync-") ? SQLITE_IOERR_FSYNC : status;
}

int read_file(sqlite3_file* file, void* bytes, int size, sqlite3_int64 offset) {
  const std::lock_guard lock(disk().mutex);
  int status = disk().real->xRead(file, bytes, size, offset);
  for (const Write& write : disk().unsynced_in(file)) {
    const sqlite3_int64 from = std::max(offset, write.offset);
    const sqlite3_int64 to = std::min(offset + size, write.end());
    if (from < to) {
      std::memcpy(static_cast<char*>(bytes) + (from - offset), &write.bytes[from - write.offset], to - from);
    }
    if (status == SQLITE_IOERR_SHORT_READ && write.end() >= offset + size) status = SQLITE_OK;
  }
  return status;
}

int measure_file(sqlite3_file* file, sqlite3_int64* size) {
  const std::lock_guard lock(disk().mutex);
  const int status = disk().real->xFileSize(file, size);
  for (const Write& write : disk().unsynced_in(file)) *size = std::max(*size, write.end());
  return status;
}

int truncate_file(sqlite3_file* file, sqlite3_int64 size) {
  const std::lock_guard lock(disk().mutex);
  std::erase_if(disk().unsynced_in(file), [&](const Write& write) { return write.offset >= size; });
  return disk().real->xTruncate(file, size);
}

int delete_file(sqlite3_vfs* /*vfs*/, const char* path, int sync_folder) {
  const std::lock_guard lock(disk().mutex);
  disk().unsynced.erase(path);
  return disk().real_vfs->xDelete(disk().real_vfs, path, sync_folder);
}

int open_file(sqlite3_vfs* /*vfs*/, const char* path, sqlite3_file* file, int flags, int* granted) {
  const std::lock_guard lock(disk().mutex);
  const int status = disk().real_vfs->xOpen(disk().real_vfs, path, file, flags, granted);
  const bool ours = path != nullptr && std::strstr(path, "asterism.db") != nullptr;
  if (status != SQLITE_OK || !ours) return status;
  // The first file is a database, whose methods also suit its log and journal: they differ only in locking.
  if (disk().real == nullptr) {
    disk().real = file->pMethods;
    disk().methods = *file->pMethods;
    disk().methods.xRead = read_file;
    disk().methods.xWrite = write_file;
    disk().methods.xSync = sync_file;
    disk().methods.xFileSize = measure_file;
    disk().methods.xTruncate = truncate_file;
  }
  disk().paths[file] = path;
  if (file->pMethods == disk().real) {
    file->pMethods = &disk().methods;
  } else {
    static sqlite3_io_methods lockless = [&] {
      sqlite3_io_methods methods = disk().methods;
      methods.xClose = file->pMethods->xClose;
      return methods;
    }();
    file->pMethods = &lockless;
  }
  return status;
}

[[gnu::constructor]] void install() {
  disk().real_vfs = sqlite3_vfs_find(nullptr);
  disk().vfs = *disk().real_vfs;
  disk().vfs.zName = "faulty";
  disk().vfs.xOpen = open_file;
  disk().vfs.xDelete = delete_file;
  sqlite3_vfs_register(&disk().vfs, /*makeDflt=*/1);
}

}  // namespace
