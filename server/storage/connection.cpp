#include "storage/connection.hpp"

namespace asterism::storage {
namespace {

constexpr int busy_timeout_ms = 5'000;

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
  return SQLite::OPEN_NOMUTEX |
         (mode == Connection::Mode::read ? SQLite::OPEN_READONLY
                                         : SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
}

}  // namespace

Connection::Connection(const std::filesystem::path& file, Mode mode)
    : database_(std::filesystem::absolute(file).string(), flags_for(mode), busy_timeout_ms) {
  database_.exec(mode == Mode::read ? reader_pragmas : writer_pragmas);
}

}  // namespace asterism::storage
