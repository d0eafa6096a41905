-- `auto_play` is NULL until its user chooses, which means on at a relaxed table and off at others.
-- Off used to be the default, so it was a choice only for those who have had auto-play on.
CREATE TABLE new_users (
    id                INTEGER PRIMARY KEY,
    language          TEXT,                     -- their own choice
    discord_language  TEXT NOT NULL,
    turns_by_dm       INTEGER NOT NULL,
    auto_play         INTEGER,
    dm_channel_id     INTEGER,
    dm_closed         INTEGER NOT NULL,
    dm_explained      INTEGER NOT NULL,
    takes_invitations INTEGER NOT NULL DEFAULT 1
);
INSERT INTO new_users
SELECT id, language, discord_language, turns_by_dm,
    CASE WHEN auto_play OR EXISTS (
        SELECT 1 FROM players CROSS JOIN moves USING (match_id, seat)
        WHERE user_id = users.id AND made_by = 'auto-play'
            AND number >= log_start AND (log_end IS NULL OR number < log_end)
    ) THEN auto_play END,
    dm_channel_id, dm_closed, dm_explained, takes_invitations
FROM users;
DROP TABLE users;
ALTER TABLE new_users RENAME TO users;

-- A player's latest planned move, as JSON. It is as secret as their hand.
ALTER TABLE players ADD COLUMN plan TEXT;
