-- How many of a campaign's entries are in its search index. That is an FTS5 table of its own, search_<row>, which the
-- server makes and fills once the campaign is long enough to need it. Set this to 0 to have it made anew.
ALTER TABLE campaigns ADD COLUMN entries_indexed INTEGER NOT NULL DEFAULT 0;

-- How much each seat has written.
ALTER TABLE snapshots ADD COLUMN allowances TEXT NOT NULL DEFAULT '';
UPDATE snapshots SET checksum = checksum(entries, log_bytes, receipts, state, allowances)
WHERE checksum = checksum(entries, log_bytes, receipts, state);

-- A journal's lines get keys that say what they are, so that a page of it is found without reading the rest.
-- index_key() in journal/documents.cpp makes the same of each new line.
UPDATE papers SET (key, checksum) = (
  SELECT refiled, checksum(refiled, body) FROM (
    SELECT iif(kind = 'sighting', 'seen-', 'noted-') || substr(rtrim(key, '0123456789'), length('journal/') + 1)
      || coalesce(body ->> '$.body.subject.rank', 0) || '/' || (body ->> '$.body.number')
      || CASE kind
           WHEN 'sighting' THEN '/sighting/' || coalesce(body ->> '$.body.words.cast', '') || '/'
             || coalesce(body ->> '$.body.words.spell.name', '')
           WHEN 'note' THEN iif(body ->> '$.body.words.guess' = '' AND body ->> '$.body.words.note' = '', '/blank/', '/note/')
             || coalesce(body ->> '$.body.words.writer', '')
           ELSE '/other/'
         END AS refiled
    FROM (SELECT body ->> '$.body.words.type' AS kind)))
WHERE key GLOB 'journal/*' AND checksum = checksum(key, body) AND json_valid(body) AND body ->> '$.body.number' NOTNULL;
UPDATE OR IGNORE paper_index SET key = (SELECT key FROM papers WHERE row = paper_index.row) WHERE key GLOB 'journal/*';

-- The papers of one folder, such as seen-<character>/, in the order written.
CREATE INDEX paper_folders ON paper_index (campaign, substr(key, 1, instr(key, '/')), row);
