#include "storage/database/contents.hpp"

#include "storage/database/log.hpp"

namespace asterism::storage {
namespace {

std::optional<CampaignRow> row_of(Connection& database, const std::string& id) {
  const std::int64_t row = database.integer("SELECT row FROM campaigns WHERE id = ? AND NOT hidden", id);
  return row == 0 ? std::nullopt : std::optional(CampaignRow{row});
}

// No row number is given out twice.
bool was_deleted(Connection& database, CampaignRow row) {
  return database.integer(R"(
    SELECT seq >= ?1 AND NOT EXISTS (SELECT 1 FROM campaigns WHERE row = ?1 AND NOT hidden)
    FROM sqlite_sequence WHERE name = 'campaigns')",
                          row) != 0;
}

bool art_is_sound(Connection& database, CampaignRow campaign) {
  return database.integer("SELECT count(*) FROM art WHERE campaign = ? AND checksum != checksum(card, image)",
                          campaign) == 0;
}

}  // namespace

std::vector<LogSummary> summarise(Connection& database) {
  std::vector<LogSummary> found;
  Rows rows = database.query(R"(
    SELECT campaigns.row, campaigns.id, name, length, entries.id,
      iif(json_valid(body), strftime('%Y-%m-%d %H:%M UTC', (body ->> 'at') / 1000, 'unixepoch'), NULL)
    FROM campaigns JOIN logs ON logs.campaign = campaigns.row LEFT JOIN entries ON entries.row = last_entry
    WHERE NOT hidden ORDER BY campaigns.row)");
  while (rows.next()) {
    found.push_back({CampaignRow{rows.integer(0)}, rows.text(1), rows.text(2), rows.integer(3), rows.text(4),
                     rows.text(5)});
  }
  return found;
}

bool continues(Connection& later, const LogSummary& log) {
  const std::optional<CampaignRow> row = row_of(later, log.campaign);
  return row && log::id_of_entry(later, *row, log.entries).value_or("") == log.last_entry;
}

Lineage lineage_of(Connection& database, Connection& later) {
  bool shares = false;
  bool holds_deleted = false;
  for (const LogSummary& log : summarise(database)) {
    if (continues(later, log)) {
      shares = true;
    } else if (!row_of(later, log.campaign) && was_deleted(later, log.row)) {
      holds_deleted = true;
    } else {
      return Lineage::other;
    }
  }
  if (!holds_deleted) return Lineage::earlier;
  return shares ? Lineage::before_deletion : Lineage::other;
}

std::vector<Campaign> find_damage(Connection& database) {
  std::vector<Campaign> damaged;
  // While this query is open, every read sees the database as of one moment.
  Rows rows = database.query("SELECT row, id, name FROM campaigns WHERE NOT hidden ORDER BY row");
  while (rows.next()) {
    const CampaignRow row{rows.integer(0)};
    if (log::is_sound(database, row) && art_is_sound(database, row)) continue;
    damaged.push_back({row, rows.text(1), rows.text(2)});
  }
  return damaged;
}

}  // namespace asterism::storage
