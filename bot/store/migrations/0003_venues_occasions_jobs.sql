-- A match gets a venue and an occasion, and its rules in full. Ends of matches become events,
-- and deadlines become timed jobs of any kind.

-- The table is copied, since SQLite can drop a column only from 3.35 on.
CREATE TABLE new_matches (
    -- AUTOINCREMENT, because posted buttons name a match by id and so none may be used again.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    game          TEXT NOT NULL,
    options       TEXT NOT NULL,               -- JSON: the value of every rule, read by the game
    pace          TEXT NOT NULL,
    level         TEXT NOT NULL,
    occasion      TEXT NOT NULL,
    occasion_key  TEXT NOT NULL,               -- which one of its kind, such as a daily's date
    guild_id      INTEGER NOT NULL,            -- the server on whose boards it counts
    rematch_of    INTEGER,
    request_id    INTEGER,                     -- of the command or tap that opened it
    opened_at     REAL NOT NULL,

    version       INTEGER NOT NULL,
    shown_version INTEGER NOT NULL DEFAULT 0,  -- the newest that all its messages have reached
    venue         TEXT NOT NULL,
    channel_id    INTEGER NOT NULL,
    parent_id     INTEGER,                     -- of a thread
    host_id       INTEGER,                     -- NULL if the bot opened it
    state         TEXT,                        -- JSON, read by the game; NULL in a lobby
    log_length    INTEGER NOT NULL,
    touched_at    REAL NOT NULL,               -- when a person last did something
    paused        INTEGER NOT NULL,
    ending        TEXT,
    ended_at      REAL,
    ended_by_id   INTEGER,
    ended_by_name TEXT
);
INSERT INTO new_matches (
    id, game, options, pace, level, occasion, occasion_key, guild_id, rematch_of, opened_at,
    version, shown_version, venue, channel_id, host_id, state, log_length, touched_at, paused,
    ending, ended_at, ended_by_id, ended_by_name
)
SELECT
    id, game,
    CASE
        WHEN NOT json_valid(options) THEN options
        WHEN game = 'codebreaker' THEN json_patch('{"repeats": true, "empty": false, "colours": 6,
            "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}', options)
        WHEN game = 'tokken' THEN json_patch('{"seats": 4, "teams_of_three": false,
            "queen_enters": false, "safe_start": false, "jack_needs_own": false,
            "fill_home": false, "no_jokers": false, "short": false}', options)
        ELSE options
    END,
    pace, level,
    CASE WHEN event != '' THEN 'daily' WHEN practice THEN 'practice' ELSE 'ordinary' END,
    replace(event, 'daily:', ''),
    guild_id, rematch_of, opened_at, version, shown_version,
    -- Whether a channel was a thread was not stored.
    CASE WHEN private THEN 'private' ELSE 'channel' END,
    channel_id, host_id, state, log_length, touched_at, paused,
    ending, ended_at, ended_by_id, ended_by_name
FROM matches;
-- The ids of deleted matches stay used up.
DELETE FROM sqlite_sequence WHERE name = 'new_matches';
UPDATE sqlite_sequence SET name = 'new_matches' WHERE name = 'matches';
DROP TABLE matches;
ALTER TABLE new_matches RENAME TO matches;

CREATE INDEX open_matches ON matches (guild_id) WHERE ending IS NULL;
CREATE INDEX stale_matches ON matches (id) WHERE shown_version < version;
CREATE INDEX matches_by_channel ON matches (guild_id, channel_id);
CREATE INDEX matches_by_occasion ON matches (guild_id, occasion, occasion_key)
    WHERE occasion_key != '';
CREATE INDEX matches_by_ender ON matches (ended_by_id) WHERE ended_by_id IS NOT NULL;

ALTER TABLE players RENAME COLUMN standing TO status;

-- About when a server that has the commands, but not the bot, last used one.
ALTER TABLE guilds ADD COLUMN used_without_bot_at REAL;

-- A mention is remembered by the number of the nudge or reminder that it delivers.
UPDATE messages SET shown = coalesce((
    SELECT calls FROM messages AS panel
    WHERE panel.match_id = messages.match_id AND panel.user_id = messages.user_id
        AND panel.kind = 'panel'
), '') WHERE kind = 'mention' AND message_id;

-- What has to happen at a given time. Every open match has one row.
CREATE TABLE jobs (
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL,                  -- the id of a match or a server, by kind
    due     REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX jobs_by_due ON jobs (due);
INSERT INTO jobs (kind, subject, due) SELECT 'match', match_id, due FROM deadlines;
INSERT INTO jobs (kind, subject, due)
    SELECT 'delete-server', id, removed_at + 30 * 86400 FROM guilds WHERE removed_at IS NOT NULL;
DROP TABLE deadlines;
DROP INDEX removed_guilds;

-- Each match that is over, in the order in which they ended.
CREATE TABLE match_ends (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);
-- How far each follower of those ends has got.
CREATE TABLE end_followers (
    name        TEXT PRIMARY KEY,
    last_number INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO match_ends (match_id) SELECT id FROM matches
    WHERE ending IS NOT NULL AND id NOT IN (SELECT match_id FROM uncounted) ORDER BY ended_at, id;
INSERT INTO end_followers (name, last_number)
    SELECT 'standings', coalesce(max(number), 0) FROM match_ends;
INSERT INTO match_ends (match_id) SELECT match_id FROM uncounted ORDER BY scored_at, match_id;
DROP TABLE uncounted;
