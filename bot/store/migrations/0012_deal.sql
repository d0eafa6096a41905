-- A daily attempt is spent for one game.
CREATE TABLE new_spent_attempts (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    game     TEXT NOT NULL,
    mark     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, game, mark),
    FOREIGN KEY (guild_id, day) REFERENCES puzzles ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO new_spent_attempts SELECT guild_id, day, 'codebreaker', mark FROM spent_attempts;
DROP TABLE spent_attempts;
ALTER TABLE new_spent_attempts RENAME TO spent_attempts;

-- The daily post comes at an hour of the server's choice.
ALTER TABLE daily_posts ADD COLUMN hour INTEGER NOT NULL DEFAULT 9;
ALTER TABLE daily_posts ADD COLUMN turned_on_at REAL NOT NULL DEFAULT 0;
