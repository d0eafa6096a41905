-- No one person can make a rating or a month. Earlier results have no allowance and no repeats,
-- so they count as they did.
ALTER TABLE participants ADD COLUMN allowance REAL;
ALTER TABLE participants ADD COLUMN repeats_in_month INTEGER NOT NULL DEFAULT 0;
ALTER TABLE participants ADD COLUMN repeats_in_season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rating_changes ADD COLUMN held_by TEXT;  -- what kept a gain down, if anything
ALTER TABLE participants ADD COLUMN held_by TEXT;    -- the same, once a deletion has frozen it

CREATE TABLE gains (
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    game       TEXT NOT NULL,
    other_id   INTEGER NOT NULL,
    lasting    REAL NOT NULL,                  -- what matches with the other left in the rating
    rated      INTEGER NOT NULL,               -- after this many rated matches with anyone
    unanswered REAL NOT NULL,                  -- all that they added, less twice what they took
    PRIMARY KEY (user_id, guild_id, generation, game, other_id)
) WITHOUT ROWID;
CREATE INDEX gains_by_guild ON gains (guild_id, generation);

-- For a solo that was still open when its season closed, the time of that.
ALTER TABLE results ADD COLUMN cut_off_at REAL;
-- Seasons that are closed already keep their champions.
ALTER TABLE seasons ADD COLUMN needs_record INTEGER NOT NULL DEFAULT 0;
