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

-- A day's edition is its number since the year 1, as Python counts it.
INSERT INTO messages (guild_id, kind, channel_id, edition, sending_since)
SELECT guild_id, 'daily-post', channel_id,
    CAST(julianday(last_day) - julianday('0001-01-01') AS INTEGER) + 1, sending_since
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
