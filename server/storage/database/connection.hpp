// Private to storage/. One SQLite connection with its prepared statements, used by one thread at a time.
#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "storage/database/rows.hpp"

namespace asterism::storage {

struct Blob {
  const std::string& bytes;
};

/// Text that need not outlive its query.
struct Copied {
  std::string text;
};

/// What becomes of the write-ahead log's file once the database holds all of it.
enum class WalFile : std::uint8_t { kept, emptied };

/// A running query. It ends when this goes, for a query left open would make the write-ahead log grow.
class Rows {
 public:
  explicit Rows(SQLite::Statement& statement) : statement_(&statement) {}
  explicit Rows(std::unique_ptr<SQLite::Statement> own) : own_(std::move(own)), statement_(own_.get()) {}

  bool next() { return statement_->executeStep(); }
  std::int64_t integer(int column) const { return statement_->getColumn(column).getInt64(); }
  std::string text(int column) const { return statement_->getColumn(column).getString(); }

 private:
  struct Reset {
    void operator()(SQLite::Statement* statement) const { statement->tryReset(); }
  };
  std::unique_ptr<SQLite::Statement> own_;
  std::unique_ptr<SQLite::Statement, Reset> statement_;
};

class Connection {
 public:
  enum class Mode : std::uint8_t {
    read,
    read_alone,  ///< the file as it is, without its write-ahead log; nothing is locked or made beside it
    write,
  };
  Connection(const std::filesystem::path& file, Mode mode);

  /// `sql` is static: its address names the prepared statement. `values` must outlive the rows.
  template <class... Values>
  Rows query(const char* sql, const Values&... values) {
    SQLite::Statement& statement = statements_.try_emplace(sql, database_, sql).first->second;
    bind_all(statement, values...);
    return Rows(statement);
  }

  /// For SQL that names a campaign's own table, and so is not worth keeping.
  template <class... Values>
  Rows query_once(const std::string& sql, const Values&... values) {
    auto statement = std::make_unique<SQLite::Statement>(database_, sql);
    bind_all(*statement, values...);
    return Rows(std::move(statement));
  }

  template <class... Values>
  void run(const char* sql, const Values&... values) {
    query(sql, values...).next();
  }

  /// The first column of the first row, or 0.
  template <class... Values>
  std::int64_t integer(const char* sql, const Values&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.integer(0) : 0;
  }

  void run_script(const std::string& sql) { database_.exec(sql); }
  /// Writes all that is committed to one new file.
  void copy_to(const std::filesystem::path& file);
  void roll_back() noexcept { database_.tryExec("ROLLBACK"); }
  /// If it fails, all is still in the write-ahead log.
  void checkpoint() noexcept { database_.tryExec("PRAGMA wal_checkpoint(PASSIVE)"); }
  /// Copies all of the write-ahead log into the database, unless a reader is in the way.
  bool fold_wal(WalFile file) noexcept;
  /// Has closing leave the files as they are, for when they are no longer ours.
  void abandon_files() noexcept;
  /// Whether the open file starts as a database in use does, and not as a backup or an emptied file.
  bool has_live_header() const;
  bool changed_rows() const { return database_.getChanges() > 0; }

 private:
  template <class... Values>
  static void bind_all(SQLite::Statement& to, const Values&... values) {
    [[maybe_unused]] int index = 0;
    (bind(to, ++index, values), ...);
  }
  static void bind(SQLite::Statement& to, int index, const std::string& text) { to.bindNoCopy(index, text); }
  static void bind(SQLite::Statement& to, int index, const Copied& value) { to.bind(index, value.text); }
  static void bind(SQLite::Statement& to, int index, const Token& token) { to.bind(index, text(token)); }
  static void bind(SQLite::Statement& to, int index, std::int64_t number) { to.bind(index, number); }
  static void bind(SQLite::Statement& to, int index, CampaignRow row) {
    to.bind(index, static_cast<std::int64_t>(row));
  }
  static void bind(SQLite::Statement& to, int index, Blob blob) {
    to.bindNoCopy(index, blob.bytes.data(), static_cast<int>(blob.bytes.size()));
  }

  SQLite::Database database_;
  std::map<const char*, SQLite::Statement> statements_;
};

/// For a file that no server has open, so that looking at it leaves nothing behind.
Connection open_at_rest(const std::filesystem::path& file);

/// Whether it is a database that has no write-ahead log by design, as every backup is. Never ask this of a
/// file that this process has open: closing it again would drop SQLite's locks.
bool has_backup_header(const std::filesystem::path& file);

}  // namespace asterism::storage
