#include "storage/database/connection.hpp"

#include <sqlite3.h>

#include <fstream>
#include <span>

#include "base/hash.hpp"
#include "storage/database/data_folder.hpp"
#include "system/files.hpp"

namespace asterism::storage {
namespace {

constexpr int busy_timeout_ms = 5'000;

// SQLite's file format gives the journal mode in this byte.
constexpr int journal_mode_offset = 18;
constexpr char without_wal = 1;
constexpr char with_wal = 2;

// Every pragma is here, with its reason.
constexpr const char* writer_pragmas = R"(
  PRAGMA page_size = 8192;              -- several entries to a page, and half the system calls of 4096
  PRAGMA journal_mode = WAL;            -- readers never wait for the writer
  PRAGMA synchronous = FULL;            -- NORMAL would lose the last commits in a power cut
  PRAGMA fullfsync = ON;                -- on macOS, a plain fsync stops at the drive's cache
  PRAGMA wal_autocheckpoint = 3000;     -- pages; about one quiet command in a thousand waits for a checkpoint
  PRAGMA journal_size_limit = 33554432; -- give back the room that a big import took
  PRAGMA secure_delete = ON;            -- a deleted campaign leaves no text in free pages
  PRAGMA temp_store = MEMORY;           -- nothing is written outside the data folder
)";
constexpr const char* reader_pragmas = R"(
  PRAGMA cache_size = -512;             -- each commit empties a reader's cache anyway
  PRAGMA trusted_schema = OFF;          -- a backup may have come from anywhere
)";

int flags_for(Connection::Mode mode) {
  if (mode == Connection::Mode::write) return SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE;
  return SQLite::OPEN_READONLY | (mode == Connection::Mode::read_alone ? SQLite::OPEN_URI : 0);
}

std::string name_for(const std::filesystem::path& file, Connection::Mode mode) {
  std::string path = absolute(file).string();
  if (mode != Connection::Mode::read_alone) return path;
  std::string uri = "file:";
  for (const char letter : path) {
    uri += letter == '%' ? "%25" : letter == '?' ? "%3f" : letter == '#' ? "%23" : std::string(1, letter);
  }
  return uri + "?immutable=1";
}

// The SQL function checksum(...): the hash of each value as text, seeded with that of those before it. It is
// stored, so it can never change.
void checksum(sqlite3_context* context, int count, sqlite3_value** values) {
  std::uint64_t sum = 0;
  for (sqlite3_value* value : std::span(values, count)) {
    const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
    sum = quick_hash({bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))}, sum);
  }
  sqlite3_result_int64(context, static_cast<std::int64_t>(sum));
}

/// Flushes a file as it grows. Left to the end, all of it would stand between the next commit and the disk.
struct GrowingFile {
  std::filesystem::path path;
  std::uintmax_t flushed = 0;

  /// SQLite's progress handler, which stops the work by returning 1.
  static int flush_now_and_then(void* self) {
    constexpr std::uintmax_t step = std::uintmax_t{1} << 20U;
    GrowingFile& file = *static_cast<GrowingFile*>(self);
    std::error_code not_yet;
    const std::uintmax_t size = file_size(file.path, not_yet);
    if (not_yet || size < file.flushed + step) return 0;
    file.flushed = size;
    try {
      system::sync(file.path);
      return 0;
    } catch (const std::system_error&) {
      return 1;
    }
  }
};

}  // namespace

Connection::Connection(const std::filesystem::path& file, Mode mode)
    : database_(name_for(file, mode), SQLite::OPEN_NOMUTEX | flags_for(mode), busy_timeout_ms) {
  database_.createFunction("checksum", /*any number of values*/ -1, /*deterministic*/ true, nullptr,
                           checksum);
  database_.exec(mode == Mode::write ? writer_pragmas : reader_pragmas);
}

void Connection::copy_to(const std::filesystem::path& file) {
  constexpr int instructions_between_looks = 100;
  GrowingFile copy{absolute(file)};
  sqlite3* handle = database_.getHandle();
  sqlite3_progress_handler(handle, instructions_between_looks, GrowingFile::flush_now_and_then, &copy);
  const std::shared_ptr<sqlite3> until_done(
      handle, [](sqlite3* ours) { sqlite3_progress_handler(ours, 0, nullptr, nullptr); });
  run("VACUUM INTO ?", Copied{copy.path.string()});
}

bool Connection::fold_wal(WalFile file) noexcept {
  sqlite3* handle = database_.getHandle();
  sqlite3_busy_timeout(handle, 0);
  const int mode = file == WalFile::emptied ? SQLITE_CHECKPOINT_TRUNCATE : SQLITE_CHECKPOINT_RESTART;
  const int status = sqlite3_wal_checkpoint_v2(handle, "main", mode, nullptr, nullptr);
  sqlite3_busy_timeout(handle, busy_timeout_ms);
  return status == SQLITE_OK;
}

void Connection::abandon_files() noexcept {
  sqlite3_db_config(database_.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

bool Connection::has_live_header() const {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database_.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, &file);
  char mode = 0;
  return file->pMethods->xRead(file, &mode, 1, journal_mode_offset) == SQLITE_OK && mode == with_wal;
}

Connection open_at_rest(const std::filesystem::path& file) {
  return {file, exists(wal_of(file)) ? Connection::Mode::read : Connection::Mode::read_alone};
}

bool has_backup_header(const std::filesystem::path& file) {
  std::string header(journal_mode_offset + 1, '\0');
  std::ifstream(file, std::ios::binary).read(header.data(), std::ssize(header));
  return header.starts_with("SQLite format 3") && header.back() == without_wal;
}

}  // namespace asterism::storage
