-- When this database was first opened after being restored from a backup.
CREATE TABLE restores (
    at REAL NOT NULL
);

-- The deletions of data that this database has had. A file beside it lists them too, so
-- a restored database shows which ones it lacks.
CREATE TABLE deletions (
    salt   TEXT PRIMARY KEY,
    digest TEXT NOT NULL,                      -- of the salt and a user's or a server's id
    at     INTEGER NOT NULL
) WITHOUT ROWID;
-- Earlier releases left scraps of deleted rows in the file.
INSERT INTO jobs (kind, subject, due)
    SELECT 'scrub', 0, 0 FROM pragma_user_version WHERE user_version > 0;

-- When nobody could play. A day of the daily code that an outage spoilt ends no streak.
CREATE TABLE outages (
    began_at REAL NOT NULL,
    ended_at REAL NOT NULL
);
CREATE INDEX outages_by_end ON outages (ended_at);
CREATE INDEX puzzles_by_end ON puzzles (ends_at);
INSERT INTO jobs (kind, subject, due)
SELECT 'streak-watch', 0, 0 WHERE EXISTS (SELECT 1 FROM puzzles);

-- Attempts that were finished after their code could be told, and so didn't count. None is added,
-- as a code now stays secret for as long as an attempt at it is open.
CREATE TABLE late_attempts (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
INSERT INTO late_attempts
SELECT id FROM matches
LEFT JOIN puzzles ON puzzles.guild_id = matches.guild_id AND day = occasion_key
WHERE occasion = 'daily' AND ending = 'played' AND (ends_at IS NULL OR ended_at >= ends_at + 600);

-- When the players were last warned that the match would close as idle, 3 of its 14 days before.
ALTER TABLE matches ADD COLUMN warned_at REAL NOT NULL DEFAULT 0;
UPDATE jobs SET due = min(due, (SELECT touched_at + 11 * 86400 FROM matches WHERE id = subject))
WHERE kind = 'match' AND subject IN (SELECT id FROM matches WHERE ending IS NULL);
