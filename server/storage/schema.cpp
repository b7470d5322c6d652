#include "storage/schema.hpp"

#include <sqlite3.h>

#include <stdexcept>

#include "base/text.hpp"
#include "storage/backup.hpp"
#include "storage/connection.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t application_id = 0x41535452;  // "ASTR"

// Beyond this, reading every page would hold up each start; the daily backup still reads them all.
constexpr std::uintmax_t quick_to_read = std::uintmax_t{256} << 20U;

[[noreturn]] void turn_down(const fs::path& database, std::string_view fault) {
  throw std::runtime_error(text(database.string(), " ", fault, "; it was left untouched"));
}

bool pages_are_sound(Connection& connection) {
  Rows verdict = connection.query("PRAGMA quick_check(1)");
  return verdict.next() && verdict.text(0) == "ok";
}

}  // namespace

std::size_t inspect(const fs::path& database, Inspection inspection, const EmbeddedFiles& migrations) {
  try {
    Connection connection(database, Connection::Mode::read);
    if (connection.integer("SELECT count(*) FROM sqlite_schema") == 0) return 0;
    if (connection.integer("PRAGMA application_id") != application_id) {
      turn_down(database, "is not an Asterism database");
    }
    const auto version = static_cast<std::size_t>(connection.integer("PRAGMA user_version"));
    if (version > migrations.size()) {
      turn_down(database, text("was written by a newer Asterism (database version ", version,
                               "; this one reads up to ", migrations.size(), ")"));
    }
    if (inspection == Inspection::every_page && !pages_are_sound(connection))
      turn_down(database, "is damaged");
    return version;
  } catch (const SQLite::Exception& error) {
    const bool damaged = error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB;
    turn_down(database, text(damaged ? "is damaged (" : "cannot be read (", error.what(), ")"));
  }
}

void migrate(const DataFolder& folder, const EmbeddedFiles& migrations) {
  const fs::path database = folder.database();
  std::size_t version = 0;
  if (fs::exists(database)) {
    const bool small = fs::file_size(database) <= quick_to_read;
    version = inspect(database, small ? Inspection::every_page : Inspection::brief, migrations);
  }
  if (version == migrations.size()) return;
  if (version > 0) {
    fs::create_directories(folder.backups());
    back_up(database, folder.backups() / text("before-version-", migrations.size(), ".db"));
  }

  std::string script = "BEGIN IMMEDIATE;";
  std::size_t number = 0;
  for (const auto& [name, sql] : migrations) {
    if (++number > version) script += text("\n", sql, "\n;");
  }
  script += text("PRAGMA application_id = ", application_id, "; PRAGMA user_version = ", number, "; COMMIT;");
  try {
    Connection(database, Connection::Mode::write).run_script(script);
  } catch (const SQLite::Exception& error) {
    turn_down(database, text("could not be brought to version ", number, " (", error.what(), ")"));
  }
}

}  // namespace asterism::storage
