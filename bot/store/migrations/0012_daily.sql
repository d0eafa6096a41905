-- Each attempt has its own code, in its match. One that is open keeps the code that it began with.
CREATE TABLE new_puzzles (
    guild_id   INTEGER NOT NULL,
    day        TEXT NOT NULL,                  -- 2026-12-25
    starts_at  REAL NOT NULL,
    ends_at    REAL NOT NULL,
    follows    TEXT NOT NULL,                  -- the day that a streak needs before this one
    is_excused INTEGER NOT NULL,               -- missing it costs no streak
    served     INTEGER NOT NULL,               -- highest for the last opened
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO new_puzzles
SELECT guild_id, day, starts_at, ends_at, follows, is_excused, served FROM puzzles;
DROP TABLE puzzles;
ALTER TABLE new_puzzles RENAME TO puzzles;
CREATE INDEX puzzles_by_end ON puzzles (ends_at);
