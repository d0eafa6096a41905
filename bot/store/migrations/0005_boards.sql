-- The rating board hides idle players, and the solo and daily boards are ranked anew.

-- When the latest match ended. Only the rating board reads it, so only its rows are filled in.
ALTER TABLE standings ADD COLUMN played_at REAL NOT NULL DEFAULT 0;
CREATE TEMP TABLE last_played (
    user_id INTEGER, guild_id INTEGER, game TEXT, at REAL, PRIMARY KEY (user_id, guild_id, game)
);
INSERT INTO last_played SELECT user_id, guild_id, game, max(scored_at) FROM scores
    WHERE board = '' GROUP BY user_id, guild_id, game;
UPDATE standings SET played_at = coalesce((
    SELECT at FROM last_played
    WHERE user_id = standings.user_id AND guild_id = standings.guild_id AND game = standings.game
), 0) WHERE kind = 'overall';
DROP TABLE last_played;

-- It holds all that says who is listed, so that counting a board never reads its rows.
DROP INDEX ranking;
CREATE INDEX ranking ON standings (
    guild_id, game, kind, label, merit DESC, matches DESC, user_id, rated, played_at
);

-- The mean rows of at least five games, to two decimals. Any game with no broken code counts 13.
UPDATE standings SET merit = -((200 * (13 * max(matches, 5) - (
    SELECT coalesce(sum((13 - substr(key, 11)) * value), 0) FROM json_each(counters)
    WHERE key GLOB 'broken_in_*'
)) + max(matches, 5)) / (2 * max(matches, 5))) / 100.0 WHERE kind = 'solo';
UPDATE standings SET merit = -13 WHERE kind = 'day' AND wins = 0;

-- A puzzle says when it is in play, and which earlier day a streak needs.
ALTER TABLE puzzles ADD COLUMN starts_at REAL NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN follows TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN is_excused INTEGER NOT NULL DEFAULT 0;  -- missing it costs no streak
ALTER TABLE puzzles ADD COLUMN served INTEGER NOT NULL DEFAULT 0;  -- highest for the last opened
UPDATE puzzles SET
    starts_at = coalesce((
        SELECT ends_at FROM puzzles AS earlier
        WHERE guild_id = puzzles.guild_id AND day = date(puzzles.day, '-1 day')
    ), ends_at - 86400),
    follows = date(day, '-1 day'),
    served = CAST(julianday(day) AS INTEGER);

-- What Share has posted, so that it posts it once. It doesn't say who tapped.
CREATE TABLE shares (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step       INTEGER NOT NULL,               -- of the replay; -1 for a daily's pins
    channel_id INTEGER NOT NULL,               -- 0 for a daily's pins, which go to one channel only
    PRIMARY KEY (match_id, step, channel_id)
) WITHOUT ROWID;
