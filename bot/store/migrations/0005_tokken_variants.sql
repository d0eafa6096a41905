-- A match stores its rules in full, so older Tokken matches get the sheet's value of each new rule.
UPDATE matches
SET options = json_patch('{"alone": false, "preset": "tokken", "board": "tokken",
    "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false,
    "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false,
    "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false,
    "open_discards": false, "lead_rotates": false}', options)
WHERE game = 'tokken' AND json_valid(options);

-- A server's default Tokken is a preset's name, a board, a deal and the switches in `house_rules`.
ALTER TABLE guilds ADD COLUMN preset TEXT NOT NULL DEFAULT 'tokken';
ALTER TABLE guilds ADD COLUMN board TEXT NOT NULL DEFAULT 'tokken';
ALTER TABLE guilds ADD COLUMN deal TEXT NOT NULL DEFAULT 'two_decks';
