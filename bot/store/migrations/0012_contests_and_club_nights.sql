-- JSON: the strength by the matches that paid a person. NULL while that is the rating itself.
ALTER TABLE standings ADD COLUMN among_people TEXT;
ALTER TABLE rating_changes ADD COLUMN among_people TEXT;
ALTER TABLE participants ADD COLUMN among_people TEXT;  -- once a deletion has frozen it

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

-- Whether a server has had its one try at a greeting.
ALTER TABLE guilds ADD COLUMN was_greeted INTEGER NOT NULL DEFAULT 0;

-- A tournament can be planned ahead, and come back every week.
ALTER TABLE tournaments ADD COLUMN planned_for TEXT NOT NULL DEFAULT '';  -- on the server's clock
ALTER TABLE tournaments ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN is_put_off INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN repeat TEXT NOT NULL DEFAULT 'once';
ALTER TABLE tournaments ADD COLUMN follows_lapse INTEGER NOT NULL DEFAULT 0;
-- `rounds` is cut to the field at the start, so next week's needs the organiser's own number.
ALTER TABLE tournaments ADD COLUMN chosen_rounds INTEGER;
