-- Tournaments, who has entered them, who meets whom, and the titles that they gave.

CREATE TABLE tournaments (
    -- AUTOINCREMENT, because posted buttons name a tournament by id.
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id       INTEGER NOT NULL,
    name           TEXT NOT NULL,              -- empty if its organiser gave none
    game           TEXT NOT NULL,
    options        TEXT NOT NULL,              -- JSON: the value of every rule, read by the game
    pace           TEXT NOT NULL,
    round_seconds  INTEGER NOT NULL,
    venue          TEXT NOT NULL,
    channel_id     INTEGER NOT NULL,
    parent_id      INTEGER,                    -- of a thread
    request_id     INTEGER,                    -- of the command that opened it
    opened_at      REAL NOT NULL,

    version        INTEGER NOT NULL,
    organiser_id   INTEGER NOT NULL,           -- -1 once they have deleted their data
    organiser_name TEXT NOT NULL,
    stage          TEXT NOT NULL,
    rounds         INTEGER,                    -- NULL until the start, unless it was chosen
    round          INTEGER NOT NULL,           -- the latest that has been paired
    due_at         REAL NOT NULL,              -- when the sign-up, the round or the break ends
    ended_at       REAL,
    ended_by_id    INTEGER,
    ended_by_name  TEXT
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, ended_at);
CREATE INDEX open_tournaments ON tournaments (id) WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_ender ON tournaments (ended_by_id) WHERE ended_by_id IS NOT NULL;

CREATE TABLE tournament_members (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,            -- in the order in which they signed up
    user_id       INTEGER NOT NULL,            -- negative once they have deleted their data
    name          TEXT NOT NULL,
    asked_id      INTEGER,                     -- whom they want as partner, until the start
    entrant       INTEGER,                     -- drawn at the start; partners share it
    attendance    TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX tournament_members_by_user ON tournament_members (user_id);
CREATE INDEX tournament_members_by_asked ON tournament_members (asked_id)
    WHERE asked_id IS NOT NULL;

CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    number        INTEGER NOT NULL,
    first         INTEGER NOT NULL,            -- an entrant
    second        INTEGER,                     -- NULL for a bye
    match_id      INTEGER,                     -- NULL until its table has been opened
    verdict       TEXT,                        -- NULL until it has been scored
    first_points  INTEGER NOT NULL,
    second_points INTEGER NOT NULL,
    winner        INTEGER,
    PRIMARY KEY (tournament_id, round, number)
) WITHOUT ROWID;
-- A match's key names its pairing, so no pairing can have two tables.
CREATE UNIQUE INDEX one_table_a_pairing ON matches (occasion_key) WHERE occasion = 'tournament';

CREATE TABLE titles (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE INDEX titles_by_user ON titles (user_id);

-- What has been posted for a tournament.
CREATE TABLE tournament_posts (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    message_id    INTEGER NOT NULL DEFAULT 0,  -- the sign-up, and later the standings
    posted_at     REAL NOT NULL DEFAULT 0,
    podium_id     INTEGER NOT NULL DEFAULT 0,
    called_round  INTEGER NOT NULL DEFAULT 0,  -- the latest whose bye and absentees were told
    is_stale      INTEGER NOT NULL DEFAULT 1   -- whether the messages may be behind
);
CREATE INDEX stale_tournaments ON tournament_posts (tournament_id) WHERE is_stale;

-- No earlier match was a tournament's, so this follower need not read them.
INSERT INTO end_followers (name, last_number)
    SELECT 'tournaments', coalesce(max(number), 0) FROM match_ends;
