-- SQLite checks the shape of its pages, but not what a row says. So whatever a campaign is made of carries a
-- checksum of its other columns; connection.cpp defines the function.
ALTER TABLE entries ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE papers ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE snapshots ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE art ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
UPDATE entries SET checksum = checksum(number, id, body);
UPDATE papers SET checksum = checksum(key, body);
UPDATE snapshots SET checksum = checksum(entries, log_bytes, receipts, state);
UPDATE art SET checksum = checksum(card, image);

-- Checksums cannot vouch for a log that is older than they are, or that failed to load. Each check replays such a
-- log from its start, until that succeeds.
ALTER TABLE campaigns ADD COLUMN needs_replay INTEGER NOT NULL DEFAULT 0;
UPDATE campaigns SET needs_replay = 1;

-- Invites, and hashes of keys, that were taken back, so that a restore does not revive them. Deleting a campaign
-- takes nothing back: restored, it opens to the same people.
CREATE TABLE revoked (
  secret TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TRIGGER revoke_key AFTER DELETE ON keys
WHEN (SELECT NOT hidden FROM campaigns WHERE row = old.campaign)
BEGIN
  INSERT OR IGNORE INTO revoked VALUES (old.hash);
END;

CREATE TRIGGER revoke_invites AFTER UPDATE OF player_invite, spectator_invite ON campaigns
WHEN NOT old.hidden
BEGIN
  INSERT OR IGNORE INTO revoked SELECT old.player_invite WHERE old.player_invite != new.player_invite;
  INSERT OR IGNORE INTO revoked SELECT old.spectator_invite WHERE old.spectator_invite != new.spectator_invite;
END;

-- The first commit of each write-ahead log adds one. So the database is never more than one behind its own log, and
-- SQLite, which would apply any log to any database, is kept from mixing one into an older copy.
CREATE TABLE wal_generation (
  number INTEGER NOT NULL
) STRICT;
INSERT INTO wal_generation VALUES (0);
