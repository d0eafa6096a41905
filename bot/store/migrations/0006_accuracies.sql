-- How well each person chose in their latest matches. A row waits until someone asks for it.
CREATE TABLE accuracies (
    id       INTEGER PRIMARY KEY,              -- in the order in which the matches ended
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    choices  INTEGER,                          -- how many were judged; NULL until it is reviewed
    accuracy REAL,                             -- their mean, from 0 to 100; NULL if there are none
    UNIQUE (match_id, user_id)
);
CREATE INDEX accuracy_history ON accuracies (guild_id, user_id, game);

-- Earlier matches count as far as the standings hold them, so none from before a reset, and no
-- daily that was finished too late.
INSERT INTO accuracies (match_id, user_id, guild_id, game)
SELECT match_id, user_id, guild_id, game
FROM (
    SELECT match_id, user_id, scores.guild_id, scores.game, scored_at, row_number() OVER (
        PARTITION BY user_id, scores.guild_id, scores.game ORDER BY scored_at DESC, match_id DESC
    ) AS age
    FROM scores JOIN matches ON id = match_id
    WHERE closes_at IS NULL OR scored_at < closes_at
)
JOIN (
    SELECT user_id, guild_id, game, sum(matches) AS counted FROM standings
    WHERE kind IN ('overall', 'solo', 'daily') AND game IN ('codebreaker', 'tokken')
    GROUP BY user_id, guild_id, game
) USING (user_id, guild_id, game)
WHERE age <= min(counted, 20)
ORDER BY scored_at, match_id;
