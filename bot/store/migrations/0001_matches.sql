-- Times are seconds since 1970, UTC. Ids of users, servers, channels and messages are Discord's.

CREATE TABLE matches (
    -- AUTOINCREMENT, because posted buttons name a match by id and so none may be used again.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    game          TEXT NOT NULL,
    options       TEXT NOT NULL,               -- JSON, read by the game
    pace          TEXT NOT NULL,
    level         TEXT NOT NULL,
    practice      INTEGER NOT NULL,
    private       INTEGER NOT NULL,
    event         TEXT NOT NULL,               -- such as a daily puzzle; usually empty
    guild_id      INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    rematch_of    INTEGER,
    opened_at     REAL NOT NULL,

    version       INTEGER NOT NULL,
    shown_version INTEGER NOT NULL DEFAULT 0,  -- the newest that all its messages have reached
    host_id       INTEGER NOT NULL,
    state         TEXT,                        -- JSON, read by the game; NULL in a lobby
    log_length    INTEGER NOT NULL,
    touched_at    REAL NOT NULL,               -- when a person last did something
    paused        INTEGER NOT NULL,
    ending        TEXT,
    ended_at      REAL,
    ended_by_id   INTEGER,
    ended_by_name TEXT
);
CREATE INDEX open_matches ON matches (guild_id) WHERE ending IS NULL;
CREATE INDEX stale_matches ON matches (id) WHERE shown_version < version;

CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turns    INTEGER NOT NULL,
    decision INTEGER,                          -- NULL unless the seat is to move
    since    REAL NOT NULL,
    notice   INTEGER NOT NULL,
    calls    INTEGER NOT NULL,
    forced   INTEGER NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;

CREATE TABLE players (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    seat       INTEGER NOT NULL,
    standing   TEXT NOT NULL,
    substitute INTEGER NOT NULL,
    moves      INTEGER NOT NULL,
    misses     INTEGER NOT NULL,
    moved_at   REAL NOT NULL,
    wants_end  INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX players_by_user ON players (user_id, match_id);

CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    seat     INTEGER,                          -- NULL for chance
    action   TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;

-- Every open match has one row: the next moment at which it needs the clock.
CREATE TABLE deadlines (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    due      REAL NOT NULL
);
CREATE INDEX deadlines_by_due ON deadlines (due);

-- When the bot was last known to be running.
CREATE TABLE heartbeat (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL
);

CREATE TABLE messages (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    user_id    INTEGER NOT NULL,               -- 0 for a message to the whole table
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    posted_at  REAL NOT NULL,
    shown      TEXT NOT NULL,
    calls      INTEGER NOT NULL,
    PRIMARY KEY (match_id, kind, user_id)
) WITHOUT ROWID;

CREATE TABLE scores (
    match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    board     TEXT NOT NULL,                   -- empty, or a form that is ranked apart
    team      INTEGER NOT NULL,
    outcome   TEXT NOT NULL,
    counters  TEXT NOT NULL,                   -- JSON: named figures such as rows or captures
    scored_at REAL NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;

CREATE TABLE users (
    id               INTEGER PRIMARY KEY,
    language         TEXT,                     -- their own choice
    discord_language TEXT NOT NULL,
    turns_by_dm      INTEGER NOT NULL,
    auto_play        INTEGER NOT NULL,
    dm_channel_id    INTEGER,
    dm_closed        INTEGER NOT NULL,
    dm_explained     INTEGER NOT NULL
);

CREATE TABLE guilds (
    id               INTEGER PRIMARY KEY,
    language         TEXT,
    discord_language TEXT NOT NULL,
    time_zone        TEXT NOT NULL,
    pace             TEXT NOT NULL,
    channel_ids      TEXT NOT NULL,            -- JSON; empty means every channel
    house_rules      TEXT NOT NULL,            -- JSON: the names that are on by default
    removed_at       REAL
);
