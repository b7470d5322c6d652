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

-- The log: one row for each command applied. It is the truth; snapshots and papers follow from it.
-- Its one index is the only page that a command dirties for itself.
CREATE TABLE entries (
  campaign INTEGER NOT NULL,
  number INTEGER NOT NULL,
  id TEXT NOT NULL,
  body TEXT NOT NULL,
  UNIQUE (campaign, number)
) STRICT;

-- What the first `entries` rows of the log add up to.
CREATE TABLE snapshots (
  campaign INTEGER PRIMARY KEY,
  entries INTEGER NOT NULL,
  log_bytes INTEGER NOT NULL,
  receipts TEXT NOT NULL,
  state TEXT NOT NULL
) STRICT;

-- Documents that grow without end, such as journals, and so stay out of snapshots.
CREATE TABLE papers (
  campaign INTEGER NOT NULL,
  key TEXT NOT NULL,
  body TEXT NOT NULL,
  UNIQUE (campaign, key)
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
