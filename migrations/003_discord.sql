-- The channel that the DM's page posts to, as JSON, or ''. It is beside the invites and not in the log, so that no
-- export holds it.
ALTER TABLE campaigns ADD COLUMN discord_link TEXT NOT NULL DEFAULT '';
