-- Whether a server has had its one try at a greeting.
ALTER TABLE guilds ADD COLUMN was_greeted INTEGER NOT NULL DEFAULT 0;
