-- The deletions of people's data that this database has had. A file beside it lists them too, so
-- a restored database shows which ones it lacks.
CREATE TABLE deletions (
    salt   TEXT PRIMARY KEY,
    digest TEXT NOT NULL,                      -- of the salt and the user's id
    at     INTEGER NOT NULL
) WITHOUT ROWID;
