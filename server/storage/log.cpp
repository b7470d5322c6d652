#include "storage/log.hpp"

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

bool drop_a_paper(Connection& connection, CampaignRow campaign) {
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
  connection.run(
      "INSERT INTO entries VALUES (NULL, ?1, ?2, (SELECT last_entry FROM logs WHERE campaign = ?1), ?3, ?4)",
      campaign, entry.number, entry.id, entry.body);
  connection.run(
      "UPDATE logs SET length = ?2, last_entry = last_insert_rowid() WHERE campaign = ?1 AND length = ?2 - 1",
      campaign, entry.number);
  if (!connection.changed_rows()) throw std::logic_error("an entry is out of order");
}

void put_paper(Connection& connection, CampaignRow campaign, const std::string& key,
               const std::string& body) {
  connection.run(
      "INSERT INTO papers VALUES (NULL, (SELECT last_unindexed_paper FROM logs WHERE campaign = ?), ?, ?)",
      campaign, key, body);
  connection.run("UPDATE logs SET last_unindexed_paper = last_insert_rowid() WHERE campaign = ?", campaign);
}

void index_papers(Connection& connection, CampaignRow campaign) {
  static const std::string sql =
      text(with_unindexed, "INSERT INTO paper_index SELECT ?1, key, row FROM unindexed");
  connection.run(sql.c_str(), campaign);
  connection.run("UPDATE logs SET last_unindexed_paper = 0 WHERE campaign = ?", campaign);
}

bool drop_some(Connection& connection, CampaignRow campaign) {
  constexpr int rows_at_once = 200;
  index_papers(connection, campaign);
  for (int dropped = 0; dropped < rows_at_once; ++dropped) {
    if (drop_a_paper(connection, campaign) || drop_last_entry(connection, campaign)) continue;
    connection.run("DELETE FROM logs WHERE campaign = ?", campaign);
    return false;
  }
  return true;
}

std::int64_t length(Connection& connection, CampaignRow campaign) {
  return connection.integer("SELECT length FROM logs WHERE campaign = ?", campaign);
}

Rows stretch_from(Connection& connection, CampaignRow campaign, std::int64_t first) {
  return connection.query(R"(
    WITH RECURSIVE chain AS (
      SELECT row, number, previous FROM entries WHERE campaign = ?1 AND number >= ?2 AND row = coalesce(
        (SELECT row FROM entries WHERE campaign = ?1 AND number >= ?2 AND number % 64 = 0 ORDER BY number),
        (SELECT last_entry FROM logs WHERE campaign = ?1))
      UNION ALL
      SELECT older.row, older.number, older.previous FROM chain JOIN entries AS older ON older.row = chain.previous
      WHERE chain.number > ?2 AND older.campaign = ?1 AND older.number = chain.number - 1
    )
    SELECT number, id, body FROM entries WHERE row IN (SELECT row FROM chain) ORDER BY row)",
                          campaign, first);
}

Rows papers_between(Connection& connection, CampaignRow campaign, const std::string& first,
                    const std::string& beyond) {
  static const std::string sql = text(with_unindexed, R"(,
    every AS (
      SELECT key, row FROM unindexed UNION ALL SELECT key, row FROM paper_index WHERE campaign = ?1
    ), latest AS (
      SELECT key, max(row) AS row FROM every WHERE key >= ?2 AND key < ?3 GROUP BY key
    )
    SELECT (SELECT body FROM papers WHERE row = latest.row) FROM latest ORDER BY key)");
  return connection.query(sql.c_str(), campaign, first, beyond);
}

}  // namespace asterism::storage::log
