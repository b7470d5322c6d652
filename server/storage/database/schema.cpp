#include "storage/database/schema.hpp"

#include <sqlite3.h>

#include <stdexcept>

#include "base/text.hpp"
#include "storage/database/connection.hpp"

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t application_id = 0x41535452;  // "ASTR"

}  // namespace

void turn_down(const fs::path& database, std::string_view fault) {
  throw std::runtime_error(text(database.string(), " ", fault, "; it was left untouched"));
}

bool pages_are_sound(Connection& database) {
  Rows verdict = database.query("PRAGMA quick_check(1)");
  return verdict.next() && verdict.text(0) == "ok";
}

std::size_t inspect(const fs::path& database, Inspection inspection, const EmbeddedFiles& migrations) {
  try {
    Connection connection = open_at_rest(database);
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

void upgrade(const fs::path& database, std::size_t version, const EmbeddedFiles& migrations) {
  if (version == migrations.size()) return;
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
