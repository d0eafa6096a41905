-- What outlives a match. Leaderboards and stats read running totals, never the matches.
-- A negative user id, with an empty name, stands in a match for someone who deleted their data.

CREATE TABLE standings (
    user_id     INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    label       TEXT NOT NULL,                 -- which month, day or form; else empty
    merit       REAL NOT NULL,                 -- what the board ranks by, highest first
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
    PRIMARY KEY (user_id, guild_id, game, kind, label)
) WITHOUT ROWID;
CREATE INDEX ranking ON standings (guild_id, game, kind, label, merit DESC, matches DESC);

-- Display names as last seen.
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
CREATE INDEX members_by_guild ON members (guild_id);

-- Two people who sat at one table have a row each.
CREATE TABLE pairs (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    partners INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, partners, other_id)
) WITHOUT ROWID;
CREATE INDEX best_partners ON pairs (guild_id, user_id, game, wins DESC, matches) WHERE partners;

CREATE TABLE rating_changes (
    id       INTEGER PRIMARY KEY,              -- in the order in which the matches ended
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    before   INTEGER NOT NULL,
    after    INTEGER NOT NULL,
    rated_at REAL NOT NULL,
    UNIQUE (match_id, user_id)
);
CREATE INDEX rating_history ON rating_changes (user_id, guild_id, game);

CREATE TABLE puzzles (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,                    -- 2026-12-25
    secret   TEXT NOT NULL,                    -- read by the game
    ends_at  REAL NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

-- Attempts at a puzzle that still lasts, by people who have since deleted their data.
CREATE TABLE spent_attempts (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    mark     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, mark),
    FOREIGN KEY (guild_id, day) REFERENCES puzzles ON DELETE CASCADE
) WITHOUT ROWID;

-- Matches with scores that the standings don't hold yet. The next start counts them.
CREATE TABLE uncounted (
    match_id  INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    scored_at REAL NOT NULL
);
CREATE INDEX uncounted_by_time ON uncounted (scored_at);
INSERT INTO uncounted SELECT match_id, max(scored_at) FROM scores GROUP BY match_id;

CREATE INDEX matches_by_channel ON matches (guild_id, channel_id);
CREATE INDEX matches_by_event ON matches (host_id, guild_id, event) WHERE event != '';
CREATE INDEX matches_by_ender ON matches (ended_by_id) WHERE ended_by_id IS NOT NULL;
CREATE INDEX removed_guilds ON guilds (removed_at) WHERE removed_at IS NOT NULL;
