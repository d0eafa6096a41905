-- Quiet hours, in minutes after midnight. They are off if both are the same.
ALTER TABLE users ADD COLUMN time_zone TEXT;
ALTER TABLE users ADD COLUMN quiet_from INTEGER NOT NULL DEFAULT 1380;
ALTER TABLE users ADD COLUMN quiet_until INTEGER NOT NULL DEFAULT 480;
-- UTC is also what a server has that never chose a zone.
ALTER TABLE guilds ADD COLUMN chose_utc INTEGER NOT NULL DEFAULT 0;

-- The end of a user's latest holiday, for the tournament tables that open meanwhile.
ALTER TABLE users ADD COLUMN away_until REAL NOT NULL DEFAULT 0;
-- A holiday at one table. Both times are 0 for someone who is not on one.
ALTER TABLE players ADD COLUMN away_until REAL NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN waits_until REAL NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN waits_for_holiday INTEGER NOT NULL DEFAULT 0;
-- The times for which a person's duels waited. After a deletion, `user_id` is a short hash.
CREATE TABLE waits (
    user_id  INTEGER NOT NULL,
    began_at REAL NOT NULL,
    ends_at  REAL NOT NULL,
    PRIMARY KEY (user_id, began_at)
) WITHOUT ROWID;
