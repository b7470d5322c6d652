#include "storage/database/search_index.hpp"

#include "base/text.hpp"

namespace asterism::storage::search_index {
namespace {

std::string table_of(CampaignRow campaign) {
  return text("search_", static_cast<std::int64_t>(campaign));
}

// It keeps no text, positions or counts: only which rows have a term.
void create(Connection& connection, CampaignRow campaign) {
  drop(connection, campaign);
  connection.run_script(text("CREATE VIRTUAL TABLE ", table_of(campaign), R"( USING fts5(
    terms, content = '', detail = none, columnsize = 0, tokenize = "ascii tokenchars '-_'"))"));
}

std::string expression_for(const std::vector<Terms>& wanted) {
  std::string all;
  for (const Terms& terms : wanted) {
    std::string any;
    for (const std::string& term : terms) any += text(any.empty() ? "\"" : " OR \"", term, "\"");
    all += text(all.empty() ? "(" : " AND (", any.empty() ? "\"_\"" : any, ")");
  }
  return all;
}

}  // namespace

std::int64_t length(Connection& connection, CampaignRow campaign) {
  return connection.integer("SELECT entries_indexed FROM campaigns WHERE row = ? AND NOT hidden", campaign);
}

void extend(Connection& connection, CampaignRow campaign, const std::vector<IndexedEntry>& entries) {
  if (entries.empty()) return;
  connection.run(
      "UPDATE campaigns SET entries_indexed = ? WHERE row = ? AND entries_indexed = ? - 1 AND NOT hidden",
      entries.back().number, campaign, entries.front().number);
  if (!connection.changed_rows()) return;
  if (entries.front().number == 1) create(connection, campaign);
  const std::string insert = text("INSERT INTO ", table_of(campaign), " (rowid, terms) VALUES (?, ?)");
  for (const IndexedEntry& entry : entries) connection.query_once(insert, entry.row, entry.terms).next();
}

void drop(Connection& connection, CampaignRow campaign) {
  connection.run_script(text("DROP TABLE IF EXISTS ", table_of(campaign)));
}

bool search(Connection& connection, CampaignRow campaign, const std::vector<Terms>& wanted,
            std::int64_t last_row, const std::function<bool(const Match&)>& visit) {
  const std::string table = table_of(campaign);
  const std::string sql = text("SELECT number, body, checksum = checksum(number, id, body) FROM ", table,
                               " AS found CROSS JOIN entries ON entries.row = found.rowid WHERE ", table,
                               " MATCH ? AND found.rowid <= ? AND campaign = ? ORDER BY found.rowid DESC");
  try {
    Rows rows = connection.query_once(sql, Copied{expression_for(wanted)}, last_row, campaign);
    while (rows.next() &&
           visit({rows.integer(0), rows.integer(2) != 0 ? std::optional(rows.text(1)) : std::nullopt})) {
    }
    return true;
  } catch (const SQLite::Exception&) {
    return false;
  }
}

}  // namespace asterism::storage::search_index
