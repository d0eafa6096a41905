-- No one person can make a rating or a month. Earlier results have no allowance and no spare wins,
-- so they count as they did.
ALTER TABLE participants ADD COLUMN allowance REAL;
ALTER TABLE participants ADD COLUMN spare_in_month INTEGER NOT NULL DEFAULT 0;
ALTER TABLE participants ADD COLUMN spare_in_season INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rating_changes ADD COLUMN held_by TEXT;  -- what kept a gain down, if anything
ALTER TABLE participants ADD COLUMN held_by TEXT;    -- the same, once a deletion has frozen it

ALTER TABLE standings ADD COLUMN lost REAL NOT NULL DEFAULT 0;  -- rating points, from now on
ALTER TABLE standings ADD COLUMN rated_in_season INTEGER NOT NULL DEFAULT 0;
UPDATE standings SET rated_in_season = (
    SELECT count(*) FROM participants CROSS JOIN results ON id = result_id
    WHERE user_id = standings.user_id AND participants.guild_id = standings.guild_id
        AND game = standings.game AND season = played_in AND EXISTS (
            SELECT 1 FROM rating_changes WHERE match_id = results.match_id
                AND generation = standings.generation AND user_id = standings.user_id
        )
) WHERE kind IN ('overall', 'past-rating');
DROP INDEX ranking;
CREATE INDEX ranking ON standings (
    guild_id, generation, game, kind, label, season,
    merit DESC, cost, matches DESC, user_id, rated, played_at, played_in, rated_in_season
);

CREATE TABLE gains (
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    game       TEXT NOT NULL,
    other_id   INTEGER NOT NULL,
    lasting    REAL NOT NULL,                  -- what matches with the other left in the rating
    rating     REAL NOT NULL,                  -- the rating after the latest of them,
    lost       REAL NOT NULL,                  -- and all that it had lost to anyone by then
    unanswered REAL NOT NULL,                  -- all that they added, less twice what they took
    PRIMARY KEY (user_id, guild_id, generation, game, other_id)
) WITHOUT ROWID;
CREATE INDEX gains_by_guild ON gains (guild_id, generation);

-- For a solo that was still open when its season closed, the time of that.
ALTER TABLE results ADD COLUMN cut_off_at REAL;
CREATE INDEX deletions_by_time ON deletions (at);
-- Seasons that are closed already keep their champions.
ALTER TABLE seasons ADD COLUMN needs_record INTEGER NOT NULL DEFAULT 0;

-- Each daily attempt has its own code, in its match. One that is open keeps the code that it began with.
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

ALTER TABLE seats ADD COLUMN thinking_time REAL NOT NULL DEFAULT 0;
-- Nobody knows who used the time so far, so a tournament's running match shares it out evenly.
UPDATE seats SET thinking_time = (
    SELECT max(0, touched_at - opened_at) / (SELECT count(*) FROM seats AS own WHERE own.match_id = id)
    FROM matches WHERE id = seats.match_id
) WHERE match_id IN (SELECT id FROM matches WHERE ending IS NULL AND occasion = 'tournament');

-- A tournament that is over keeps its places and titles. One that goes on gets the new rules.
ALTER TABLE tournaments ADD COLUMN has_first_rules INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN titles_cleared INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET has_first_rules = 1, titles_cleared = id NOT IN (SELECT tournament_id FROM titles)
WHERE ended_at IS NOT NULL;

ALTER TABLE tournament_members ADD COLUMN in_good_standing INTEGER NOT NULL DEFAULT 1;
UPDATE tournament_members SET in_good_standing = 0 WHERE (tournament_id, user_id) IN (
    SELECT id, user_id FROM tournaments
    JOIN (SELECT guild_id, user_id FROM bars UNION SELECT guild_id, user_id FROM unranked) USING (guild_id)
    WHERE ended_at IS NULL
);

-- JSON: members' numbers. Under the first rules it was enough that their side had turned up.
ALTER TABLE pairings ADD COLUMN movers TEXT NOT NULL DEFAULT '[]';
UPDATE pairings SET movers = (
    SELECT json_group_array(member.number)
    FROM tournaments JOIN tournament_members AS member ON member.tournament_id = id
    WHERE id = pairings.tournament_id AND entrant IN (first, second) AND CASE
        WHEN has_first_rules THEN verdict IN ('played', 'stopped') OR (verdict = 'no-show' AND winner = entrant)
        -- Who has deleted their data has another alias at the table, so their seat can't be told.
        ELSE EXISTS (
            SELECT 1 FROM players WHERE players.match_id = pairings.match_id AND moved_at > 0
                AND max(players.user_id, 0) = max(member.user_id, 0)
        )
    END
) WHERE verdict IS NOT NULL;

-- `auto_play` is NULL until its user chooses, which means on at a relaxed table and off at others.
-- Off used to be the default, so it was a choice only for those who have had auto-play on.
CREATE TABLE new_users (
    id                INTEGER PRIMARY KEY,
    language          TEXT,                     -- their own choice
    discord_language  TEXT NOT NULL,
    turns_by_dm       INTEGER NOT NULL,
    auto_play         INTEGER,
    dm_channel_id     INTEGER,
    dm_closed         INTEGER NOT NULL,
    dm_explained      INTEGER NOT NULL,
    takes_invitations INTEGER NOT NULL DEFAULT 1
);
INSERT INTO new_users
SELECT id, language, discord_language, turns_by_dm,
    CASE WHEN auto_play OR EXISTS (
        SELECT 1 FROM players CROSS JOIN moves USING (match_id, seat)
        WHERE user_id = users.id AND made_by = 'auto-play'
            AND number >= log_start AND (log_end IS NULL OR number < log_end)
    ) THEN auto_play END,
    dm_channel_id, dm_closed, dm_explained, takes_invitations
FROM users;
DROP TABLE users;
ALTER TABLE new_users RENAME TO users;

-- A player's latest planned move, as JSON. It is as secret as their hand.
ALTER TABLE players ADD COLUMN plan TEXT;

-- Quiet hours, in minutes after midnight. They are off if both are the same.
ALTER TABLE users ADD COLUMN time_zone TEXT;
ALTER TABLE users ADD COLUMN quiet_from INTEGER NOT NULL DEFAULT 1380;
ALTER TABLE users ADD COLUMN quiet_until INTEGER NOT NULL DEFAULT 480;
-- UTC is also what a server has that never chose a zone.
ALTER TABLE guilds ADD COLUMN chose_utc INTEGER NOT NULL DEFAULT 0;

-- The end of a user's latest holiday, for the tournament tables that open meanwhile.
ALTER TABLE users ADD COLUMN away_until REAL NOT NULL DEFAULT 0;
-- A holiday at one table. Both times are 0 for someone who is not on one.
ALTER TABLE players ADD COLUMN away_until REAL NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN waits_until REAL NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN waits_for_holiday INTEGER NOT NULL DEFAULT 0;
-- The times for which a person's duels waited. After a deletion, `user_id` is a short hash.
CREATE TABLE waits (
    user_id  INTEGER NOT NULL,
    began_at REAL NOT NULL,
    ends_at  REAL NOT NULL,
    PRIMARY KEY (user_id, began_at)
) WITHOUT ROWID;

-- Reactions can be turned off, for oneself or for a whole server.
ALTER TABLE users ADD COLUMN shows_reactions INTEGER NOT NULL DEFAULT 1;
ALTER TABLE guilds ADD COLUMN allows_reactions INTEGER NOT NULL DEFAULT 1;

-- The reactions at running matches. A match's end deletes them.
CREATE TABLE reactions (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,                  -- a spectator's; empty for a player
    kind       TEXT NOT NULL,
    log_length INTEGER NOT NULL,               -- how far the match had got
    sent_at    REAL NOT NULL
);
CREATE INDEX reactions_by_match ON reactions (match_id);
CREATE INDEX reactions_by_user ON reactions (user_id);
