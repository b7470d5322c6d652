#include "storage/transaction.hpp"

#include <stdexcept>

#include "storage/database/connection.hpp"
#include "storage/database/log.hpp"
#include "storage/database/search_index.hpp"

namespace asterism::storage {

CampaignRow Transaction::add_campaign(const Campaign& campaign) {
  connection_.run(
      "INSERT INTO campaigns (id, name, player_invite, spectator_invite, hidden) VALUES (?, ?, ?, ?, 1)",
      campaign.id, campaign.name, campaign.player_invite, campaign.spectator_invite);
  const CampaignRow row{connection_.integer("SELECT last_insert_rowid()")};
  log::begin(connection_, row);
  return row;
}

void Transaction::reveal(CampaignRow campaign) {
  connection_.run("UPDATE campaigns SET hidden = 0 WHERE row = ?", campaign);
}

void Transaction::hide(CampaignRow campaign) {
  connection_.run("UPDATE campaigns SET hidden = 1 WHERE row = ?", campaign);
}

bool Transaction::purge_some(CampaignRow campaign) {
  if (log::drop_some(connection_, campaign)) return true;
  connection_.run("DELETE FROM art WHERE rowid IN (SELECT rowid FROM art WHERE campaign = ? LIMIT 1)",
                  campaign);
  if (connection_.changed_rows()) return true;
  search_index::drop(connection_, campaign);
  connection_.run("DELETE FROM keys WHERE campaign = ?", campaign);
  connection_.run("DELETE FROM snapshots WHERE campaign = ?", campaign);
  connection_.run("DELETE FROM campaigns WHERE row = ?", campaign);
  finished_a_purge_ = true;
  return false;
}

void Transaction::replace_campaign(CampaignRow old, CampaignRow rebuilt) {
  connection_.run("UPDATE campaigns SET hidden = 1, id = row || '/' || id WHERE row = ? AND NOT hidden", old);
  if (!connection_.changed_rows()) throw std::logic_error("the campaign to replace is gone");
  connection_.run(R"(
    UPDATE campaigns SET hidden = 0, (id, player_invite, spectator_invite, discord_link, created_at) =
      (SELECT substr(id, instr(id, '/') + 1), player_invite, spectator_invite, discord_link, created_at
       FROM campaigns WHERE row = ?1)
    WHERE row = ?2)",
                  old, rebuilt);
  connection_.run("UPDATE keys SET campaign = ?2 WHERE campaign = ?1", old, rebuilt);
}

void Transaction::set_needs_replay(const std::string& campaign, bool needed) {
  connection_.run(
      "UPDATE campaigns SET needs_replay = ?1, entries_indexed = iif(?1, 0, entries_indexed) WHERE id = ?2",
      std::int64_t{needed}, campaign);
}

void Transaction::rename(CampaignRow campaign, const std::string& name) {
  connection_.run("UPDATE campaigns SET name = ? WHERE row = ?", name, campaign);
}

void Transaction::set_invites(CampaignRow campaign, const std::string& player, const std::string& spectator) {
  connection_.run("UPDATE campaigns SET player_invite = ?, spectator_invite = ? WHERE row = ?", player,
                  spectator, campaign);
}

void Transaction::set_discord_link(CampaignRow campaign, const std::string& link) {
  connection_.run("UPDATE campaigns SET discord_link = ? WHERE row = ?", link, campaign);
}

void Transaction::append(CampaignRow campaign, const EntryRow& entry) {
  log::append(connection_, campaign, entry);
}

void Transaction::put_snapshot(CampaignRow campaign, const Snapshot& snapshot) {
  // Snapshots are written at leisure, so the campaign may be gone by now.
  connection_.run(R"(
    REPLACE INTO snapshots (campaign, entries, log_bytes, receipts, state, allowances, checksum)
    SELECT row, ?1, ?2, ?3, ?4, ?5, checksum(?1, ?2, ?3, ?4, ?5) FROM campaigns WHERE row = ?6)",
                  snapshot.entries, snapshot.log_bytes, snapshot.receipts, snapshot.state,
                  snapshot.allowances, campaign);
}

void Transaction::put_document(CampaignRow campaign, const std::string& key, const std::string& body) {
  log::put_document(connection_, campaign, key, body);
}

void Transaction::index_documents(CampaignRow campaign) {
  log::index_documents(connection_, campaign);
}

void Transaction::index_entries(CampaignRow campaign, const std::vector<IndexedEntry>& entries) {
  search_index::extend(connection_, campaign, entries);
}

void Transaction::add_key(CampaignRow campaign, const KeyRow& key) {
  connection_.run("REPLACE INTO keys VALUES (?, ?, ?)", campaign, key.hash, key.seat);
}

void Transaction::move_keys(CampaignRow campaign, const Token& from, const Token& to) {
  connection_.run("UPDATE keys SET seat = ? WHERE campaign = ? AND seat = ?", to, campaign, from);
}

void Transaction::erase_keys(CampaignRow campaign, const Token& seat) {
  connection_.run("DELETE FROM keys WHERE campaign = ? AND seat = ?", campaign, seat);
}

void Transaction::put_art(CampaignRow campaign, const ArtRow& art, const std::string& image) {
  connection_.run("REPLACE INTO art VALUES (?1, ?2, ?3, ?4, checksum(?2, ?4))", campaign, art.card,
                  art.version, Blob{image});
}

void Transaction::erase_art(CampaignRow campaign, const std::string& card) {
  connection_.run("DELETE FROM art WHERE campaign = ? AND card = ?", campaign, card);
}

void Transaction::probe() {
  connection_.run("REPLACE INTO health VALUES (1, randomblob(32768))");
}

}  // namespace asterism::storage
