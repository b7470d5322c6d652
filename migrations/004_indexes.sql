-- How many of a campaign's entries are in its search index. That is an FTS5 table of its own, search_<row>, which the
-- server makes and fills once the campaign is long enough to need it. Set this to 0 to have it made anew.
ALTER TABLE campaigns ADD COLUMN entries_indexed INTEGER NOT NULL DEFAULT 0;

-- How much each seat has written.
ALTER TABLE snapshots ADD COLUMN allowances TEXT NOT NULL DEFAULT '';
UPDATE snapshots SET checksum = checksum(entries, log_bytes, receipts, state, allowances)
WHERE checksum = checksum(entries, log_bytes, receipts, state);
