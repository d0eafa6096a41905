-- A tournament can be planned ahead, and come back every week.
ALTER TABLE tournaments ADD COLUMN planned_for TEXT NOT NULL DEFAULT '';  -- on the server's clock
ALTER TABLE tournaments ADD COLUMN is_reminded INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN is_put_off INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN repeat TEXT NOT NULL DEFAULT 'once';
ALTER TABLE tournaments ADD COLUMN follows_lapse INTEGER NOT NULL DEFAULT 0;
-- `rounds` is cut to the field at the start, so next week's needs the organiser's own number.
ALTER TABLE tournaments ADD COLUMN chosen_rounds INTEGER;
