-- How a move came to be made for a person: 'auto-play' or 'stand-in'. It is NULL for their own
-- decision, for a seat that nobody held, for chance, and for moves from before this format.
ALTER TABLE moves ADD COLUMN made_by TEXT;

ALTER TABLE players ADD COLUMN had_forced_turn INTEGER NOT NULL DEFAULT 0;
