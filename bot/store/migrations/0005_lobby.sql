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
