ALTER TABLE seats ADD COLUMN thinking_time REAL NOT NULL DEFAULT 0;
-- Nobody knows who used the time so far, so a tournament's running match shares it out evenly.
UPDATE seats SET thinking_time = (
    SELECT max(0, touched_at - opened_at) / (SELECT count(*) FROM seats AS own WHERE own.match_id = id)
    FROM matches WHERE id = seats.match_id
) WHERE match_id IN (SELECT id FROM matches WHERE ending IS NULL AND occasion = 'tournament');
