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
