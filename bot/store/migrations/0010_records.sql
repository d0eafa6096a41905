-- Results become the truth, and standings, pairs and rating changes a cache of their fold.

CREATE TABLE results (
    -- AUTOINCREMENT, because an edition notes how far it has read them.
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id  INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    kind      TEXT NOT NULL,                   -- of its board: 'month', 'solo' or 'day'
    label     TEXT NOT NULL,
    season    INTEGER NOT NULL,                -- 0 for a daily code
    teams     TEXT NOT NULL DEFAULT '[]',      -- JSON, by seat; empty for an earlier match
    computers TEXT NOT NULL DEFAULT '[]',      -- likewise: the rating of each seat's computer
    last_day  TEXT,                            -- of a daily code: the latest that had been drawn
    cost      INTEGER NOT NULL DEFAULT 0       -- of a broken daily code, in hundredths of a row
);
CREATE INDEX results_by_guild ON results (guild_id);

CREATE TABLE participants (
    result_id    INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    guild_id     INTEGER NOT NULL,
    seat         INTEGER NOT NULL DEFAULT 0,   -- These three are unknown for an earlier match.
    holds_seat   INTEGER NOT NULL DEFAULT 0,
    rivals       TEXT NOT NULL DEFAULT '[]',   -- JSON: the teams that they are rated against
    mu_before    REAL,                         -- These four are frozen by a deletion, or by this
    sigma_before REAL,                         -- upgrade, and are NULL otherwise.
    mu_after     REAL,
    sigma_after  REAL,
    PRIMARY KEY (result_id, user_id)
) WITHOUT ROWID;
CREATE INDEX participants_by_user ON participants (user_id, guild_id);

-- Which copy of a server's totals is read, and which is being made. Without a row, all are 0.
CREATE TABLE editions (
    guild_id   INTEGER PRIMARY KEY,
    shown      INTEGER NOT NULL,
    newest     INTEGER NOT NULL,               -- a draft, if it is not the one that is shown
    folded_to  INTEGER NOT NULL,               -- the last result that the draft holds
    cleared_to INTEGER NOT NULL                -- the last result from before a reset
);

-- Matches that ended before there were standings. Only their game and their server's time zone
-- can say how they count, so the next start does that.
CREATE TABLE uncounted (
    id       INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE
);
INSERT INTO uncounted SELECT number, match_id FROM match_ends
WHERE number > coalesce((SELECT last_number FROM end_followers WHERE name = 'standings'), 0)
    AND match_id NOT IN (SELECT match_id FROM late_attempts);
DROP TABLE end_followers;

CREATE TEMP VIEW running AS
    SELECT guild_id, max(number) + 1 AS running FROM seasons GROUP BY guild_id;

-- Each season has rows of its own from its first result on, so closing it moves none.
CREATE TABLE new_standings (
    user_id     INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    edition     INTEGER NOT NULL,
    game        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    label       TEXT NOT NULL,                 -- which month, day or form; else empty
    season      INTEGER NOT NULL,              -- 0 for a board that outlives seasons
    merit       REAL NOT NULL,                 -- what the board ranks by, highest first
    cost        INTEGER NOT NULL,              -- what ranks equal merits, lowest first
    matches     INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    counters    TEXT NOT NULL,                 -- JSON: the sums of the scores' counters
    rated       INTEGER NOT NULL,              -- how many of the matches were rated
    mu          REAL,                          -- NULL until the first of them
    sigma       REAL,
    played_at   REAL NOT NULL,                 -- when the latest match ended
    played_in   INTEGER NOT NULL,              -- and in which season
    PRIMARY KEY (user_id, guild_id, edition, game, kind, label, season)
) WITHOUT ROWID;

INSERT INTO new_standings
SELECT user_id, guild_id, 0, game,
    CASE kind WHEN 'overall' THEN 'past-rating' WHEN 'past-solo' THEN 'solo' ELSE kind END,
    CASE WHEN kind GLOB 'past-*' THEN substr(label, length(its_season) + 2) ELSE label END,
    its_season,
    CASE kind WHEN 'day' THEN round(merit) ELSE merit END,
    -- A review added 0.25 to the merit, less a thousandth for each row that was lost.
    CASE WHEN kind = 'day' AND wins THEN round((0.25 - merit + round(merit)) * 100000) ELSE 0 END,
    matches, wins, draws, losses, streak, best_streak, counters, rated, mu, sigma,
    played_at, its_season
FROM (
    SELECT *, CASE
        WHEN kind GLOB 'past-*' THEN CAST(label AS INTEGER)
        WHEN kind IN ('day', 'daily') THEN 0
        ELSE coalesce(running, 1)
    END AS its_season
    FROM standings LEFT JOIN running USING (guild_id)
) WHERE kind != 'overall' OR matches > 0;

INSERT INTO new_standings
SELECT user_id, guild_id, 0, game, 'past-wins', '', coalesce(running, 1), wins, 0,
    matches, wins, draws, losses, streak, best_streak, counters, 0, NULL, NULL,
    played_at, coalesce(running, 1)
FROM standings LEFT JOIN running USING (guild_id) WHERE kind = 'overall' AND matches > 0;

-- The board by rating holds each person as their latest season left them.
INSERT INTO new_standings
SELECT user_id, guild_id, 0, game, 'overall', '', 0, merit, 0,
    matches, wins, draws, losses, streak, best_streak, counters, rated, mu, sigma,
    played_at, max(season)
FROM new_standings WHERE kind = 'past-rating' GROUP BY user_id, guild_id, game;

-- A day's row holds the streak that ends on it.
REPLACE INTO new_standings
SELECT user_id, guild_id, 0, game, kind, label, 0, merit, cost,
    matches, wins, draws, losses, length, length, counters, rated, mu, sigma, played_at, 0
FROM (
    SELECT *, row_number() OVER (PARTITION BY user_id, guild_id, run ORDER BY label) AS length
    FROM (
        SELECT *, sum(starts_run) OVER (PARTITION BY user_id, guild_id ORDER BY label) AS run
        FROM (
            SELECT new_standings.*, NOT coalesce(follows <= lag(label) OVER (
                PARTITION BY user_id, new_standings.guild_id ORDER BY label
            ) AND lag(wins) OVER (
                PARTITION BY user_id, new_standings.guild_id ORDER BY label
            ), 0) AS starts_run
            FROM new_standings
            LEFT JOIN puzzles ON puzzles.guild_id = new_standings.guild_id AND day = label
            WHERE kind = 'day'
        )
    )
) WHERE wins AND length > 1;

DROP VIEW running;
DROP TABLE standings;
ALTER TABLE new_standings RENAME TO standings;
-- It holds all that says who is listed, and where, so that counting a board never reads its rows.
CREATE INDEX ranking ON standings (
    guild_id, edition, game, kind, label, season,
    merit DESC, cost, matches DESC, user_id, rated, played_at, played_in
);

CREATE TABLE new_pairs (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    edition  INTEGER NOT NULL,
    game     TEXT NOT NULL,
    partners INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, edition, game, partners, other_id)
) WITHOUT ROWID;
INSERT INTO new_pairs
SELECT user_id, guild_id, 0, game, partners, other_id, matches, wins, draws, losses FROM pairs;
DROP TABLE pairs;
ALTER TABLE new_pairs RENAME TO pairs;
CREATE INDEX best_partners ON pairs (
    guild_id, edition, user_id, game, partners, wins DESC, matches
);

INSERT INTO results (id, match_id, guild_id, game, kind, label, season, last_day, cost)
SELECT min(id), match_id, guild_id, game, kind, label,
    CASE kind WHEN 'day' THEN 0 ELSE season END,
    CASE kind WHEN 'day' THEN max(label) OVER (PARTITION BY guild_id, kind ORDER BY min(id)) END,
    coalesce((
        SELECT cost FROM standings
        WHERE user_id = credits.user_id AND guild_id = credits.guild_id AND edition = 0
            AND game = scores.game AND kind = credits.kind AND label = credits.label AND season = 0
    ), 0)
FROM credits JOIN scores USING (match_id, user_id, guild_id) GROUP BY match_id;

-- What went into an earlier rating was not stored, so those ratings are an opening balance.
-- Counting back from each season's last, a match gets the rating that it left behind.
CREATE TEMP TABLE steps AS
SELECT *, lag(mu_after, 1, 1000.0) OVER (
    PARTITION BY user_id, guild_id, game ORDER BY result_id
) AS mu_before
FROM (
    SELECT result_id, match_id, user_id, guild_id, game, before, after, rated_at,
        -- Its history is in whole points, which a void may have left one off.
        CASE WHEN age = 1 OR abs(mu - after) < 0.5 THEN mu ELSE after END AS mu_after,
        CASE WHEN age = 1 THEN sigma ELSE coalesce(sigma_after, sigma) END AS sigma_after
    FROM (
        SELECT results.id AS result_id, credits.match_id, credits.user_id, credits.guild_id,
            results.game, before, after, rated_at, sigma, sigma_after,
            mu - (sum(gain) OVER later - gain) AS mu, row_number() OVER later AS age
        FROM credits
        JOIN results ON results.match_id = credits.match_id
        JOIN rating_changes AS old
            ON old.match_id = credits.match_id AND old.user_id = credits.user_id
        JOIN standings ON standings.user_id = credits.user_id
            AND standings.guild_id = credits.guild_id AND edition = 0
            AND standings.game = results.game AND standings.kind = 'past-rating'
            AND standings.label = '' AND standings.season = credits.season
        WHERE gain IS NOT NULL AND mu IS NOT NULL
        WINDOW later AS (
            PARTITION BY credits.user_id, credits.guild_id, results.game, credits.season
            ORDER BY results.id DESC
        )
    )
);

INSERT INTO participants (
    result_id, user_id, guild_id, mu_before, sigma_before, mu_after, sigma_after
)
SELECT result_id, user_id, guild_id, mu_before, sigma_after, mu_after, sigma_after FROM steps;
INSERT OR IGNORE INTO participants (result_id, user_id, guild_id)
SELECT results.id, user_id, results.guild_id FROM credits JOIN results USING (match_id);

CREATE TABLE new_rating_changes (
    match_id     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    edition      INTEGER NOT NULL,
    user_id      INTEGER NOT NULL,
    guild_id     INTEGER NOT NULL,
    game         TEXT NOT NULL,
    result_id    INTEGER NOT NULL,
    before       INTEGER NOT NULL,             -- as players read it
    after        INTEGER NOT NULL,
    rated_at     REAL NOT NULL,
    mu_before    REAL,                         -- These four are what a deletion freezes. They are
    sigma_before REAL,                         -- NULL if this upgrade has frozen them already.
    mu_after     REAL,
    sigma_after  REAL,
    PRIMARY KEY (match_id, edition, user_id)
) WITHOUT ROWID;
INSERT INTO new_rating_changes (
    match_id, edition, user_id, guild_id, game, result_id, before, after, rated_at
)
SELECT match_id, 0, user_id, old.guild_id, old.game, coalesce(results.id, 0), before, after, rated_at
FROM rating_changes AS old LEFT JOIN results USING (match_id);
DROP TABLE rating_changes;
ALTER TABLE new_rating_changes RENAME TO rating_changes;
CREATE INDEX rating_history ON rating_changes (guild_id, edition, user_id, game, result_id);

DROP TABLE steps;
DROP TABLE credits;
