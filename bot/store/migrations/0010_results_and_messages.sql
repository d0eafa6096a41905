-- Results become the truth, and standings, pairs and rating changes a cache of their fold.

CREATE TABLE results (
    -- AUTOINCREMENT, because a generation notes how far it has read them.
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
CREATE TABLE generations (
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
    generation  INTEGER NOT NULL,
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
    PRIMARY KEY (user_id, guild_id, generation, game, kind, label, season)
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
    guild_id, generation, game, kind, label, season,
    merit DESC, cost, matches DESC, user_id, rated, played_at, played_in
);

CREATE TABLE new_pairs (
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    game       TEXT NOT NULL,
    partners   INTEGER NOT NULL,
    other_id   INTEGER NOT NULL,
    matches    INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, generation, game, partners, other_id)
) WITHOUT ROWID;
INSERT INTO new_pairs
SELECT user_id, guild_id, 0, game, partners, other_id, matches, wins, draws, losses FROM pairs;
DROP TABLE pairs;
ALTER TABLE new_pairs RENAME TO pairs;
CREATE INDEX best_partners ON pairs (
    guild_id, generation, user_id, game, partners, wins DESC, matches
);

INSERT INTO results (id, match_id, guild_id, game, kind, label, season, last_day, cost)
SELECT min(id), match_id, guild_id, game, kind, label,
    CASE kind WHEN 'day' THEN 0 ELSE season END,
    CASE kind WHEN 'day' THEN max(label) OVER (PARTITION BY guild_id, kind ORDER BY min(id)) END,
    coalesce((
        SELECT cost FROM standings
        WHERE user_id = credits.user_id AND guild_id = credits.guild_id AND generation = 0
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
            AND standings.guild_id = credits.guild_id AND generation = 0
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
    generation   INTEGER NOT NULL,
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
    PRIMARY KEY (match_id, generation, user_id)
) WITHOUT ROWID;
INSERT INTO new_rating_changes (
    match_id, generation, user_id, guild_id, game, result_id, before, after, rated_at
)
SELECT match_id, 0, user_id, old.guild_id, old.game, coalesce(results.id, 0), before, after, rated_at
FROM rating_changes AS old LEFT JOIN results USING (match_id);
DROP TABLE rating_changes;
ALTER TABLE new_rating_changes RENAME TO rating_changes;
CREATE INDEX rating_history ON rating_changes (guild_id, generation, user_id, game, result_id);

DROP TABLE steps;
DROP TABLE credits;

-- Every lasting message gets a row of the same kind, whether it belongs to a match, to a
-- tournament or to a server's daily post.
ALTER TABLE messages RENAME TO old_messages;
ALTER TABLE daily_posts RENAME TO old_daily_posts;

CREATE TABLE daily_posts (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER,                        -- NULL while it is off
    role_id    INTEGER,
    chosen_at  REAL NOT NULL,                  -- when the channel was chosen
    last_day   TEXT                            -- the latest day that needs no post any more
);
INSERT INTO daily_posts
SELECT guild_id, channel_id, role_id, chosen_at,
    CASE WHEN sending_since IS NULL THEN last_day ELSE date(last_day, '-1 day') END
FROM old_daily_posts;

CREATE TABLE messages (
    match_id      INTEGER REFERENCES matches ON DELETE CASCADE,  -- one of these three is set
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    guild_id      INTEGER REFERENCES daily_posts ON DELETE CASCADE,
    kind          TEXT NOT NULL,
    user_id       INTEGER NOT NULL DEFAULT 0,  -- 0 for a message to everyone
    channel_id    INTEGER NOT NULL,
    message_id    INTEGER NOT NULL DEFAULT 0,
    posted_at     REAL NOT NULL DEFAULT 0,
    edition       INTEGER NOT NULL DEFAULT 0,  -- the call, round or day that was last dealt with
    digest        TEXT NOT NULL DEFAULT '',    -- of its page, or '' if that is not known
    gist          TEXT NOT NULL DEFAULT '',    -- what matters most of that page
    sending_since REAL                         -- since when it may have arrived unconfirmed
);
CREATE UNIQUE INDEX messages_of_matches ON messages (match_id, kind, user_id)
    WHERE match_id IS NOT NULL;
CREATE UNIQUE INDEX messages_of_tournaments ON messages (tournament_id, kind, user_id)
    WHERE tournament_id IS NOT NULL;
CREATE UNIQUE INDEX messages_of_servers ON messages (guild_id, kind, user_id)
    WHERE guild_id IS NOT NULL;

INSERT INTO messages
    (match_id, kind, user_id, channel_id, message_id, posted_at, edition, digest, gist)
SELECT match_id, kind, user_id, channel_id, message_id, posted_at,
    CASE kind
        WHEN 'panel' THEN calls
        WHEN 'mention' THEN CAST(shown AS INTEGER)
        WHEN 'idle-notice' THEN (shown = 'warning') + 2 * (shown = 'closed')
        WHEN 'signpost' THEN shown = 'signpost'
        WHEN 'table' THEN 0
        ELSE message_id != 0
    END,
    CASE
        WHEN kind = 'table' AND shown != '?' THEN shown
        WHEN kind = 'panel' AND instr(shown, ':') THEN substr(shown, instr(shown, ':') + 1)
        ELSE ''
    END,
    CASE
        WHEN kind = 'panel' AND shown != '?' THEN substr(shown, 1, instr(shown || ':', ':') - 1)
        ELSE ''
    END
FROM old_messages;

INSERT INTO messages (tournament_id, kind, channel_id, message_id, posted_at, edition)
SELECT id, 'standings', channel_id, message_id, posted_at, 0
FROM tournament_posts JOIN tournaments ON id = tournament_id WHERE message_id
UNION ALL SELECT id, 'podium', channel_id, podium_id, coalesce(ended_at, 0), 0
FROM tournament_posts JOIN tournaments ON id = tournament_id WHERE podium_id
UNION ALL SELECT id, 'round-notice', channel_id, 0, 0, called_round
FROM tournament_posts JOIN tournaments ON id = tournament_id WHERE called_round;

-- A day's edition is its number since the year 1, as Python counts it. Discord would not know
-- a repeat of an earlier release's post, so that is made old enough to be searched for.
INSERT INTO messages (guild_id, kind, channel_id, edition, sending_since)
SELECT guild_id, 'daily-post', channel_id,
    CAST(julianday(last_day) - julianday('0001-01-01') AS INTEGER) + 1, sending_since - 90
FROM old_daily_posts WHERE sending_since IS NOT NULL AND channel_id IS NOT NULL;

-- As for a match, it is the newest version that all its messages have reached.
ALTER TABLE tournaments ADD COLUMN shown_version INTEGER NOT NULL DEFAULT -1;
UPDATE tournaments SET shown_version = version
WHERE id IN (SELECT tournament_id FROM tournament_posts WHERE NOT is_stale);
CREATE INDEX tournaments_to_redraw ON tournaments (id)
    WHERE shown_version < version OR ended_at IS NULL;

DROP TABLE tournament_posts;
DROP TABLE old_messages;
DROP TABLE old_daily_posts;

-- Up to format 4, each leg of a Tokken move in `state` ended in the one pawn that it captured, or
-- null. It now ends in a list of [pawn, place]. A state that can't be read is left as it is.
UPDATE matches SET state = json_set(state, '$.events', json((
    SELECT json_group_array(json(CASE json_extract(event.value, '$[0]') WHEN 'played' THEN
        json_set(event.value, '$[4]', json((
            SELECT json_group_array(json_set(leg.value, '$[3]', json(
                CASE json_type(leg.value, '$[3]')
                WHEN 'null' THEN '[]'
                WHEN 'integer' THEN json_array(json_array(
                    json_extract(leg.value, '$[3]'), json_extract(leg.value, '$[2]')))
                ELSE json_extract(leg.value, '$[3]') END)))
            FROM json_each(event.value, '$[4]') AS leg WHERE leg.type = 'array')))
        ELSE event.value END))
    FROM json_each(state, '$.events') AS event WHERE event.type = 'array')))
WHERE game = 'tokken' AND CASE WHEN json_valid(state) THEN EXISTS (
    SELECT 1 FROM json_tree(state, '$.events')
    WHERE fullkey GLOB '*][[]4][[]*][[]3]' AND type IN ('null', 'integer')
) END;

-- A pairing now gets its match's id in the transaction that opens the table. Before, a crash could
-- come between the two.
UPDATE pairings SET match_id = (
    SELECT id FROM matches WHERE occasion = 'tournament'
        AND occasion_key = pairings.tournament_id || ':' || pairings.round || ':' || pairings.number
) WHERE match_id IS NULL;

-- A series' score names its parts.
UPDATE matches SET series_score = json_object(
    'wins', json(json_extract(series_score, '$[0]')), 'draws', json_extract(series_score, '$[1]')
) WHERE series_score IS NOT NULL;
