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
