-- Seasons, the daily post, and what moderators have decided.

-- Only closed seasons have a row. Their boards are in `standings`, under kinds of their own.
CREATE TABLE seasons (
    guild_id  INTEGER NOT NULL,
    number    INTEGER NOT NULL,                -- from 1
    name      TEXT NOT NULL,
    closed_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;

CREATE TABLE daily_posts (
    guild_id      INTEGER PRIMARY KEY,
    channel_id    INTEGER,                     -- NULL while it is off
    role_id       INTEGER,
    chosen_at     REAL NOT NULL,               -- when the channel was chosen
    last_day      TEXT,                        -- the latest day that needs no post any more
    sending_since REAL                         -- since when a post may have arrived unconfirmed
);

-- These two outlive the deletion of a person's data, so they hold nothing but ids.
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE TABLE unranked (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

CREATE TABLE voids (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);

-- Where each score was counted, so that it can be taken back.
CREATE TABLE credits (
    id           INTEGER PRIMARY KEY,          -- in the order in which the matches ended
    match_id     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    guild_id     INTEGER NOT NULL,
    season       INTEGER NOT NULL,
    kind         TEXT NOT NULL,                -- of its board: 'month', 'solo' or 'day'
    label        TEXT NOT NULL,
    gain         REAL,                         -- of rating; NULL if it was not rated
    sigma_before REAL,                         -- NULL too for a match from before this format
    sigma_after  REAL,
    UNIQUE (match_id, user_id)
);
CREATE INDEX credits_by_user ON credits (user_id, guild_id);
CREATE INDEX credits_by_guild ON credits (guild_id);

-- Earlier matches are credited as far as the standings hold them, so none from before a reset.
-- Counting back from a person's latest score, each row of the standings accounts for so many.
CREATE TEMP TABLE spans AS
SELECT user_id, guild_id, game, kind, label, matches, board, sum(matches) OVER (
    PARTITION BY user_id, guild_id, game, board ORDER BY label DESC
) AS oldest
FROM (
    SELECT *, CASE kind WHEN 'solo' THEN label ELSE '' END AS board
    FROM standings WHERE kind IN ('month', 'solo')
);
CREATE INDEX temp.spans_by_user ON spans (user_id, guild_id, game, board);

INSERT INTO credits (match_id, user_id, guild_id, season, kind, label, gain)
SELECT counted.match_id, counted.user_id, counted.guild_id, 1, kind, label, after - before
FROM (
    SELECT match_id, user_id, guild_id, kind, label, scored_at
    FROM (
        SELECT scores.*, row_number() OVER (
            PARTITION BY user_id, scores.guild_id, scores.game, board
            ORDER BY scored_at DESC, match_id DESC
        ) AS age
        FROM scores JOIN matches ON id = match_id WHERE occasion != 'daily'
    ) CROSS JOIN spans USING (user_id, guild_id, game, board)
    WHERE age <= oldest AND age > oldest - spans.matches
    UNION ALL
    SELECT match_id, scores.user_id, scores.guild_id, kind, label, scored_at
    FROM scores JOIN matches ON id = match_id
    CROSS JOIN standings ON standings.user_id = scores.user_id
        AND standings.guild_id = scores.guild_id AND standings.game = scores.game
        AND kind = 'day' AND label = occasion_key
    WHERE occasion = 'daily'
) AS counted
LEFT JOIN rating_changes USING (match_id, user_id)
LEFT JOIN match_ends USING (match_id)
ORDER BY scored_at, match_ends.number;
DROP TABLE spans;
