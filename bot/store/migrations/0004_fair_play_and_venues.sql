-- What fair clocks, ratings, names, boards and daily puzzles need to know.

ALTER TABLE matches ADD COLUMN paused_at REAL NOT NULL DEFAULT 0;  -- when the last pause began
ALTER TABLE matches ADD COLUMN blocked_at REAL;  -- since when the table can't be shown
ALTER TABLE matches ADD COLUMN closes_at REAL;   -- when it closes, however far it has got
UPDATE matches SET paused_at = touched_at WHERE paused;
UPDATE matches SET closes_at = 600 + (
    SELECT ends_at FROM puzzles WHERE guild_id = matches.guild_id AND day = occasion_key
) WHERE occasion = 'daily';
UPDATE jobs SET due = min(due, coalesce((SELECT closes_at FROM matches WHERE id = subject), due))
WHERE kind = 'match';

ALTER TABLE players ADD COLUMN pauses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN has_relaxed_turn INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN forfeited_early INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN log_start INTEGER NOT NULL DEFAULT 0;  -- the moves that were made
ALTER TABLE players ADD COLUMN log_end INTEGER;                       -- while they held the seat

-- When a seat changed hands was not stored, so it is reckoned from each holder's count of moves:
-- a first holder made the seat's first ones, and the present holder its last.
UPDATE players SET log_end = coalesce((
    SELECT max(number) + 1 FROM moves AS move
    WHERE match_id = players.match_id AND seat = players.seat AND NOT players.substitute
        AND players.moves >= (
            SELECT count(*) FROM moves
            WHERE match_id = move.match_id AND seat = move.seat AND number <= move.number)
), 0) WHERE status IN ('left', 'withdrew');
UPDATE players SET log_start = coalesce((
    SELECT min(number) FROM moves AS move
    WHERE match_id = players.match_id AND seat = players.seat
        AND players.moves >= (
            SELECT count(*) FROM moves
            WHERE match_id = move.match_id AND seat = move.seat AND number >= move.number)
), (SELECT log_length FROM matches WHERE id = match_id)) WHERE substitute AND log_end IS NULL;

-- Accepting a rematch in a DM stored an empty name. Their other matches still have the real one.
CREATE TEMP VIEW known_names AS
    SELECT user_id, guild_id, name, match_id FROM players JOIN matches ON id = match_id
    WHERE name != '';
UPDATE members SET name = coalesce((
    SELECT name FROM known_names
    WHERE user_id = members.user_id AND guild_id = members.guild_id ORDER BY match_id DESC
), '') WHERE name = '';
UPDATE players SET name = coalesce((
    SELECT name FROM known_names
    WHERE user_id = players.user_id
        AND guild_id = (SELECT guild_id FROM matches WHERE id = players.match_id)
    ORDER BY match_id DESC
), '') WHERE name = '' AND user_id > 0;
UPDATE matches SET ended_by_name = coalesce((
    SELECT name FROM known_names
    WHERE user_id = matches.ended_by_id AND guild_id = matches.guild_id ORDER BY match_id DESC
), '') WHERE ended_by_name = '' AND ended_by_id > 0;
DROP VIEW known_names;

ALTER TABLE users ADD COLUMN takes_invitations INTEGER NOT NULL DEFAULT 1;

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

ALTER TABLE guilds ADD COLUMN uses_threads INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN private_solos INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_by_parent ON matches (parent_id) WHERE venue = 'own-thread';

-- What a host can change in a lobby, the score of a series of rematches, and concessions.

ALTER TABLE matches ADD COLUMN partner_level TEXT;  -- NULL if it is the same as `level`
ALTER TABLE matches ADD COLUMN invited_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN rule_changes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN starts_itself INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN series_id INTEGER;   -- the first match of its series
ALTER TABLE matches ADD COLUMN series_score TEXT;   -- JSON: each team's wins, and the draws
ALTER TABLE matches ADD COLUMN conceded_by INTEGER; -- a team
CREATE INDEX matches_by_series ON matches (series_id) WHERE series_id IS NOT NULL;

ALTER TABLE players ADD COLUMN must_rejoin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN concedes INTEGER NOT NULL DEFAULT 0;

-- Whom a host has removed from a table, so that they can't sit down again.
CREATE TABLE removals (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE INDEX removals_by_user ON removals (user_id);

-- How a move came to be made for a person: 'auto-play' or 'stand-in'. It is NULL for their own
-- decision, for a seat that nobody held, for chance, and for moves from before this format.
ALTER TABLE moves ADD COLUMN made_by TEXT;

ALTER TABLE players ADD COLUMN had_forced_turn INTEGER NOT NULL DEFAULT 0;
