#include "storage/database/log.hpp"

#include <stdexcept>

#include "base/text.hpp"

namespace asterism::storage::log {
namespace {

// Each walk along a chain steps only towards older rows, so it ends even in a damaged database.
constexpr std::string_view with_unindexed = R"(
  WITH RECURSIVE unindexed AS (
    SELECT row, previous, key FROM papers
    WHERE row = (SELECT last_unindexed_paper FROM logs WHERE campaign = ?1)
    UNION ALL
    SELECT older.row, older.previous, older.key
    FROM unindexed JOIN papers AS older ON older.row = unindexed.previous WHERE older.row < unindexed.row
  ))";

constexpr std::string_view with_stretch = R"(
  WITH RECURSIVE stretch AS (
    SELECT row, number, previous FROM entries WHERE campaign = ?1 AND number >= ?2 AND row = coalesce(
      (SELECT row FROM entries WHERE campaign = ?1 AND number >= ?2 AND number % 64 = 0 ORDER BY number),
      (SELECT last_entry FROM logs WHERE campaign = ?1))
    UNION ALL
    SELECT older.row, older.number, older.previous
    FROM stretch JOIN entries AS older ON older.row = stretch.previous
    WHERE stretch.number > ?2 AND older.campaign = ?1 AND older.number = stretch.number - 1
  ))";

constexpr std::string_view and_every_document = R"(,
  every AS (
    SELECT key, row FROM unindexed UNION ALL SELECT key, row FROM paper_index WHERE campaign = ?1
  ))";

bool entries_are_sound(Connection& connection, CampaignRow campaign) {
  const std::int64_t expected = length(connection, campaign);
  std::int64_t read = 0;
  for (std::int64_t first = 1; first == read + 1; first += entries_in_stretch) {
    for (Rows rows = stretch_from(connection, campaign, first); rows.next();) {
      if (rows.integer(0) != ++read || rows.integer(3) == 0) return false;
    }
  }
  return read == expected;
}

bool documents_are_sound(Connection& connection, CampaignRow campaign) {
  static const std::string sql = text(with_unindexed, and_every_document, R"(
    SELECT count(*) FROM every LEFT JOIN papers USING (row) WHERE checksum IS NOT checksum(every.key, body))");
  return connection.integer(sql.c_str(), campaign) == 0;
}

bool drop_a_document(Connection& connection, CampaignRow campaign) {
  const std::int64_t row = connection.integer(R"(
    DELETE FROM paper_index
    WHERE campaign = ?1 AND (key, row) = (SELECT key, row FROM paper_index WHERE campaign = ?1) RETURNING row)",
                                              campaign);
  connection.run("DELETE FROM papers WHERE row = ?", row);
  return row != 0;
}

bool drop_last_entry(Connection& connection, CampaignRow campaign) {
  const std::int64_t last = connection.integer("SELECT last_entry FROM logs WHERE campaign = ?", campaign);
  const std::int64_t previous = connection.integer(
      "DELETE FROM entries WHERE row = ? AND campaign = ? RETURNING previous", last, campaign);
  connection.run("UPDATE logs SET last_entry = ? WHERE campaign = ?", previous, campaign);
  return last != 0;
}

}  // namespace

void begin(Connection& connection, CampaignRow campaign) {
  connection.run("INSERT INTO logs VALUES (?, 0, 0, 0)", campaign);
}

void append(Connection& connection, CampaignRow campaign, const EntryRow& entry) {
  connection.run(R"(
    INSERT INTO entries
    VALUES (NULL, ?1, ?2, (SELECT last_entry FROM logs WHERE campaign = ?1), ?3, ?4, checksum(?2, ?3, ?4)))",
                 campaign, entry.number, entry.id, entry.body);
  connection.run(
      "UPDATE logs SET length = ?2, last_entry = last_insert_rowid() WHERE campaign = ?1 AND length = ?2 - 1",
      campaign, entry.number);
  if (!connection.changed_rows()) throw std::logic_error("an entry is out of order");
}

void put_document(Connection& connection, CampaignRow campaign, const std::string& key,
                  const std::string& body) {
  connection.run(R"(
    INSERT INTO papers
    VALUES (NULL, (SELECT last_unindexed_paper FROM logs WHERE campaign = ?1), ?2, ?3, checksum(?2, ?3)))",
                 campaign, key, body);
  connection.run("UPDATE logs SET last_unindexed_paper = last_insert_rowid() WHERE campaign = ?", campaign);
}

void index_documents(Connection& connection, CampaignRow campaign) {
  static const std::string sql =
      text(with_unindexed, "INSERT INTO paper_index SELECT ?1, key, row FROM unindexed ORDER BY key");
  connection.run(sql.c_str(), campaign);
  connection.run("UPDATE logs SET last_unindexed_paper = 0 WHERE campaign = ?", campaign);
}

bool drop_some(Connection& connection, CampaignRow campaign) {
  constexpr int rows_at_once = 200;
  index_documents(connection, campaign);
  for (int dropped = 0; dropped < rows_at_once; ++dropped) {
    if (drop_a_document(connection, campaign) || drop_last_entry(connection, campaign)) continue;
    connection.run("DELETE FROM logs WHERE campaign = ?", campaign);
    return false;
  }
  return true;
}

std::int64_t length(Connection& connection, CampaignRow campaign) {
  return connection.integer("SELECT length FROM logs WHERE campaign = ?", campaign);
}

Rows stretch_from(Connection& connection, CampaignRow campaign, std::int64_t first) {
  static const std::string sql = text(with_stretch, R"(
    SELECT number, id, body, checksum = checksum(number, id, body), row FROM entries
    WHERE row IN (SELECT row FROM stretch) ORDER BY row)");
  return connection.query(sql.c_str(), campaign, first);
}

std::optional<std::string> id_of_entry(Connection& connection, CampaignRow campaign, std::int64_t number) {
  static const std::string sql =
      text(with_stretch, "SELECT id FROM entries WHERE row = (SELECT row FROM stretch WHERE number = ?2)");
  Rows rows = connection.query(sql.c_str(), campaign, number);
  return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

Rows unindexed_documents(Connection& connection, CampaignRow campaign) {
  static const std::string sql = text(with_unindexed, "SELECT key, row FROM unindexed");
  return connection.query(sql.c_str(), campaign);
}

Rows indexed_documents(Connection& connection, CampaignRow campaign, const std::string& first,
                       const std::string& beyond) {
  return connection.query(
      "SELECT key, row FROM paper_index WHERE campaign = ? AND key >= ? AND key < ? ORDER BY key, row",
      campaign, first, beyond);
}

Rows indexed_documents_in(Connection& connection, CampaignRow campaign, const std::string& folder) {
  return connection.query(
      "SELECT key, row FROM paper_index WHERE campaign = ? AND substr(key, 1, instr(key, '/')) = ? ORDER BY "
      "row DESC",
      campaign, folder);
}

Rows document(Connection& connection, const DocumentRow& place) {
  return connection.query("SELECT body, checksum = checksum(?, body) FROM papers WHERE row = ?", place.key,
                          place.row);
}

bool is_sound(Connection& connection, CampaignRow campaign) {
  return entries_are_sound(connection, campaign) && documents_are_sound(connection, campaign);
}

}  // namespace asterism::storage::log
