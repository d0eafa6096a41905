-- Reactions can be turned off, for oneself or for a whole server.
ALTER TABLE users ADD COLUMN shows_reactions INTEGER NOT NULL DEFAULT 1;
ALTER TABLE guilds ADD COLUMN allows_reactions INTEGER NOT NULL DEFAULT 1;

-- The reactions at running matches. A match's end deletes them.
CREATE TABLE reactions (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,                  -- a spectator's; empty for a player
    kind       TEXT NOT NULL,
    log_length INTEGER NOT NULL,               -- how far the match had got
    sent_at    REAL NOT NULL
);
CREATE INDEX reactions_by_match ON reactions (match_id);
CREATE INDEX reactions_by_user ON reactions (user_id);
