-- JSON: the strength by matches with people alone. NULL while that is the same as the rating.
ALTER TABLE standings ADD COLUMN among_people TEXT;
ALTER TABLE rating_changes ADD COLUMN among_people TEXT;
ALTER TABLE participants ADD COLUMN among_people TEXT;  -- once a deletion has frozen it
