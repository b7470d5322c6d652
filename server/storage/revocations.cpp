#include "storage/revocations.hpp"

#include "storage/database/contents.hpp"

namespace asterism::storage {
namespace {

constexpr std::int64_t first_version_with_record = 2;

// What the witness has, under the restored database's numbers for its campaigns.
constexpr const char* make_tables = R"(
  BEGIN;
  CREATE TEMP TABLE their_keys (campaign, hash, seat, PRIMARY KEY (campaign, hash));
  CREATE TEMP TABLE their_invites (campaign PRIMARY KEY, player, spectator);
)";

// New keys go only to seats that the backup knows, since any other would be revoked as a removed seat's.
constexpr const char* apply_record = R"(
  INSERT OR IGNORE INTO keys
  SELECT * FROM their_keys WHERE (campaign, seat) IN (SELECT campaign, seat FROM keys);
  DELETE FROM keys WHERE hash IN revoked;

  UPDATE campaigns SET player_invite = coalesce(
    (SELECT player FROM their_invites WHERE campaign = row AND player NOT IN revoked), hex(randomblob(24)))
  WHERE player_invite IN revoked;
  UPDATE campaigns SET spectator_invite = coalesce(
    (SELECT spectator FROM their_invites WHERE campaign = row AND spectator NOT IN revoked), hex(randomblob(24)))
  WHERE spectator_invite IN revoked;

  DROP TABLE their_keys;
  DROP TABLE their_invites;
  COMMIT;
)";

void copy_secrets(Connection& restored, Connection& witness, const LogSummary& log) {
  for (Rows rows = witness.query("SELECT hash, seat FROM keys JOIN campaigns ON row = campaign WHERE id = ?",
                                 log.campaign);
       rows.next();) {
    restored.run("INSERT INTO their_keys VALUES (?, ?, ?)", log.row, rows.text(0), rows.text(1));
  }
  for (Rows rows =
           witness.query("SELECT player_invite, spectator_invite FROM campaigns WHERE id = ?", log.campaign);
       rows.next();) {
    restored.run("INSERT INTO their_invites VALUES (?, ?, ?)", log.row, rows.text(0), rows.text(1));
  }
}

// With no record, it still shows: the campaign has gone on from the backup, and no longer has them.
void record_what_is_missing(Connection& restored, CampaignRow campaign) {
  restored.run(R"(
    INSERT OR IGNORE INTO revoked
    SELECT hash FROM keys WHERE campaign = ?1
    UNION SELECT player_invite FROM campaigns WHERE row = ?1
    UNION SELECT spectator_invite FROM campaigns WHERE row = ?1
    EXCEPT SELECT hash FROM their_keys WHERE campaign = ?1
    EXCEPT SELECT player FROM their_invites WHERE campaign = ?1
    EXCEPT SELECT spectator FROM their_invites WHERE campaign = ?1)",
               campaign);
}

}  // namespace

void keep_revoked(Connection& restored, std::size_t version_restored, Connection& witness) {
  restored.run_script(make_tables);
  if (witness.integer("PRAGMA user_version") >= first_version_with_record) {
    for (Rows rows = witness.query("SELECT secret FROM revoked"); rows.next();) {
      restored.run("INSERT OR IGNORE INTO revoked VALUES (?)", rows.text(0));
    }
  }
  for (const LogSummary& log : summarise(restored)) {
    copy_secrets(restored, witness, log);
    if (version_restored < first_version_with_record && continues(witness, log)) {
      record_what_is_missing(restored, log.row);
    }
  }
  restored.run_script(apply_record);
}

}  // namespace asterism::storage
