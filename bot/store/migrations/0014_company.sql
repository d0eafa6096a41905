-- Reactions can be turned off, for oneself or for a whole server.
ALTER TABLE users ADD COLUMN shows_reactions INTEGER NOT NULL DEFAULT 1;
ALTER TABLE guilds ADD COLUMN allows_reactions INTEGER NOT NULL DEFAULT 1;
