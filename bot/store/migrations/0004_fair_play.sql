-- What fair clocks, ratings and names need to know of a match and its players.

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
