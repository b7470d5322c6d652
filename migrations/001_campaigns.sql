-- A campaign is hidden while it is being imported or deleted, both of which take many small transactions.
CREATE TABLE campaigns (
  row INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  player_invite TEXT NOT NULL,
  spectator_invite TEXT NOT NULL,
  created_at INTEGER NOT NULL DEFAULT (unixepoch()),
  hidden INTEGER NOT NULL
) STRICT;

-- Entries and papers are written with every command, and an index on either would give each campaign a page of
-- its own to write as well. So each row points to the one before it, or to 0. Only every 64th entry is indexed, and
-- papers are indexed in bulk, with each snapshot.

-- The log: one row for each command applied. It is the truth; snapshots and papers follow from it.
CREATE TABLE entries (
  row INTEGER PRIMARY KEY,
  campaign INTEGER NOT NULL,
  number INTEGER NOT NULL,
  previous INTEGER NOT NULL,
  id TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX milestones ON entries (campaign, number) WHERE number % 64 = 0;

-- Documents that grow without end, such as journals, and so stay out of snapshots. Of those with one key, the
-- latest counts.
CREATE TABLE papers (
  row INTEGER PRIMARY KEY,
  previous INTEGER NOT NULL, -- 0, if that was indexed by then
  key TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE TABLE paper_index (
  campaign INTEGER NOT NULL,
  key TEXT NOT NULL,
  row INTEGER NOT NULL,
  PRIMARY KEY (campaign, key, row)
) STRICT, WITHOUT ROWID;

-- Where each campaign's two chains end. Hundreds of these share a page.
CREATE TABLE logs (
  campaign INTEGER PRIMARY KEY,
  length INTEGER NOT NULL,
  last_entry INTEGER NOT NULL,
  last_unindexed_paper INTEGER NOT NULL
) STRICT;

-- What the first `entries` rows of the log add up to.
CREATE TABLE snapshots (
  campaign INTEGER PRIMARY KEY,
  entries INTEGER NOT NULL,
  log_bytes INTEGER NOT NULL,
  receipts TEXT NOT NULL,
  state TEXT NOT NULL
) STRICT;

CREATE TABLE keys (
  campaign INTEGER NOT NULL,
  hash TEXT NOT NULL,
  seat TEXT NOT NULL,
  UNIQUE (campaign, hash)
) STRICT;

CREATE TABLE art (
  campaign INTEGER NOT NULL,
  card TEXT NOT NULL,
  version TEXT NOT NULL,
  image BLOB NOT NULL,
  UNIQUE (campaign, card)
) STRICT;

-- Rewritten to find out whether the disk takes writes.
CREATE TABLE health (
  row INTEGER PRIMARY KEY,
  noise BLOB NOT NULL
) STRICT;
