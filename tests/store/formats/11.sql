PRAGMA application_id = 1397769548;
PRAGMA user_version = 11;
BEGIN TRANSACTION;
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
INSERT INTO "accuracies" VALUES(1,1,1000000000000000000,6,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(2,3,1000000000000000000,1,'codebreaker',6,8.47391538290580257318e+01);
INSERT INTO "accuracies" VALUES(3,4,1000000000000000000,1,'codebreaker',3,8.46428571428571530077e+01);
INSERT INTO "accuracies" VALUES(4,4,1000000000000000001,1,'codebreaker',6,7.23499900034987746249e+01);
INSERT INTO "accuracies" VALUES(5,5,1000000000000000000,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(6,5,1000000000000000001,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(7,13,1000000000000000000,1,'codebreaker',2,4.58238888888888880063e+01);
INSERT INTO "accuracies" VALUES(8,21,1000000000000000003,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(9,21,1000000000000000004,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(16,30,100000000000000001,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(17,30,100000000000000002,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(18,31,100000000000000000,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(19,31,100000000000000002,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(22,35,1000000000000000000,8,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(23,35,1000000000000000001,8,'codebreaker',NULL,NULL);
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "bars" VALUES(8,1000000000000000002);
CREATE TABLE daily_posts (
    guild_id   INTEGER PRIMARY KEY,
    channel_id INTEGER,                        -- NULL while it is off
    role_id    INTEGER,
    chosen_at  REAL NOT NULL,                  -- when the channel was chosen
    last_day   TEXT                            -- the latest day that needs no post any more
);
INSERT INTO "daily_posts" VALUES(8,2,3,1800000130.0,'2027-01-15');
CREATE TABLE deletions (
    salt   TEXT PRIMARY KEY,
    digest TEXT NOT NULL,                      -- of the salt and a user's or a server's id
    at     INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "deletions" VALUES('dc9f691ebe4aaf05a8f6c871f21d6357','2d558c308c0e64f584da90d5c39aba8fa0cc266fa30b7b647ac7cf01bd15c19c',1798963200);
CREATE TABLE gains (
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    game       TEXT NOT NULL,
    other_id   INTEGER NOT NULL,
    lasting    REAL NOT NULL,                  -- what matches with the other left in the rating
    rating     REAL NOT NULL,                  -- the rating after the latest of them,
    lost       REAL NOT NULL,                  -- and all that it had lost to anyone by then
    unanswered REAL NOT NULL,                  -- all that they added, less twice what they took
    PRIMARY KEY (user_id, guild_id, generation, game, other_id)
) WITHOUT ROWID;
INSERT INTO "gains" VALUES(100000000000000000,1,0,'codebreaker',100000000000000002,-4.4048369630652246089e+01,9.55951630369347753884e+02,4.4048369630652246089e+01,-8.8096739261304492178e+01);
INSERT INTO "gains" VALUES(100000000000000001,1,0,'codebreaker',100000000000000002,4.07729875902907679119e+01,1.04077298759029076788e+03,0.0,4.07729875902907679119e+01);
INSERT INTO "gains" VALUES(100000000000000002,1,0,'codebreaker',100000000000000000,4.23308938016799629622e+01,1.00155790621138919506e+03,4.07729875902907679119e+01,4.23308938016799629622e+01);
INSERT INTO "gains" VALUES(100000000000000002,1,0,'codebreaker',100000000000000001,-4.07729875902907679119e+01,9.59227012409709232053e+02,4.07729875902907679119e+01,-8.15459751805815358238e+01);
INSERT INTO "gains" VALUES(1000000000000000000,1,0,'codebreaker',1000000000000000001,4.07729875902907679119e+01,1.04077298759029076788e+03,0.0,4.07729875902907679119e+01);
INSERT INTO "gains" VALUES(1000000000000000000,1,0,'tokken',1000000000000000001,-4.07591008782812878061e+01,9.5924089912171871218e+02,4.07591008782812878061e+01,-8.15182017565625756123e+01);
INSERT INTO "gains" VALUES(1000000000000000000,8,1,'codebreaker',1000000000000000001,5.36048161537530631903e+00,1.00536048161537530632e+03,4.07729875902907679119e+01,-3.5412505974915461592e+01);
INSERT INTO "gains" VALUES(1000000000000000001,1,0,'codebreaker',1000000000000000000,-4.07729875902907679119e+01,9.59227012409709232053e+02,4.07729875902907679119e+01,-8.15459751805815358238e+01);
INSERT INTO "gains" VALUES(1000000000000000001,1,0,'tokken',1000000000000000000,4.07591008782812878061e+01,1.04075910087828128779e+03,0.0,4.07591008782812878061e+01);
INSERT INTO "gains" VALUES(1000000000000000001,8,1,'codebreaker',1000000000000000000,-5.36048161537530631903e+00,9.94639518384624693719e+02,4.61334692056660742318e+01,-5.14939508210413805517e+01);
INSERT INTO "gains" VALUES(1000000000000000003,1,0,'tokken',1000000000000000004,-4.07591008782812878061e+01,9.5924089912171871218e+02,4.07591008782812878061e+01,-8.15182017565625756123e+01);
CREATE TABLE generations (
    guild_id   INTEGER PRIMARY KEY,
    shown      INTEGER NOT NULL,
    newest     INTEGER NOT NULL,               -- a draft, if it is not the one that is shown
    folded_to  INTEGER NOT NULL,               -- the last result that the draft holds
    cleared_to INTEGER NOT NULL                -- the last result from before a reset
);
INSERT INTO "generations" VALUES(8,1,2,0,0);
CREATE TABLE guilds (
    id               INTEGER PRIMARY KEY,
    language         TEXT,
    discord_language TEXT NOT NULL,
    time_zone        TEXT NOT NULL,
    pace             TEXT NOT NULL,
    channel_ids      TEXT NOT NULL,            -- JSON; empty means every channel
    house_rules      TEXT NOT NULL,            -- JSON: the names that are on by default
    removed_at       REAL
, used_without_bot_at REAL, uses_threads INTEGER NOT NULL DEFAULT 0, private_solos INTEGER NOT NULL DEFAULT 0, preset TEXT NOT NULL DEFAULT 'tokken', board TEXT NOT NULL DEFAULT 'tokken', deal TEXT NOT NULL DEFAULT 'two_decks', chose_utc INTEGER NOT NULL DEFAULT 0, allows_reactions INTEGER NOT NULL DEFAULT 1);
INSERT INTO "guilds" VALUES(1,NULL,'en','Europe/Brussels','live','[]','["short"]',NULL,NULL,0,0,'tokken','tokken','two_decks',0,1);
INSERT INTO "guilds" VALUES(7,NULL,'en','UTC','live','[]','["safe_start", "laps"]',NULL,NULL,0,0,'dog','dog','suit_each',0,1);
INSERT INTO "guilds" VALUES(9,NULL,'en','UTC','live','[]','[]',1800000130.0,NULL,0,0,'tokken','tokken','two_decks',0,1);
CREATE TABLE heartbeat (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1800000130.0);
CREATE TABLE jobs (
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL,                  -- the id of a match or a server, by kind
    due     REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
INSERT INTO "jobs" VALUES('fold',8,0.0);
INSERT INTO "jobs" VALUES('match',11,1800000140.0);
INSERT INTO "jobs" VALUES('match',12,1800000140.0);
INSERT INTO "jobs" VALUES('match',20,1800000150.0);
INSERT INTO "jobs" VALUES('match',22,1800000150.0);
INSERT INTO "jobs" VALUES('match',23,1800000150.0);
INSERT INTO "jobs" VALUES('match',24,1800000150.0);
INSERT INTO "jobs" VALUES('match',32,1800000150.0);
INSERT INTO "jobs" VALUES('match',26,1800000220.0);
INSERT INTO "jobs" VALUES('tournament',2,1800000250.0);
INSERT INTO "jobs" VALUES('streak-watch',0,1800001930.0);
INSERT INTO "jobs" VALUES('match',6,1800003600.0);
INSERT INTO "jobs" VALUES('match',7,1800003600.0);
INSERT INTO "jobs" VALUES('match',17,1800003730.0);
INSERT INTO "jobs" VALUES('match',19,1800003730.0);
INSERT INTO "jobs" VALUES('match',10,1800046800.0);
INSERT INTO "jobs" VALUES('match',14,1800054600.0);
INSERT INTO "jobs" VALUES('daily-post',8,1800058208.0);
INSERT INTO "jobs" VALUES('match',33,1800064930.0);
INSERT INTO "jobs" VALUES('backup',0,1800086400.0);
INSERT INTO "jobs" VALUES('match',2,1800172800.0);
INSERT INTO "jobs" VALUES('tournament',4,1800172930.0);
INSERT INTO "jobs" VALUES('match',34,1800259330.0);
INSERT INTO "jobs" VALUES('match',8,1800950400.0);
INSERT INTO "jobs" VALUES('match',9,1800950400.0);
INSERT INTO "jobs" VALUES('match',15,1800950530.0);
INSERT INTO "jobs" VALUES('match',16,1800950530.0);
INSERT INTO "jobs" VALUES('match',18,1800950530.0);
INSERT INTO "jobs" VALUES('match',25,1800950530.0);
INSERT INTO "jobs" VALUES('match',29,1800950530.0);
INSERT INTO "jobs" VALUES('delete-server',9,1802592130.0);
CREATE TABLE late_attempts (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
CREATE TABLE match_ends (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);
INSERT INTO "match_ends" VALUES(1,1);
INSERT INTO "match_ends" VALUES(2,3);
INSERT INTO "match_ends" VALUES(3,4);
INSERT INTO "match_ends" VALUES(4,5);
INSERT INTO "match_ends" VALUES(5,13);
INSERT INTO "match_ends" VALUES(6,21);
INSERT INTO "match_ends" VALUES(7,27);
INSERT INTO "match_ends" VALUES(8,28);
INSERT INTO "match_ends" VALUES(9,30);
INSERT INTO "match_ends" VALUES(10,31);
INSERT INTO "match_ends" VALUES(11,35);
CREATE TABLE "matches" (
    -- AUTOINCREMENT, because posted buttons name a match by id and so none may be used again.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    game          TEXT NOT NULL,
    options       TEXT NOT NULL,               -- JSON: the value of every rule, read by the game
    pace          TEXT NOT NULL,
    level         TEXT NOT NULL,
    occasion      TEXT NOT NULL,
    occasion_key  TEXT NOT NULL,               -- which one of its kind, such as a daily's date
    guild_id      INTEGER NOT NULL,            -- the server on whose boards it counts
    rematch_of    INTEGER,
    request_id    INTEGER,                     -- of the command or tap that opened it
    opened_at     REAL NOT NULL,

    version       INTEGER NOT NULL,
    shown_version INTEGER NOT NULL DEFAULT 0,  -- the newest that all its messages have reached
    venue         TEXT NOT NULL,
    channel_id    INTEGER NOT NULL,
    parent_id     INTEGER,                     -- of a thread
    host_id       INTEGER,                     -- NULL if the bot opened it
    state         TEXT,                        -- JSON, read by the game; NULL in a lobby
    log_length    INTEGER NOT NULL,
    touched_at    REAL NOT NULL,               -- when a person last did something
    paused        INTEGER NOT NULL,
    ending        TEXT,
    ended_at      REAL,
    ended_by_id   INTEGER,
    ended_by_name TEXT
, paused_at REAL NOT NULL DEFAULT 0, blocked_at REAL, closes_at REAL, partner_level TEXT, invited_only INTEGER NOT NULL DEFAULT 0, rule_changes INTEGER NOT NULL DEFAULT 0, starts_itself INTEGER NOT NULL DEFAULT 0, series_id INTEGER, series_score TEXT, conceded_by INTEGER, warned_at REAL NOT NULL DEFAULT 0, waits_for_holiday INTEGER NOT NULL DEFAULT 0);
INSERT INTO "matches" VALUES(1,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',6,NULL,NULL,1798963200.0,11,1,'channel',2,NULL,-1,'{"rounds":[{"maker":0,"code":"6524","guesses":["6524"],"over":true},{"maker":1,"code":"6524","guesses":["1111","2222","3333"],"over":true}],"resigned":null}',8,1798963200.0,0,'played',1798963200.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(2,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','relaxed','easy','ordinary','',6,NULL,NULL,1798963200.0,6,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1798974000.0,1,NULL,NULL,NULL,NULL,1798963200.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,1799924400.0,0);
INSERT INTO "matches" VALUES(3,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000000.0,8,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":null,"code":"3341","guesses":["2152","6535","3411","1311","1216","3341"],"over":true}],"resigned":null}',7,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(4,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,15,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":1,"code":"1253","guesses":["1224","1125","1211","1253"],"over":true},{"maker":0,"code":"5111","guesses":["1246","6335","4661","4554","5121","5111"],"over":true}],"resigned":null}',13,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(5,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,81,0,'channel',2,NULL,1000000000000000000,'{"position":[18,-1,66,67,69,68,70,71,-1,-1,74,75,77,76,78,79],"stock":"A♠ A♥ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♥ 2♣ 2♣ 3♠ 3♥ 3♥ 3♦ 3♣ 3♣ 4♠ 4♥ 4♦ 4♦ 4♣ 5♠ 5♠ 5♥ 5♦ 5♦ 5♣ 6♠ 6♥ 6♦ 6♣ 7♠ 7♥ 7♦ 7♦ 7♣ 8♠ 8♠ 8♥ 8♦ 8♦ 8♣ 9♠ 9♠ 9♥ 9♦ 10♠ 10♥ 10♥ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♥ Q♠ Q♠ Q♥ Q♥ Q♦ Q♣ Q♣ K♠ K♠ K♥ K♥ K♣ joker joker joker","hands":["2♦ 9♥","4♣ 9♣","J♦ Q♦ K♦","A♦ 6♣"],"gifts":["J♦","5♣","10♦","9♣"],"discarded":["","","",""],"discarded_before":["","","3♠ 3♦ 6♠",""],"captures":[0,1,1,2],"captured":[1,1,2,0],"buried":"3♠ 3♦ 6♠","played":"J♣ 10♠ J♣ 9♦ K♣ 5♥ 6♥ 7♠ 8♣ 7♣ K♦ 9♣ 2♦ joker 4♠ 6♦ 4♥ 7♥ A♥ A♠ J♦ 5♣ 10♦ 8♥","deals":5,"dealer":2,"turn":null,"events":[["played",3,"9♣","9",[[13,56,1,[]]]],["played",0,"2♦","2",[[0,41,43,[]]]],["played",1,"joker","J",[[0,43,1,[]],[13,1,43,[]]]],["played",3,"4♠","4",[[13,43,39,[]]]],["played",0,"6♦","6",[[0,1,7,[]]]],["played",1,"4♥","4",[[5,10,6,[]]]],["dealt",2,4],["played",3,"7♥","7",[[13,39,76,[]],[5,6,7,[[0,7]]]]],["played",0,"A♥","A",[[0,-1,0,[]]]],["played",1,"A♠","A",[[5,7,8,[]]]],["played",2,"J♦","J",[[0,0,8,[]],[5,8,0,[]]]],["played",3,"5♣","5",[[5,0,5,[]]]],["played",0,"10♦","10",[[0,8,18,[]]]],["played",1,"8♥","8",[[5,5,68,[]]]]],"winning_team":1}',83,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(6,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,1,0,'channel',2,NULL,1000000000000000000,NULL,0,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(7,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,2,0,'channel',2,NULL,1000000000000000001,NULL,0,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(8,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000000.0,4,0,'channel',2,NULL,1000000000000000002,'{"rounds":[{"maker":null,"code":"3266","guesses":["4211","3253"],"over":false}],"resigned":null}',3,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(9,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,7,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":"3264","guesses":["3141","1126"],"over":false}],"resigned":null}',4,1800000000.0,1,NULL,NULL,NULL,NULL,1800000000.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(10,'codebreaker','{"repeats": true, "empty": true, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','relaxed','easy','ordinary','',1,NULL,NULL,1800000000.0,4,0,'channel',2,NULL,1000000000000000002,'{"rounds":[{"maker":0,"code":"4540","guesses":[],"over":false}],"resigned":null}',2,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(11,'tokken','{"seats": 6, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,12,0,'channel',2,NULL,1000000000000000000,'{"position":[-1,-1,98,99,-1,-1,102,103,-1,-1,106,107,-1,-1,110,111,-1,-1,114,115,-1,-1,118,119],"stock":"A♠ A♥ A♦ A♦ A♣ A♣ 2♠ 2♥ 2♥ 2♣ 2♣ 3♠ 3♠ 3♦ 3♦ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 4♣ 5♠ 5♠ 5♥ 5♦ 5♣ 6♥ 6♥ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♣ 9♥ 9♥ 9♦ 9♦ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♣ 10♣ J♠ J♥ J♥ J♦ J♣ Q♠ Q♥ Q♥ Q♦ Q♣ K♠ K♥ K♦ K♦ K♣ joker joker joker","hands":["6♠ 8♦ 9♠ J♠ J♣","A♠ 5♣ 6♠ 9♣ J♦","2♠ 2♦ 2♦ 3♥ 5♦","5♥ 9♠ Q♠ Q♦ K♠","3♥ 6♦ 10♦ Q♣ joker","A♥ 3♣ 8♣ K♥ K♣"],"gifts":["5♥","3♥","3♣","J♣","6♠","3♥"],"discarded":["","","","","",""],"discarded_before":["","","","","",""],"captures":[0,0,0,0,0,0],"captured":[0,0,0,0,0,0],"buried":"","played":"","deals":1,"dealer":0,"turn":1,"events":[["dealt",0,5]],"winning_team":null}',7,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(12,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,40,0,'channel',2,NULL,1000000000000000000,'{"position":[-1,-1,66,67,63,-1,70,71,25,24,74,75,-1,-1,78,79],"stock":"A♥ A♦ A♣ 2♥ 2♥ 2♦ 2♣ 3♠ 3♦ 3♣ 4♥ 4♦ 4♣ 5♠ 5♥ 5♦ 5♣ 6♠ 6♥ 6♥ 6♦ 6♦ 6♣ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 8♥ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♣ 10♠ 10♥ 10♥ 10♦ 10♣ J♠ J♥ J♦ J♣ Q♠ Q♦ Q♦ K♠ K♠ K♥ K♦ K♣ joker joker","hands":["A♠ 3♠ K♦ joker","4♦ 7♠ 10♦ J♥","A♥ 2♣ 4♠ 6♣","A♦ 3♥ 5♦ 10♠"],"gifts":["6♣","10♠","A♠","7♠"],"discarded":["","","",""],"discarded_before":["3♥ 4♠ Q♠","","8♦ 10♣","2♦ 4♥ Q♣"],"captures":[0,0,1,0],"captured":[0,0,0,1],"buried":"3♦ 3♣ 7♣ 9♦ 2♠ 8♠ 9♦ 9♣ 3♥ 4♠ Q♠ 8♦ 10♣ 2♦ 4♥ Q♣","played":"K♣ A♠ J♣ A♣ K♥ 8♠ 4♣ J♦ Q♥ 5♣ 8♥ 5♠ Q♣ joker J♠ Q♥ 9♥ 6♠ 5♥ 2♠","deals":3,"dealer":1,"turn":2,"events":[["played",1,"5♠","5",[[4,33,38,[]]]],["dealt",1,4],["played",2,"Q♣","Q",[[8,4,16,[]]]],["played",3,"joker","J",[[4,38,24,[]],[9,24,38,[]]]],["played",0,"J♠","J",[[4,24,38,[]],[9,38,24,[]]]],["played",1,"Q♥","Q",[[4,38,50,[]]]],["played",2,"9♥","9",[[8,16,25,[]]]],["discarded",3],["discarded",0],["played",1,"6♠","6",[[4,50,56,[]]]],["discarded",2],["played",1,"5♥","5",[[4,56,61,[]]]],["played",1,"2♠","2",[[4,61,63,[]]]],["dealt",1,4]],"winning_team":null}',35,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(13,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','daily','2027-01-15',1,NULL,NULL,1800000130.0,4,0,'private',2,NULL,NULL,'{"rounds":[{"maker":null,"code":"4455","guesses":["1111","2222","4455"],"over":true}],"resigned":null}',4,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800054600.0,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(14,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','daily','2027-01-15',1,NULL,NULL,1800000130.0,1,0,'private',2,NULL,NULL,'{"rounds":[{"maker":null,"code":"2646","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800054600.0,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(15,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','practice','',1,NULL,NULL,1800000130.0,1,0,'channel',2,NULL,1000000000000000004,'{"rounds":[{"maker":null,"code":"3516","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(16,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000130.0,1,0,'private',2,NULL,1000000000000000004,'{"rounds":[{"maker":null,"code":"2116","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(17,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,1,0,'thread',3,2,1000000000000000004,NULL,0,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(18,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',0,NULL,NULL,1800000130.0,13,0,'dm',8,NULL,1000000000000000004,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,3,50,78,79],"stock":"A♥ A♥ A♦ A♦ A♣ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 3♣ 4♠ 4♥ 4♥ 4♦ 4♣ 4♣ 5♠ 5♠ 5♥ 5♥ 5♦ 5♣ 6♠ 6♠ 6♥ 6♥ 6♦ 7♠ 7♠ 7♥ 7♥ 7♦ 7♦ 8♠ 8♠ 8♥ 8♦ 8♣ 8♣ 9♠ 9♥ 9♣ 10♥ 10♥ 10♦ 10♦ 10♣ J♥ J♦ J♦ J♣ Q♠ Q♠ Q♥ Q♥ Q♣ K♠ K♥ K♦ K♦ K♣ joker joker","hands":["7♣ 9♦ 10♣ J♠","A♠ 4♦ 8♦ K♥","6♣ 9♣ joker joker","4♠ 8♥ J♠ Q♦"],"gifts":[null,"8♦","9♣","4♠"],"discarded":["","","",""],"discarded_before":["2♣ 5♣ 6♦ 9♦ Q♦","5♦ 7♣ 9♥ 10♠ J♥","3♠ 9♠ 10♠ J♣ Q♣",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"2♣ 5♣ 6♦ 9♦ Q♦ 5♦ 7♣ 9♥ 10♠ J♥ 3♠ 9♠ 10♠ J♣ Q♣","played":"K♠ 6♣ A♠ 2♠ K♣","deals":2,"dealer":0,"turn":null,"events":[["dealt",0,5],["discarded",1],["discarded",2],["played",3,"K♠","K",[[12,-1,48,[]]]],["discarded",0],["played",3,"6♣","6",[[12,48,54,[]]]],["played",3,"A♠","A",[[13,-1,48,[]]]],["played",3,"2♠","2",[[13,48,50,[]]]],["played",3,"K♣","K",[[12,54,3,[]]]],["dealt",0,4]],"winning_team":null}',14,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(19,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,1,0,'before-thread',2,NULL,1000000000000000003,NULL,0,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(20,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,2,0,'own-thread',4,2,NULL,'{"rounds":[{"maker":0,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,1800000130.0,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(21,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,6,0,'channel',2,NULL,1000000000000000003,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♥ A♦ A♦ A♣ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♦ 3♦ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 5♠ 5♠ 5♥ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♣ 10♣ J♥ J♦ J♦ J♣ J♣ Q♠ Q♠ Q♥ Q♥ Q♦ Q♣ K♠ K♠ K♦ K♣ K♣ joker joker joker","hands":["2♠ 5♦ Q♦ Q♣ K♦","3♥ 4♣ 5♥ J♠ joker","A♥ 3♣ 10♦ J♠ K♥","A♠ 7♥ 7♦ J♥ K♥"],"gifts":[null,null,"10♦","J♥"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":3,"turn":null,"events":[["dealt",3,5]],"winning_team":null}',3,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,0.0,0);
INSERT INTO "matches" VALUES(22,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,21,NULL,1800000130.0,4,0,'channel',2,NULL,1000000000000000003,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♠ A♥ A♦ A♣ A♣ 2♠ 2♥ 2♥ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 4♣ 5♠ 5♥ 5♦ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♥ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 8♠ 8♥ 8♦ 8♦ 8♣ 9♥ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♦ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♥ J♦ J♣ J♣ Q♠ Q♠ Q♥ Q♦ Q♦ Q♣ K♠ K♠ K♥ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["3♥ 5♥ 7♣ 8♠ 8♣","A♥ 2♠ 2♦ 3♦ 8♥","6♦ 9♠ 9♠ Q♣ joker","A♦ 5♠ 10♥ J♦ Q♥"],"gifts":[null,null,"9♠","10♥"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":2,"turn":null,"events":[["dealt",2,5]],"winning_team":null}',3,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,1,21,'{"wins": [0, 1], "draws": 0}',NULL,0.0,0);
INSERT INTO "matches" VALUES(23,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,6,0,'channel',2,NULL,1000000000000000002,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♠ A♥ A♥ A♦ A♦ A♣ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♥ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♦ 4♦ 4♣ 5♠ 5♠ 5♥ 5♦ 5♦ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♦ 9♦ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♦ J♣ J♣ Q♠ Q♥ Q♥ Q♦ Q♦ Q♣ K♠ K♠ K♥ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["A♣ 4♥ 5♥ 8♥ joker","2♠ 3♦ 9♠ 9♥ 9♥","2♠ 4♣ 5♣ 9♣ J♦","6♥ 6♣ J♥ Q♠ Q♣"],"gifts":[null,null,null,"Q♣"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":2,"turn":null,"events":[["dealt",2,5]],"winning_team":null}',2,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(24,'tokken','{"seats": 3, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": true, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,15,0,'channel',2,NULL,1000000000000000000,'{"position":[-1,-1,50,51,35,-1,54,55,57,29,58,59],"stock":"","hands":["A♥ 5♥ 8♠ 9♠","A♦ 2♠ 7♦ 10♥","A♠ 6♠ Q♠"],"gifts":[null,null,null],"discarded":["","",""],"discarded_before":["2♦ 5♠ J♥ Q♥","","9♦"],"captures":[0,0,0],"captured":[0,0,0],"buried":"","played":"3♥ 6♦ 7♥ 9♥ J♠ 3♦ 4♥ 6♥ 8♥ Q♦ K♥ 4♦ 5♦ 10♠ 10♦ K♠ K♦ 2♦ 5♠ J♥ Q♥ 8♦ 4♠ 2♥ J♦ 7♠ 9♦ 3♠","deals":3,"dealer":1,"turn":0,"events":[["played",2,"5♦","5",[[8,28,57,[]]]],["discarded",2,"10♠","10♦"],["dealt",0,4],["played",1,"K♠","K",[[4,-1,16,[]]]],["played",2,"K♦","K",[[9,-1,32,[]]]],["discarded",0,"2♦","5♠","J♥","Q♥"],["played",1,"8♦","8",[[4,16,24,[]]]],["played",2,"4♠","4",[[9,32,28,[]]]],["played",1,"2♥","2",[[4,24,26,[]]]],["played",2,"J♦","J",[[4,26,28,[]],[9,28,26,[]]]],["played",1,"7♠","7",[[4,28,35,[]]]],["discarded",2,"9♦"],["dealt",1,4],["played",2,"3♠","3",[[9,26,29,[]]]]],"winning_team":null}',14,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(25,'tokken','{"seats": 2, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": true, "preset": "tock", "board": "tock", "deal": "suit_each", "ace_eleven": true, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": true, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": true, "jack_frees_own": true, "laps": true, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,16,0,'channel',2,NULL,1000000000000000001,'{"position":[30,-1,74,75,63,60,78,79],"stock":"","hands":["5♥ 7♥ J♠ J♥","4♥ 6♥ 9♥"],"gifts":[null,null],"discarded":["",""],"discarded_before":["",""],"captures":[0,0],"captured":[0,0],"buried":"2♠ 2♥ 5♠ 8♠ 8♥","played":"A♥ 4♠ Q♠ 10♠ 6♠ K♥ A♠ Q♥ K♠ 9♠ 10♥ 3♥ 7♠ 3♠","deals":3,"dealer":0,"turn":0,"events":[["played",1,"Q♠","Q",[[4,32,44,[]]]],["played",1,"10♠","10",[[4,44,54,[]]]],["played",1,"6♠","6",[[4,54,60,[]]]],["dealt",0,4],["played",1,"K♥","K",[[5,-1,-3,[]]]],["played",0,"A♠","A",[[0,-1,-2,[]]]],["played",1,"Q♥","Q",[[5,-3,48,[]]]],["played",0,"K♠","K",[[0,-2,13,[]]]],["played",1,"9♠","9",[[5,48,57,[]]]],["played",0,"10♥","10",[[0,13,23,[]]]],["played",1,"3♥","3",[[4,60,63,[]]]],["played",0,"7♠","7",[[0,23,30,[]]]],["dealt",0,4],["played",1,"3♠","3",[[5,57,60,[]]]]],"winning_team":null}',17,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(26,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "dog", "board": "dog", "deal": "countdown", "ace_eleven": true, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": true, "seven_two_pawns": false, "four_both_ways": true, "five_moves_any": false, "jack_frees_own": false, "laps": true, "no_exchange": false, "open_discards": false, "lead_rotates": true}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,24,0,'channel',2,NULL,1000000000000000000,'{"position":[64,-1,66,67,-1,-1,70,71,73,41,74,75,3,-1,78,79],"stock":"A♠ A♥ A♥ A♦ 2♥ 2♥ 2♣ 2♣ 3♠ 3♥ 3♦ 3♦ 4♠ 4♥ 4♦ 4♦ 4♣ 4♣ 5♠ 5♥ 5♦ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♥ 6♦ 6♣ 7♠ 7♠ 7♥ 8♠ 8♠ 8♦ 8♣ 9♠ 9♠ 9♦ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ J♠ J♥ J♦ J♣ Q♠ Q♠ Q♥ Q♣ K♠ K♠ K♥ K♥ K♦ K♦ K♣ joker joker joker","hands":["3♠ 8♥ 8♦ Q♦ joker","2♦ 6♣ 8♣ 9♥ J♣","A♣ 7♦ 8♥ J♠ J♥","A♠ 3♣ 7♥ 7♣ 9♥"],"gifts":[null,null,"J♠","3♣"],"discarded":["","","",""],"discarded_before":["J♦ Q♦ Q♣","3♣ 4♥ 9♦ 9♣ 10♣ Q♥","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"J♦ Q♦ Q♣ 3♣ 4♥ 9♦ 9♣ 10♣ Q♥","played":"K♣ A♦ A♣ joker 7♣ 4♠ 6♦ 2♠ 5♠ joker 2♠ 7♦ 5♥ 2♦ 3♥","deals":2,"dealer":1,"turn":null,"events":[["played",2,"joker","4",[[8,-4,28,[]]]],["played",3,"7♣","7",[[12,-5,55,[]]]],["played",0,"4♠","4",[[0,-2,60,[]]]],["played",2,"6♦","6",[[8,28,73,[]]]],["played",3,"2♠","2",[[12,55,57,[]]]],["played",0,"5♠","5",[[0,60,64,[]]]],["played",2,"joker","A",[[9,-1,-4,[]]]],["played",3,"2♠","2",[[12,57,59,[]]]],["discarded",0],["played",2,"7♦","7",[[9,-4,39,[]]]],["played",3,"5♥","5",[[12,59,0,[]]]],["played",2,"2♦","2",[[9,39,41,[]]]],["played",3,"3♥","3",[[12,0,3,[]]]],["dealt",1,5]],"winning_team":null}',23,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(27,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',8,NULL,NULL,1800000130.0,10,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":1,"code":"6524","guesses":["6524"],"over":true},{"maker":0,"code":"6524","guesses":["1111","2222","3333"],"over":true}],"resigned":null}',8,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(28,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',8,NULL,NULL,1800000130.0,10,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":"6524","guesses":["6524"],"over":true},{"maker":1,"code":"6524","guesses":["1111","2222","3333"],"over":true}],"resigned":null}',8,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(29,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',8,NULL,NULL,1800000130.0,3,0,'channel',2,NULL,1000000000000000004,'{"rounds":[{"maker":null,"code":"5252","guesses":["3463"],"over":false}],"resigned":null}',2,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(30,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','1:1:0',1,NULL,NULL,1800000130.0,15,0,'before-thread',2,NULL,NULL,'{"rounds":[{"maker":0,"code":"6364","guesses":["1421","3266","6243","2563","6662","2642","6414","6364"],"over":true},{"maker":1,"code":"2645","guesses":["3362","1433","6215","2645"],"over":true}],"resigned":null}',15,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(31,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','2:1:0',1,NULL,NULL,1800000130.0,15,0,'before-thread',2,NULL,NULL,'{"rounds":[{"maker":1,"code":"5451","guesses":["3516","2633","5441","5411","5451"],"over":true},{"maker":0,"code":"5434","guesses":["1515","4452","1424","5464","5444","5443","5434"],"over":true}],"resigned":null}',15,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(32,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live','normal','tournament','3:1:0',1,NULL,NULL,1800000130.0,2,0,'before-thread',2,NULL,NULL,'{"position":[0,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♣ 2♠ 2♦ 2♣ 3♥ 3♣ 4♠ 4♥ 4♦ 4♣ 5♥ 5♣ 6♠ 6♥ 6♦ 7♠ 8♥ 8♦ 8♣ 9♦ 10♦ 10♣ J♥ J♦ J♣ Q♠ Q♥ Q♦ Q♣ K♠ K♥ K♦","hands":["3♠ 5♦ J♠ K♣","A♠ A♥ 6♣ 9♠ 9♣","2♥ 3♦ 7♦ 7♣ 8♠",""],"gifts":[null,null,null,null],"discarded":["","","","5♠ 7♥ 9♥ 10♠ 10♥"],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"5♠ 7♥ 9♥ 10♠ 10♥ A♦","deals":1,"dealer":2,"turn":1,"events":[["dealt",2,5],["discarded",3,"5♠","7♥","9♥","10♠","10♥"],["played",0,"A♦","A",[[0,-1,0,[]]]]],"winning_team":null}',2,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(33,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','relaxed','easy','ordinary','',5,NULL,NULL,1800000130.0,83,0,'channel',2,NULL,1000000000000000000,'{"position":[0,-1,66,67,27,-1,70,71,-1,73,74,75,14,10,78,79],"stock":"A♠ A♥ A♦ A♦ A♣ 2♥ 2♦ 2♦ 2♣ 3♠ 3♠ 3♥ 3♥ 4♠ 4♥ 4♦ 4♣ 4♣ 5♠ 5♥ 5♦ 5♣ 6♠ 6♥ 6♦ 6♦ 6♣ 7♥ 7♦ 7♦ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♣ 9♥ 9♥ 9♦ 9♣ 10♠ 10♥ 10♦ 10♣ J♠ J♦ Q♠ Q♦ Q♦ Q♣ K♦ K♣ K♣ joker joker","hands":["3♦ 3♣ 10♦","2♠ 4♥ 5♥ 7♥","A♥ 6♥ 6♣ 8♣","7♠ 9♣ K♠ K♦"],"gifts":["6♣","9♣","3♦","4♥"],"discarded":["","","",""],"discarded_before":["7♠ Q♥ Q♥","","3♦ Q♣",""],"captures":[0,0,1,2],"captured":[1,0,1,1],"buried":"4♠ 7♣ 9♦ 10♠ 3♣ 4♦ 9♠ 7♠ Q♥ Q♥ 3♦ Q♣","played":"J♦ J♠ 5♠ A♣ joker A♠ 6♠ J♣ K♥ 2♥ 5♣ Q♠ 2♣ J♥ J♣ K♥ 8♦ K♠ J♥ 5♦ 9♠ 10♣ 2♠ 10♥ joker","deals":6,"dealer":3,"turn":1,"events":[["played",1,"J♣","J",[[8,5,45,[]],[13,45,5,[]]]],["played",2,"K♥","K",[[8,45,58,[]]]],["played",3,"8♦","8",[[12,2,10,[]]]],["discarded",0],["played",1,"K♠","K",[[4,-1,16,[]]]],["played",2,"J♥","J",[[8,58,10,[]],[12,10,58,[]]]],["played",3,"5♦","5",[[13,5,10,[[8,10]]]]],["played",1,"9♠","9",[[4,16,25,[]]]],["discarded",2],["played",3,"10♣","10",[[12,58,4,[]]]],["played",1,"2♠","2",[[4,25,27,[]]]],["played",3,"10♥","10",[[12,4,14,[]]]],["dealt",3,4],["played",0,"joker","A",[[0,-1,0,[]]]]],"winning_team":null}',85,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(34,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','relaxed','easy','ordinary','',5,NULL,NULL,1800000130.0,4,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,1);
INSERT INTO "matches" VALUES(35,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',8,NULL,NULL,1800000130.0,10,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":"6524","guesses":["1111","2222","3333"],"over":true},{"maker":1,"code":"6524","guesses":["6524"],"over":true}],"resigned":null}',8,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(100000000000000000,1,'Player0');
INSERT INTO "members" VALUES(100000000000000001,1,'Player1');
INSERT INTO "members" VALUES(100000000000000002,1,'Player2');
INSERT INTO "members" VALUES(1000000000000000000,1,'Ann');
INSERT INTO "members" VALUES(1000000000000000000,6,'Ann');
INSERT INTO "members" VALUES(1000000000000000000,8,'Ann');
INSERT INTO "members" VALUES(1000000000000000001,1,'Bob');
INSERT INTO "members" VALUES(1000000000000000001,8,'Bob');
INSERT INTO "members" VALUES(1000000000000000003,1,'Dee');
INSERT INTO "members" VALUES(1000000000000000004,1,'Ève');
INSERT INTO "members" VALUES(1000000000000000004,8,'Ève');
CREATE TABLE messages (
    match_id      INTEGER REFERENCES matches ON DELETE CASCADE,  -- one of these three is set
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    guild_id      INTEGER REFERENCES daily_posts ON DELETE CASCADE,
    kind          TEXT NOT NULL,
    user_id       INTEGER NOT NULL DEFAULT 0,  -- 0 for a message to everyone
    channel_id    INTEGER NOT NULL,
    message_id    INTEGER NOT NULL DEFAULT 0,
    posted_at     REAL NOT NULL DEFAULT 0,
    edition       INTEGER NOT NULL DEFAULT 0,  -- the call, round or day that was last dealt with
    digest        TEXT NOT NULL DEFAULT '',    -- of its page, or '' if that is not known
    gist          TEXT NOT NULL DEFAULT '',    -- what matters most of that page
    sending_since REAL                         -- since when it may have arrived unconfirmed
);
INSERT INTO "messages" VALUES(28,NULL,NULL,'result',0,2,11,0.0,1,'','',NULL);
INSERT INTO "messages" VALUES(NULL,1,NULL,'podium',0,2,12,0.0,0,'0000000000000000','',NULL);
INSERT INTO "messages" VALUES(NULL,NULL,8,'daily-post',0,2,0,0.0,0,'','',1.0);
CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    seat     INTEGER,                          -- NULL for chance
    action   TEXT NOT NULL, made_by TEXT,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(1,1,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(1,2,1,'guess 6524',NULL);
INSERT INTO "moves" VALUES(1,3,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(1,4,0,'guess 1111',NULL);
INSERT INTO "moves" VALUES(1,5,0,'guess 2222',NULL);
INSERT INTO "moves" VALUES(1,6,0,'guess 3333',NULL);
INSERT INTO "moves" VALUES(1,7,0,'give-up',NULL);
INSERT INTO "moves" VALUES(2,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(3,0,NULL,'hide 3341',NULL);
INSERT INTO "moves" VALUES(3,1,0,'guess 2152',NULL);
INSERT INTO "moves" VALUES(3,2,0,'guess 6535',NULL);
INSERT INTO "moves" VALUES(3,3,0,'guess 3411',NULL);
INSERT INTO "moves" VALUES(3,4,0,'guess 1311',NULL);
INSERT INTO "moves" VALUES(3,5,0,'guess 1216',NULL);
INSERT INTO "moves" VALUES(3,6,0,'guess 3341',NULL);
INSERT INTO "moves" VALUES(4,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(4,1,1,'hide 1253',NULL);
INSERT INTO "moves" VALUES(4,2,0,'guess 1224',NULL);
INSERT INTO "moves" VALUES(4,3,0,'guess 1125',NULL);
INSERT INTO "moves" VALUES(4,4,0,'guess 1211',NULL);
INSERT INTO "moves" VALUES(4,5,0,'guess 1253',NULL);
INSERT INTO "moves" VALUES(4,6,0,'hide 5111',NULL);
INSERT INTO "moves" VALUES(4,7,1,'guess 1246',NULL);
INSERT INTO "moves" VALUES(4,8,1,'guess 6335',NULL);
INSERT INTO "moves" VALUES(4,9,1,'guess 4661',NULL);
INSERT INTO "moves" VALUES(4,10,1,'guess 4554',NULL);
INSERT INTO "moves" VALUES(4,11,1,'guess 5121',NULL);
INSERT INTO "moves" VALUES(4,12,1,'guess 5111',NULL);
INSERT INTO "moves" VALUES(5,0,NULL,'deal 1 5♣ 7♥ 7♣ J♠ Q♣/A♦ 5♦ 6♥ Q♦ joker/5♦ 8♦ 10♥ J♦ Q♥/2♣ 4♠ 4♣ 8♣ 9♠',NULL);
INSERT INTO "moves" VALUES(5,1,2,'give 5♦',NULL);
INSERT INTO "moves" VALUES(5,2,3,'give 8♣',NULL);
INSERT INTO "moves" VALUES(5,3,0,'give 7♣',NULL);
INSERT INTO "moves" VALUES(5,4,1,'give 5♦',NULL);
INSERT INTO "moves" VALUES(5,5,1,'play joker A 4>16',NULL);
INSERT INTO "moves" VALUES(5,6,1,'play Q♦ Q 4>28',NULL);
INSERT INTO "moves" VALUES(5,7,1,'play A♦ A 5>16',NULL);
INSERT INTO "moves" VALUES(5,8,1,'play 6♥ 6 4>34',NULL);
INSERT INTO "moves" VALUES(5,9,1,'play 8♣ 8 5>24',NULL);
INSERT INTO "moves" VALUES(5,10,NULL,'deal 1 8♥ J♣ Q♠ K♣/4♦ 7♣ 10♣ J♣/3♥ 9♥ 9♣ K♠/A♠ 2♠ 6♠ J♠',NULL);
INSERT INTO "moves" VALUES(5,11,2,'give 9♥',NULL);
INSERT INTO "moves" VALUES(5,12,3,'give J♠',NULL);
INSERT INTO "moves" VALUES(5,13,0,'give J♣',NULL);
INSERT INTO "moves" VALUES(5,14,1,'give J♣',NULL);
INSERT INTO "moves" VALUES(5,15,2,'play K♠ K 8>32',NULL);
INSERT INTO "moves" VALUES(5,16,3,'play A♠ A 12>48',NULL);
INSERT INTO "moves" VALUES(5,17,0,'play K♣ K 0>0',NULL);
INSERT INTO "moves" VALUES(5,18,1,'play J♠ J 5>48 12>24',NULL);
INSERT INTO "moves" VALUES(5,19,2,'play 9♣ 9 8>41',NULL);
INSERT INTO "moves" VALUES(5,20,3,'play 2♠ 2 12>26',NULL);
INSERT INTO "moves" VALUES(5,21,0,'play 9♥ 9 0>9',NULL);
INSERT INTO "moves" VALUES(5,22,1,'play 7♣ 7 4>41',NULL);
INSERT INTO "moves" VALUES(5,23,2,'play J♣ J 5>26 12>48',NULL);
INSERT INTO "moves" VALUES(5,24,3,'play 6♠ 6 12>54',NULL);
INSERT INTO "moves" VALUES(5,25,0,'play 8♥ 8 0>17',NULL);
INSERT INTO "moves" VALUES(5,26,1,'play 10♣ 10 5>36',NULL);
INSERT INTO "moves" VALUES(5,27,3,'play J♣ J 5>54 12>36',NULL);
INSERT INTO "moves" VALUES(5,28,0,'play Q♠ Q 0>29',NULL);
INSERT INTO "moves" VALUES(5,29,1,'play 4♦ 4 4>37',NULL);
INSERT INTO "moves" VALUES(5,30,NULL,'deal 1 5♥ 10♠ 10♣ J♥/A♥ 3♣ 6♣ 9♠/A♣ 5♣ 6♦ 10♦/3♥ 4♥ 8♦ joker',NULL);
INSERT INTO "moves" VALUES(5,31,2,'give 10♦',NULL);
INSERT INTO "moves" VALUES(5,32,3,'give 3♥',NULL);
INSERT INTO "moves" VALUES(5,33,0,'give 5♥',NULL);
INSERT INTO "moves" VALUES(5,34,1,'give 6♣',NULL);
INSERT INTO "moves" VALUES(5,35,2,'play A♣ A 8>32',NULL);
INSERT INTO "moves" VALUES(5,36,3,'play 8♦ 8 12>44',NULL);
INSERT INTO "moves" VALUES(5,37,0,'play 10♠ 10 0>39',NULL);
INSERT INTO "moves" VALUES(5,38,1,'play 9♠ 9 5>63',NULL);
INSERT INTO "moves" VALUES(5,39,2,'play 5♥ 5 8>37',NULL);
INSERT INTO "moves" VALUES(5,40,3,'play joker 2 12>77',NULL);
INSERT INTO "moves" VALUES(5,41,0,'play J♥ J 5>37 8>63',NULL);
INSERT INTO "moves" VALUES(5,42,1,'play 3♣ 3 5>40',NULL);
INSERT INTO "moves" VALUES(5,43,2,'play 6♦ 6 8>5',NULL);
INSERT INTO "moves" VALUES(5,44,0,'play 10♣ 10 0>49',NULL);
INSERT INTO "moves" VALUES(5,45,1,'play A♥ A 4>16',NULL);
INSERT INTO "moves" VALUES(5,46,2,'play 5♣ 5 8>10',NULL);
INSERT INTO "moves" VALUES(5,47,0,'play 10♦ 10 0>59',NULL);
INSERT INTO "moves" VALUES(5,48,1,'play 3♥ 3 4>19',NULL);
INSERT INTO "moves" VALUES(5,49,NULL,'deal 2 2♦ 3♦ 6♦ 7♣ 10♠/4♠ 4♥ J♣ K♦ joker/3♠ 5♥ 6♠ 7♠ 9♦/6♥ 8♣ 9♣ J♣ K♣',NULL);
INSERT INTO "moves" VALUES(5,50,2,'give 5♥',NULL);
INSERT INTO "moves" VALUES(5,51,3,'give 6♥',NULL);
INSERT INTO "moves" VALUES(5,52,0,'give 3♦',NULL);
INSERT INTO "moves" VALUES(5,53,1,'give 4♠',NULL);
INSERT INTO "moves" VALUES(5,54,3,'play J♣ J 0>19 4>59',NULL);
INSERT INTO "moves" VALUES(5,55,0,'play 10♠ 10 0>29',NULL);
INSERT INTO "moves" VALUES(5,56,1,'play J♣ J 5>10 8>40',NULL);
INSERT INTO "moves" VALUES(5,57,2,'play 9♦ 9 8>49',NULL);
INSERT INTO "moves" VALUES(5,58,3,'play K♣ K 13>48',NULL);
INSERT INTO "moves" VALUES(5,59,0,'play 5♥ 5 0>34',NULL);
INSERT INTO "moves" VALUES(5,60,1,'play 6♥ 6 4>1',NULL);
INSERT INTO "moves" VALUES(5,61,2,'play 7♠ 7 8>56',NULL);
INSERT INTO "moves" VALUES(5,62,3,'play 8♣ 8 13>56',NULL);
INSERT INTO "moves" VALUES(5,63,0,'play 7♣ 7 0>41',NULL);
INSERT INTO "moves" VALUES(5,64,1,'play K♦ K 4>69',NULL);
INSERT INTO "moves" VALUES(5,65,3,'play 9♣ 9 13>1',NULL);
INSERT INTO "moves" VALUES(5,66,0,'play 2♦ 2 0>43',NULL);
INSERT INTO "moves" VALUES(5,67,1,'play joker J 0>1 13>43',NULL);
INSERT INTO "moves" VALUES(5,68,3,'play 4♠ 4 13>39',NULL);
INSERT INTO "moves" VALUES(5,69,0,'play 6♦ 6 0>7',NULL);
INSERT INTO "moves" VALUES(5,70,1,'play 4♥ 4 5>6','auto-play');
INSERT INTO "moves" VALUES(5,71,NULL,'deal 2 A♥ 2♦ 9♥ J♦/A♠ 4♣ 5♣ 8♥/10♦ J♦ Q♦ K♦/A♦ 6♣ 7♥ 9♣',NULL);
INSERT INTO "moves" VALUES(5,72,2,'give 10♦',NULL);
INSERT INTO "moves" VALUES(5,73,3,'give 9♣',NULL);
INSERT INTO "moves" VALUES(5,74,0,'give J♦',NULL);
INSERT INTO "moves" VALUES(5,75,1,'give 5♣',NULL);
INSERT INTO "moves" VALUES(5,76,3,'play 7♥ 7 13>76 5>7',NULL);
INSERT INTO "moves" VALUES(5,77,0,'play A♥ A 0>0',NULL);
INSERT INTO "moves" VALUES(5,78,1,'play A♠ A 5>8',NULL);
INSERT INTO "moves" VALUES(5,79,2,'play J♦ J 0>8 5>0',NULL);
INSERT INTO "moves" VALUES(5,80,3,'play 5♣ 5 5>5',NULL);
INSERT INTO "moves" VALUES(5,81,0,'play 10♦ 10 0>18',NULL);
INSERT INTO "moves" VALUES(5,82,1,'play 8♥ 8 5>68',NULL);
INSERT INTO "moves" VALUES(8,0,NULL,'hide 3266',NULL);
INSERT INTO "moves" VALUES(8,1,0,'guess 4211',NULL);
INSERT INTO "moves" VALUES(8,2,0,'guess 3253',NULL);
INSERT INTO "moves" VALUES(9,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(9,1,0,'hide 3264',NULL);
INSERT INTO "moves" VALUES(9,2,1,'guess 3141',NULL);
INSERT INTO "moves" VALUES(9,3,1,'guess 1126',NULL);
INSERT INTO "moves" VALUES(10,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(10,1,0,'hide 4540',NULL);
INSERT INTO "moves" VALUES(11,0,NULL,'deal 0 5♥ 6♠ 8♦ 9♠ J♠/A♠ 3♥ 5♣ 9♣ J♦/2♠ 2♦ 2♦ 3♣ 5♦/9♠ J♣ Q♠ Q♦ K♠/6♠ 6♦ 10♦ Q♣ joker/A♥ 3♥ 8♣ K♥ K♣',NULL);
INSERT INTO "moves" VALUES(11,1,2,'give 3♣',NULL);
INSERT INTO "moves" VALUES(11,2,3,'give J♣',NULL);
INSERT INTO "moves" VALUES(11,3,4,'give 6♠',NULL);
INSERT INTO "moves" VALUES(11,4,5,'give 3♥',NULL);
INSERT INTO "moves" VALUES(11,5,0,'give 5♥','stand-in');
INSERT INTO "moves" VALUES(11,6,1,'give 3♥','stand-in');
INSERT INTO "moves" VALUES(12,0,NULL,'deal 1 3♦ 3♣ 4♣ 9♦ J♣/A♣ 5♠ 5♣ 8♠ 8♠/7♣ 8♥ Q♥ K♥ K♣/A♠ 2♠ 9♦ 9♣ J♦',NULL);
INSERT INTO "moves" VALUES(12,1,3,'give J♦',NULL);
INSERT INTO "moves" VALUES(12,2,0,'give 4♣',NULL);
INSERT INTO "moves" VALUES(12,3,1,'give 8♠',NULL);
INSERT INTO "moves" VALUES(12,4,2,'give 7♣',NULL);
INSERT INTO "moves" VALUES(12,5,2,'play K♣ K 8>32',NULL);
INSERT INTO "moves" VALUES(12,6,3,'play A♠ A 12>48',NULL);
INSERT INTO "moves" VALUES(12,7,0,'play J♣ J 8>48 12>32',NULL);
INSERT INTO "moves" VALUES(12,8,1,'play A♣ A 4>16',NULL);
INSERT INTO "moves" VALUES(12,9,2,'play K♥ K 9>32',NULL);
INSERT INTO "moves" VALUES(12,10,1,'play 8♠ 8 4>24',NULL);
INSERT INTO "moves" VALUES(12,11,2,'play 4♣ 4 9>28',NULL);
INSERT INTO "moves" VALUES(12,12,1,'play J♦ J 4>28 9>24',NULL);
INSERT INTO "moves" VALUES(12,13,2,'play Q♥ Q 8>60',NULL);
INSERT INTO "moves" VALUES(12,14,1,'play 5♣ 5 4>33','auto-play');
INSERT INTO "moves" VALUES(12,15,2,'play 8♥ 8 8>4',NULL);
INSERT INTO "moves" VALUES(12,16,1,'play 5♠ 5 4>38','auto-play');
INSERT INTO "moves" VALUES(12,17,NULL,'deal 1 4♠ J♠ Q♠ Q♣/2♠ 2♦ 6♠ Q♥/3♥ 8♦ 9♥ 10♣/4♥ 5♥ Q♣ joker',NULL);
INSERT INTO "moves" VALUES(12,18,3,'give 5♥',NULL);
INSERT INTO "moves" VALUES(12,19,0,'give Q♣',NULL);
INSERT INTO "moves" VALUES(12,20,1,'give 2♦',NULL);
INSERT INTO "moves" VALUES(12,21,2,'give 3♥',NULL);
INSERT INTO "moves" VALUES(12,22,2,'play Q♣ Q 8>16',NULL);
INSERT INTO "moves" VALUES(12,23,3,'play joker J 4>24 9>38',NULL);
INSERT INTO "moves" VALUES(12,24,0,'play J♠ J 4>38 9>24',NULL);
INSERT INTO "moves" VALUES(12,25,1,'play Q♥ Q 4>50',NULL);
INSERT INTO "moves" VALUES(12,26,2,'play 9♥ 9 8>25',NULL);
INSERT INTO "moves" VALUES(12,27,1,'play 6♠ 6 4>56',NULL);
INSERT INTO "moves" VALUES(12,28,1,'play 5♥ 5 4>61',NULL);
INSERT INTO "moves" VALUES(12,29,1,'play 2♠ 2 4>63','auto-play');
INSERT INTO "moves" VALUES(12,30,NULL,'deal 1 3♠ 6♣ K♦ joker/4♦ 10♠ 10♦ J♥/A♠ A♥ 2♣ 4♠/A♦ 3♥ 5♦ 7♠',NULL);
INSERT INTO "moves" VALUES(12,31,3,'give 7♠',NULL);
INSERT INTO "moves" VALUES(12,32,2,'give A♠',NULL);
INSERT INTO "moves" VALUES(12,33,0,'give 6♣','stand-in');
INSERT INTO "moves" VALUES(12,34,1,'give 10♠','stand-in');
INSERT INTO "moves" VALUES(13,0,NULL,'hide 4455',NULL);
INSERT INTO "moves" VALUES(13,1,0,'guess 1111',NULL);
INSERT INTO "moves" VALUES(13,2,0,'guess 2222',NULL);
INSERT INTO "moves" VALUES(13,3,0,'guess 4455',NULL);
INSERT INTO "moves" VALUES(14,0,NULL,'hide 2646',NULL);
INSERT INTO "moves" VALUES(15,0,NULL,'hide 3516',NULL);
INSERT INTO "moves" VALUES(16,0,NULL,'hide 2116',NULL);
INSERT INTO "moves" VALUES(18,0,NULL,'deal 0 2♣ 5♣ 9♠ 9♦ Q♦/5♦ 6♣ 7♣ 10♠ J♥/3♠ 6♦ 10♠ J♣ Q♣/A♠ 2♠ 9♥ K♠ K♣',NULL);
INSERT INTO "moves" VALUES(18,1,0,'give 9♠',NULL);
INSERT INTO "moves" VALUES(18,2,1,'give 6♣',NULL);
INSERT INTO "moves" VALUES(18,3,2,'give 6♦',NULL);
INSERT INTO "moves" VALUES(18,4,3,'give 9♥',NULL);
INSERT INTO "moves" VALUES(18,5,3,'play K♠ K 12>48',NULL);
INSERT INTO "moves" VALUES(18,6,3,'play 6♣ 6 12>54',NULL);
INSERT INTO "moves" VALUES(18,7,3,'play A♠ A 13>48',NULL);
INSERT INTO "moves" VALUES(18,8,3,'play 2♠ 2 13>50',NULL);
INSERT INTO "moves" VALUES(18,9,3,'play K♣ K 12>3',NULL);
INSERT INTO "moves" VALUES(18,10,NULL,'deal 0 7♣ 9♦ 10♣ J♠/A♠ 4♦ 8♦ K♥/6♣ 9♣ joker joker/4♠ 8♥ J♠ Q♦',NULL);
INSERT INTO "moves" VALUES(18,11,1,'give 8♦',NULL);
INSERT INTO "moves" VALUES(18,12,2,'give 9♣',NULL);
INSERT INTO "moves" VALUES(18,13,3,'give 4♠',NULL);
INSERT INTO "moves" VALUES(20,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(21,0,NULL,'deal 3 2♠ 5♦ Q♦ Q♣ K♦/3♥ 4♣ 5♥ J♠ joker/A♥ 3♣ 10♦ J♠ K♥/A♠ 7♥ 7♦ J♥ K♥',NULL);
INSERT INTO "moves" VALUES(21,1,2,'give 10♦',NULL);
INSERT INTO "moves" VALUES(21,2,3,'give J♥',NULL);
INSERT INTO "moves" VALUES(22,0,NULL,'deal 2 3♥ 5♥ 7♣ 8♠ 8♣/A♥ 2♠ 2♦ 3♦ 8♥/6♦ 9♠ 9♠ Q♣ joker/A♦ 5♠ 10♥ J♦ Q♥',NULL);
INSERT INTO "moves" VALUES(22,1,2,'give 9♠',NULL);
INSERT INTO "moves" VALUES(22,2,3,'give 10♥',NULL);
INSERT INTO "moves" VALUES(23,0,NULL,'deal 2 A♣ 4♥ 5♥ 8♥ joker/2♠ 3♦ 9♠ 9♥ 9♥/2♠ 4♣ 5♣ 9♣ J♦/6♥ 6♣ J♥ Q♠ Q♣',NULL);
INSERT INTO "moves" VALUES(23,1,3,'give Q♣',NULL);
INSERT INTO "moves" VALUES(24,0,NULL,'deal 2 3♥ 6♦ 7♥ 9♥ J♠/3♦ 4♥ 6♥ 8♥ Q♦/4♦ 5♦ 10♠ 10♦ K♥',NULL);
INSERT INTO "moves" VALUES(24,1,2,'play K♥ K 8>32',NULL);
INSERT INTO "moves" VALUES(24,2,2,'play 4♦ 4 8>28',NULL);
INSERT INTO "moves" VALUES(24,3,2,'play 5♦ 5 8>57',NULL);
INSERT INTO "moves" VALUES(24,4,NULL,'deal 0 2♦ 5♠ J♥ Q♥/2♥ 7♠ 8♦ K♠/4♠ 9♦ J♦ K♦',NULL);
INSERT INTO "moves" VALUES(24,5,1,'play K♠ K 4>16','auto-play');
INSERT INTO "moves" VALUES(24,6,2,'play K♦ K 9>32',NULL);
INSERT INTO "moves" VALUES(24,7,1,'play 8♦ 8 4>24',NULL);
INSERT INTO "moves" VALUES(24,8,2,'play 4♠ 4 9>28',NULL);
INSERT INTO "moves" VALUES(24,9,1,'play 2♥ 2 4>26',NULL);
INSERT INTO "moves" VALUES(24,10,2,'play J♦ J 4>28 9>26',NULL);
INSERT INTO "moves" VALUES(24,11,1,'play 7♠ 7 4>35','auto-play');
INSERT INTO "moves" VALUES(24,12,NULL,'deal 1 A♥ 5♥ 8♠ 9♠/A♦ 2♠ 7♦ 10♥/A♠ 3♠ 6♠ Q♠',NULL);
INSERT INTO "moves" VALUES(24,13,2,'play 3♠ 3 9>29',NULL);
INSERT INTO "moves" VALUES(25,0,NULL,'deal 0 2♠ 2♥ 5♠ 8♠ 8♥/A♥ 4♠ 6♠ 10♠ Q♠',NULL);
INSERT INTO "moves" VALUES(25,1,1,'play A♥ A 4>-3',NULL);
INSERT INTO "moves" VALUES(25,2,1,'play 4♠ 4 4>32',NULL);
INSERT INTO "moves" VALUES(25,3,1,'play Q♠ Q 4>44',NULL);
INSERT INTO "moves" VALUES(25,4,1,'play 10♠ 10 4>54',NULL);
INSERT INTO "moves" VALUES(25,5,1,'play 6♠ 6 4>60',NULL);
INSERT INTO "moves" VALUES(25,6,NULL,'deal 0 A♠ 7♠ 10♥ K♠/3♥ 9♠ Q♥ K♥',NULL);
INSERT INTO "moves" VALUES(25,7,1,'play K♥ K 5>-3',NULL);
INSERT INTO "moves" VALUES(25,8,0,'play A♠ A 0>-2',NULL);
INSERT INTO "moves" VALUES(25,9,1,'play Q♥ Q 5>48',NULL);
INSERT INTO "moves" VALUES(25,10,0,'play K♠ K 0>13',NULL);
INSERT INTO "moves" VALUES(25,11,1,'play 9♠ 9 5>57',NULL);
INSERT INTO "moves" VALUES(25,12,0,'play 10♥ 10 0>23',NULL);
INSERT INTO "moves" VALUES(25,13,1,'play 3♥ 3 4>63',NULL);
INSERT INTO "moves" VALUES(25,14,0,'play 7♠ 7 0>30','auto-play');
INSERT INTO "moves" VALUES(25,15,NULL,'deal 0 5♥ 7♥ J♠ J♥/3♠ 4♥ 6♥ 9♥',NULL);
INSERT INTO "moves" VALUES(25,16,1,'play 3♠ 3 5>60',NULL);
INSERT INTO "moves" VALUES(26,0,NULL,'deal 0 A♣ 4♠ 5♠ 6♦ J♦ Q♣/2♠ 3♣ 4♥ 9♣ 10♣ Q♥/2♦ 7♦ Q♦ K♣ joker joker/A♦ 2♠ 3♥ 5♥ 7♣ 9♦',NULL);
INSERT INTO "moves" VALUES(26,1,2,'give Q♦',NULL);
INSERT INTO "moves" VALUES(26,2,3,'give 9♦',NULL);
INSERT INTO "moves" VALUES(26,3,0,'give 6♦',NULL);
INSERT INTO "moves" VALUES(26,4,1,'give 2♠',NULL);
INSERT INTO "moves" VALUES(26,5,2,'play K♣ K 8>-4',NULL);
INSERT INTO "moves" VALUES(26,6,3,'play A♦ A 12>-5',NULL);
INSERT INTO "moves" VALUES(26,7,0,'play A♣ A 0>-2',NULL);
INSERT INTO "moves" VALUES(26,8,2,'play joker 4 8>28',NULL);
INSERT INTO "moves" VALUES(26,9,3,'play 7♣ 7 12>55',NULL);
INSERT INTO "moves" VALUES(26,10,0,'play 4♠ 4 0>60',NULL);
INSERT INTO "moves" VALUES(26,11,2,'play 6♦ 6 8>73',NULL);
INSERT INTO "moves" VALUES(26,12,3,'play 2♠ 2 12>57',NULL);
INSERT INTO "moves" VALUES(26,13,0,'play 5♠ 5 0>64',NULL);
INSERT INTO "moves" VALUES(26,14,2,'play joker A 9>-4',NULL);
INSERT INTO "moves" VALUES(26,15,3,'play 2♠ 2 12>59',NULL);
INSERT INTO "moves" VALUES(26,16,2,'play 7♦ 7 9>39',NULL);
INSERT INTO "moves" VALUES(26,17,3,'play 5♥ 5 12>0',NULL);
INSERT INTO "moves" VALUES(26,18,2,'play 2♦ 2 9>41',NULL);
INSERT INTO "moves" VALUES(26,19,3,'play 3♥ 3 12>3',NULL);
INSERT INTO "moves" VALUES(26,20,NULL,'deal 1 3♠ 8♥ 8♦ Q♦ joker/2♦ 6♣ 8♣ 9♥ J♣/A♣ 7♦ 8♥ J♠ J♥/A♠ 3♣ 7♥ 7♣ 9♥',NULL);
INSERT INTO "moves" VALUES(26,21,2,'give J♠',NULL);
INSERT INTO "moves" VALUES(26,22,3,'give 3♣',NULL);
INSERT INTO "moves" VALUES(27,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(27,1,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(27,2,0,'guess 6524',NULL);
INSERT INTO "moves" VALUES(27,3,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(27,4,1,'guess 1111',NULL);
INSERT INTO "moves" VALUES(27,5,1,'guess 2222',NULL);
INSERT INTO "moves" VALUES(27,6,1,'guess 3333',NULL);
INSERT INTO "moves" VALUES(27,7,1,'give-up',NULL);
INSERT INTO "moves" VALUES(28,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(28,1,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(28,2,1,'guess 6524',NULL);
INSERT INTO "moves" VALUES(28,3,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(28,4,0,'guess 1111',NULL);
INSERT INTO "moves" VALUES(28,5,0,'guess 2222',NULL);
INSERT INTO "moves" VALUES(28,6,0,'guess 3333',NULL);
INSERT INTO "moves" VALUES(28,7,0,'give-up',NULL);
INSERT INTO "moves" VALUES(29,0,NULL,'hide 5252',NULL);
INSERT INTO "moves" VALUES(29,1,0,'guess 3463',NULL);
INSERT INTO "moves" VALUES(30,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(30,1,0,'hide 6364',NULL);
INSERT INTO "moves" VALUES(30,2,1,'guess 1421',NULL);
INSERT INTO "moves" VALUES(30,3,1,'guess 3266',NULL);
INSERT INTO "moves" VALUES(30,4,1,'guess 6243',NULL);
INSERT INTO "moves" VALUES(30,5,1,'guess 2563',NULL);
INSERT INTO "moves" VALUES(30,6,1,'guess 6662',NULL);
INSERT INTO "moves" VALUES(30,7,1,'guess 2642',NULL);
INSERT INTO "moves" VALUES(30,8,1,'guess 6414',NULL);
INSERT INTO "moves" VALUES(30,9,1,'guess 6364',NULL);
INSERT INTO "moves" VALUES(30,10,1,'hide 2645',NULL);
INSERT INTO "moves" VALUES(30,11,0,'guess 3362',NULL);
INSERT INTO "moves" VALUES(30,12,0,'guess 1433',NULL);
INSERT INTO "moves" VALUES(30,13,0,'guess 6215',NULL);
INSERT INTO "moves" VALUES(30,14,0,'guess 2645',NULL);
INSERT INTO "moves" VALUES(31,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(31,1,1,'hide 5451',NULL);
INSERT INTO "moves" VALUES(31,2,0,'guess 3516',NULL);
INSERT INTO "moves" VALUES(31,3,0,'guess 2633',NULL);
INSERT INTO "moves" VALUES(31,4,0,'guess 5441',NULL);
INSERT INTO "moves" VALUES(31,5,0,'guess 5411',NULL);
INSERT INTO "moves" VALUES(31,6,0,'guess 5451',NULL);
INSERT INTO "moves" VALUES(31,7,0,'hide 5434',NULL);
INSERT INTO "moves" VALUES(31,8,1,'guess 1515',NULL);
INSERT INTO "moves" VALUES(31,9,1,'guess 4452',NULL);
INSERT INTO "moves" VALUES(31,10,1,'guess 1424',NULL);
INSERT INTO "moves" VALUES(31,11,1,'guess 5464',NULL);
INSERT INTO "moves" VALUES(31,12,1,'guess 5444',NULL);
INSERT INTO "moves" VALUES(31,13,1,'guess 5443',NULL);
INSERT INTO "moves" VALUES(31,14,1,'guess 5434',NULL);
INSERT INTO "moves" VALUES(32,0,NULL,'deal 2 A♦ 3♠ 5♦ J♠ K♣/A♠ A♥ 6♣ 9♠ 9♣/2♥ 3♦ 7♦ 7♣ 8♠/5♠ 7♥ 9♥ 10♠ 10♥',NULL);
INSERT INTO "moves" VALUES(32,1,0,'play A♦ A 0>0',NULL);
INSERT INTO "moves" VALUES(33,0,NULL,'deal 2 A♥ 5♦ 6♣ 7♠ 8♦/3♠ 3♣ 6♦ 7♦ 8♥/3♥ 9♠ 10♥ K♣ joker/2♣ 5♠ 7♦ Q♣ K♦',NULL);
INSERT INTO "moves" VALUES(33,1,2,'give 10♥',NULL);
INSERT INTO "moves" VALUES(33,2,3,'give Q♣',NULL);
INSERT INTO "moves" VALUES(33,3,0,'give 6♣',NULL);
INSERT INTO "moves" VALUES(33,4,1,'give 7♦',NULL);
INSERT INTO "moves" VALUES(33,5,3,'play K♦ K 12>48',NULL);
INSERT INTO "moves" VALUES(33,6,0,'play A♥ A 0>0','auto-play');
INSERT INTO "moves" VALUES(33,7,2,'play joker J 0>48 12>0',NULL);
INSERT INTO "moves" VALUES(33,8,3,'play 7♦ 7 12>7',NULL);
INSERT INTO "moves" VALUES(33,9,0,'play 10♥ 10 0>58',NULL);
INSERT INTO "moves" VALUES(33,10,2,'play K♣ K 8>32',NULL);
INSERT INTO "moves" VALUES(33,11,3,'play 7♦ 7 12>14',NULL);
INSERT INTO "moves" VALUES(33,12,2,'play 3♥ 3 8>35',NULL);
INSERT INTO "moves" VALUES(33,13,3,'play 5♠ 5 12>19',NULL);
INSERT INTO "moves" VALUES(33,14,2,'play 6♣ 6 8>41',NULL);
INSERT INTO "moves" VALUES(33,15,3,'play 2♣ 2 12>21',NULL);
INSERT INTO "moves" VALUES(33,16,2,'play 9♠ 9 8>50',NULL);
INSERT INTO "moves" VALUES(33,17,NULL,'deal 2 5♠ 6♥ 8♣ joker/3♥ 4♥ 10♠ joker/6♠ 6♦ 10♦ K♥/A♣ 2♦ J♠ joker',NULL);
INSERT INTO "moves" VALUES(33,18,2,'give 6♠',NULL);
INSERT INTO "moves" VALUES(33,19,3,'give 2♦',NULL);
INSERT INTO "moves" VALUES(33,20,0,'give 5♠',NULL);
INSERT INTO "moves" VALUES(33,21,1,'give 4♥',NULL);
INSERT INTO "moves" VALUES(33,22,3,'play A♣ A 13>48',NULL);
INSERT INTO "moves" VALUES(33,23,0,'play joker J 8>21 12>50',NULL);
INSERT INTO "moves" VALUES(33,24,1,'play joker J 8>48 13>21',NULL);
INSERT INTO "moves" VALUES(33,25,2,'play K♥ K 9>32',NULL);
INSERT INTO "moves" VALUES(33,26,3,'play joker 8 12>58',NULL);
INSERT INTO "moves" VALUES(33,27,2,'play 5♠ 5 8>53',NULL);
INSERT INTO "moves" VALUES(33,28,3,'play J♠ J 9>58 12>32',NULL);
INSERT INTO "moves" VALUES(33,29,2,'play 6♦ 6 8>59',NULL);
INSERT INTO "moves" VALUES(33,30,3,'play 4♥ 4 13>17',NULL);
INSERT INTO "moves" VALUES(33,31,2,'play 10♦ 10 9>4',NULL);
INSERT INTO "moves" VALUES(33,32,NULL,'deal 2 4♦ 7♠ 7♥ Q♥/5♥ 6♣ 10♣ Q♠/4♥ 5♣ 9♦ K♦/2♠ 4♠ 4♠ Q♥',NULL);
INSERT INTO "moves" VALUES(33,33,2,'give 9♦',NULL);
INSERT INTO "moves" VALUES(33,34,3,'give Q♥',NULL);
INSERT INTO "moves" VALUES(33,35,0,'give 7♥',NULL);
INSERT INTO "moves" VALUES(33,36,1,'give 6♣',NULL);
INSERT INTO "moves" VALUES(33,37,3,'play 6♣ 6 12>38',NULL);
INSERT INTO "moves" VALUES(33,38,2,'play K♦ K 9>17',NULL);
INSERT INTO "moves" VALUES(33,39,3,'play 2♠ 2 12>40',NULL);
INSERT INTO "moves" VALUES(33,40,2,'play 7♥ 7 8>61 9>22',NULL);
INSERT INTO "moves" VALUES(33,41,3,'play 4♠ 4 12>36',NULL);
INSERT INTO "moves" VALUES(33,42,2,'play 5♣ 5 8>2',NULL);
INSERT INTO "moves" VALUES(33,43,3,'play 4♠ 4 12>32',NULL);
INSERT INTO "moves" VALUES(33,44,2,'play 4♥ 4 8>62',NULL);
INSERT INTO "moves" VALUES(33,45,NULL,'deal 3 4♠ 5♠ 7♣ 9♦ 10♠/3♣ 4♦ 6♠ 9♠ joker/A♠ 2♥ J♦ J♣ Q♠/A♣ 2♣ 5♣ J♠ K♥',NULL);
INSERT INTO "moves" VALUES(33,46,2,'give J♦',NULL);
INSERT INTO "moves" VALUES(33,47,3,'give J♠',NULL);
INSERT INTO "moves" VALUES(33,48,0,'give 5♠',NULL);
INSERT INTO "moves" VALUES(33,49,1,'give 6♠',NULL);
INSERT INTO "moves" VALUES(33,50,0,'play J♦ J 8>32 12>62',NULL);
INSERT INTO "moves" VALUES(33,51,1,'play J♠ J 9>62 12>22',NULL);
INSERT INTO "moves" VALUES(33,52,2,'play 5♠ 5 9>3',NULL);
INSERT INTO "moves" VALUES(33,53,3,'play A♣ A 13>48',NULL);
INSERT INTO "moves" VALUES(33,54,1,'play joker J 9>48 13>3',NULL);
INSERT INTO "moves" VALUES(33,55,2,'play A♠ A 8>33',NULL);
INSERT INTO "moves" VALUES(33,56,3,'play 6♠ 6 12>28',NULL);
INSERT INTO "moves" VALUES(33,57,2,'play J♣ J 9>28 12>48',NULL);
INSERT INTO "moves" VALUES(33,58,3,'play K♥ K 12>61',NULL);
INSERT INTO "moves" VALUES(33,59,2,'play 2♥ 2 9>73',NULL);
INSERT INTO "moves" VALUES(33,60,3,'play 5♣ 5 12>2',NULL);
INSERT INTO "moves" VALUES(33,61,2,'play Q♠ Q 8>45',NULL);
INSERT INTO "moves" VALUES(33,62,3,'play 2♣ 2 13>5',NULL);
INSERT INTO "moves" VALUES(33,63,NULL,'deal 3 3♦ 7♠ Q♥ Q♥/2♠ 5♦ 9♠ K♠/J♥ J♥ Q♣ K♥/8♦ 10♥ 10♣ J♣',NULL);
INSERT INTO "moves" VALUES(33,64,2,'give J♥',NULL);
INSERT INTO "moves" VALUES(33,65,3,'give J♣',NULL);
INSERT INTO "moves" VALUES(33,66,0,'give 3♦',NULL);
INSERT INTO "moves" VALUES(33,67,1,'give 5♦',NULL);
INSERT INTO "moves" VALUES(33,68,0,'play J♥ J 8>5 13>45',NULL);
INSERT INTO "moves" VALUES(33,69,1,'play J♣ J 8>45 13>5',NULL);
INSERT INTO "moves" VALUES(33,70,2,'play K♥ K 8>58',NULL);
INSERT INTO "moves" VALUES(33,71,3,'play 8♦ 8 12>10',NULL);
INSERT INTO "moves" VALUES(33,72,1,'play K♠ K 4>16','auto-play');
INSERT INTO "moves" VALUES(33,73,2,'play J♥ J 8>10 12>58',NULL);
INSERT INTO "moves" VALUES(33,74,3,'play 5♦ 5 13>10',NULL);
INSERT INTO "moves" VALUES(33,75,1,'play 9♠ 9 4>25',NULL);
INSERT INTO "moves" VALUES(33,76,3,'play 10♣ 10 12>4',NULL);
INSERT INTO "moves" VALUES(33,77,1,'play 2♠ 2 4>27','auto-play');
INSERT INTO "moves" VALUES(33,78,3,'play 10♥ 10 12>14',NULL);
INSERT INTO "moves" VALUES(33,79,NULL,'deal 3 3♣ 6♣ 10♦ joker/2♠ 5♥ 7♥ 9♣/A♥ 3♦ 6♥ 8♣/4♥ 7♠ K♠ K♦',NULL);
INSERT INTO "moves" VALUES(33,80,2,'give 3♦',NULL);
INSERT INTO "moves" VALUES(33,81,3,'give 4♥',NULL);
INSERT INTO "moves" VALUES(33,82,0,'give 6♣',NULL);
INSERT INTO "moves" VALUES(33,83,1,'give 9♣',NULL);
INSERT INTO "moves" VALUES(33,84,0,'play joker A 0>0',NULL);
INSERT INTO "moves" VALUES(34,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(35,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(35,1,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(35,2,1,'guess 1111',NULL);
INSERT INTO "moves" VALUES(35,3,1,'guess 2222',NULL);
INSERT INTO "moves" VALUES(35,4,1,'guess 3333',NULL);
INSERT INTO "moves" VALUES(35,5,1,'give-up',NULL);
INSERT INTO "moves" VALUES(35,6,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(35,7,0,'guess 6524',NULL);
CREATE TABLE outages (
    began_at REAL NOT NULL,
    ended_at REAL NOT NULL
);
INSERT INTO "outages" VALUES(1799989200.0,1800000000.0);
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round         INTEGER NOT NULL,
    number        INTEGER NOT NULL,
    first         INTEGER NOT NULL,            -- an entrant
    second        INTEGER,                     -- NULL for a bye
    match_id      INTEGER,                     -- NULL until its table has been opened
    verdict       TEXT,                        -- NULL until it has been scored
    first_points  INTEGER NOT NULL,
    second_points INTEGER NOT NULL,
    winner        INTEGER, movers TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (tournament_id, round, number)
) WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,1,0,2,1,30,'played',2,0,2,'[2, 3]');
INSERT INTO "pairings" VALUES(1,1,1,0,NULL,NULL,'bye',2,0,0,'[]');
INSERT INTO "pairings" VALUES(2,1,0,2,1,31,'played',2,0,2,'[1, 3]');
INSERT INTO "pairings" VALUES(2,1,1,0,NULL,NULL,'bye',2,0,0,'[]');
INSERT INTO "pairings" VALUES(3,1,0,2,1,32,NULL,0,0,NULL,'[]');
INSERT INTO "pairings" VALUES(3,1,1,0,NULL,NULL,'bye',26,0,0,'[]');
CREATE TABLE "pairs" (
    user_id    INTEGER NOT NULL,
    guild_id   INTEGER NOT NULL,
    generation INTEGER NOT NULL,
    game       TEXT NOT NULL,
    partners   INTEGER NOT NULL,
    other_id   INTEGER NOT NULL,
    matches    INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, generation, game, partners, other_id)
) WITHOUT ROWID;
INSERT INTO "pairs" VALUES(100000000000000000,1,0,'codebreaker',0,100000000000000002,1,0,0,1);
INSERT INTO "pairs" VALUES(100000000000000001,1,0,'codebreaker',0,100000000000000002,1,1,0,0);
INSERT INTO "pairs" VALUES(100000000000000002,1,0,'codebreaker',0,100000000000000000,1,1,0,0);
INSERT INTO "pairs" VALUES(100000000000000002,1,0,'codebreaker',0,100000000000000001,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000000,1,0,'codebreaker',0,1000000000000000001,1,1,0,0);
INSERT INTO "pairs" VALUES(1000000000000000000,1,0,'tokken',0,1000000000000000001,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000000,8,1,'codebreaker',0,1000000000000000001,2,1,0,1);
INSERT INTO "pairs" VALUES(1000000000000000001,1,0,'codebreaker',0,1000000000000000000,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000001,1,0,'tokken',0,1000000000000000000,1,1,0,0);
INSERT INTO "pairs" VALUES(1000000000000000001,8,1,'codebreaker',0,1000000000000000000,2,1,0,1);
INSERT INTO "pairs" VALUES(1000000000000000003,1,0,'tokken',0,1000000000000000004,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000004,1,0,'tokken',0,1000000000000000003,1,1,0,0);
CREATE TABLE participants (
    result_id    INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    guild_id     INTEGER NOT NULL,
    seat         INTEGER NOT NULL DEFAULT 0,   -- These three are unknown for an earlier match.
    holds_seat   INTEGER NOT NULL DEFAULT 0,
    rivals       TEXT NOT NULL DEFAULT '[]',   -- JSON: the teams that they are rated against
    mu_before    REAL,                         -- These four are frozen by a deletion, or by this
    sigma_before REAL,                         -- upgrade, and are NULL otherwise.
    mu_after     REAL,
    sigma_after  REAL, allowance REAL, spare_in_month INTEGER NOT NULL DEFAULT 0, spare_in_season INTEGER NOT NULL DEFAULT 0, held_by TEXT,
    PRIMARY KEY (result_id, user_id)
) WITHOUT ROWID;
INSERT INTO "participants" VALUES(1,-1,6,0,1,'[1]',1000.0,150.0,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "participants" VALUES(1,1000000000000000000,6,1,1,'[0]',1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(2,1000000000000000000,1,0,1,'[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "participants" VALUES(3,1000000000000000000,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(3,1000000000000000001,1,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(4,1000000000000000000,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(4,1000000000000000001,1,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(5,1000000000000000000,1,0,1,'[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "participants" VALUES(6,1000000000000000003,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(6,1000000000000000004,1,1,1,'[]',NULL,NULL,NULL,NULL,120.0,1,1,NULL);
INSERT INTO "participants" VALUES(7,1000000000000000000,8,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(7,1000000000000000001,8,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(8,1000000000000000000,8,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(8,1000000000000000001,8,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(9,1000000000000000004,8,0,1,'[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL);
INSERT INTO "participants" VALUES(10,100000000000000001,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(10,100000000000000002,1,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(11,100000000000000000,1,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(11,100000000000000002,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(12,1000000000000000000,8,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
INSERT INTO "participants" VALUES(12,1000000000000000001,8,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL);
CREATE TABLE players (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    seat       INTEGER NOT NULL,
    status   TEXT NOT NULL,
    substitute INTEGER NOT NULL,
    moves      INTEGER NOT NULL,
    misses     INTEGER NOT NULL,
    moved_at   REAL NOT NULL,
    wants_end  INTEGER NOT NULL, pauses INTEGER NOT NULL DEFAULT 0, has_relaxed_turn INTEGER NOT NULL DEFAULT 0, forfeited_early INTEGER NOT NULL DEFAULT 0, log_start INTEGER NOT NULL DEFAULT 0, log_end INTEGER, must_rejoin INTEGER NOT NULL DEFAULT 0, concedes INTEGER NOT NULL DEFAULT 0, had_forced_turn INTEGER NOT NULL DEFAULT 0, plan TEXT, away_until REAL NOT NULL DEFAULT 0, waits_until REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(1,-1,'',0,'playing',0,5,0,1798963200.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(1,1000000000000000000,'Ann',1,'playing',0,2,0,1798963200.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(2,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,1,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(2,1000000000000000001,'Bob',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(3,1000000000000000000,'Ann',0,'playing',0,6,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(4,1000000000000000000,'Ann',0,'playing',0,5,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(4,1000000000000000001,'Bob',1,'playing',0,7,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(5,1000000000000000000,'Ann',0,'playing',0,20,0,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(5,1000000000000000001,'Bob',1,'playing',0,25,0,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(6,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(6,1000000000000000001,'Bob',1,'invited',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(7,1000000000000000001,'Bob',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(7,1000000000000000002,'Cas',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(8,1000000000000000002,'Cas',0,'playing',0,2,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(9,1000000000000000000,'Ann',0,'playing',0,1,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(9,1000000000000000001,'Bob',1,'playing',0,2,0,1800000000.0,0,1,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(10,1000000000000000002,'Cas',0,'playing',0,1,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(10,1000000000000000003,'Dee',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(11,1000000000000000000,'Ann',0,'playing',0,0,1,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(11,1000000000000000003,'Dee',1,'playing',0,0,1,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(12,1000000000000000000,'Ann',0,'playing',0,4,1,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(12,1000000000000000001,'Bob',1,'playing',0,11,1,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(12,1000000000000000002,'Cas',2,'left',0,9,0,1800000000.0,0,0,0,1,0,32,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(12,1000000000000000003,'Dee',2,'playing',1,0,0,0.0,0,0,0,0,33,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(13,1000000000000000000,'Ann',0,'playing',0,3,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(14,1000000000000000001,'Bob',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(15,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(16,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(17,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(18,1000000000000000004,'Ève',0,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(19,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(20,1000000000000000002,'Cas',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(20,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(21,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,1,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(21,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(22,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(22,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(23,1000000000000000002,'Cas',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,1,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(23,1000000000000000003,'Dee',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(23,1000000000000000004,'Ève',2,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(24,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(24,1000000000000000001,'Bob',1,'playing',0,4,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(24,1000000000000000004,'Ève',2,'playing',0,7,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(25,1000000000000000001,'Bob',0,'playing',0,4,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(26,1000000000000000000,'Ann',0,'playing',0,4,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(26,1000000000000000001,'Bob',1,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(27,1000000000000000000,'Ann',0,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(27,1000000000000000001,'Bob',1,'playing',0,5,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(28,1000000000000000000,'Ann',0,'playing',0,5,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(28,1000000000000000001,'Bob',1,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(29,1000000000000000004,'Ève',0,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(30,100000000000000001,'Player1',0,'playing',0,5,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(30,100000000000000002,'Player2',1,'playing',0,9,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(31,100000000000000000,'Player0',1,'playing',0,8,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(31,100000000000000002,'Player2',0,'playing',0,6,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(32,100000000000000002,'Player2',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(32,100000000000000003,'Player3',3,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(32,100000000000000004,'Player4',0,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(33,1000000000000000000,'Ann',0,'playing',0,12,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,'{"decision": 252, "move": "play 3\u2663 3 0>3 @ 0 -1 66 67 27 -1 70 71 -1 73 74 75 14 10 78 79", "made_at": 1800000130.0, "log_length": 85, "played_as": null, "fault": null}',0.0,0.0);
INSERT INTO "players" VALUES(33,1000000000000000001,'Bob',1,'playing',0,13,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(34,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(34,1000000000000000098,'Traveller',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,1800259330.0,1800259330.0);
INSERT INTO "players" VALUES(35,1000000000000000000,'Ann',0,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(35,1000000000000000001,'Bob',1,'playing',0,5,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
CREATE TABLE "puzzles" (
    guild_id   INTEGER NOT NULL,
    day        TEXT NOT NULL,                  -- 2026-12-25
    starts_at  REAL NOT NULL,
    ends_at    REAL NOT NULL,
    follows    TEXT NOT NULL,                  -- the day that a streak needs before this one
    is_excused INTEGER NOT NULL,               -- missing it costs no streak
    served     INTEGER NOT NULL,               -- highest for the last opened
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "puzzles" VALUES(1,'2027-01-15',1799967600.0,1800054000.0,'2027-01-14',0,2);
CREATE TABLE "rating_changes" (
    match_id     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    generation   INTEGER NOT NULL,
    user_id      INTEGER NOT NULL,
    guild_id     INTEGER NOT NULL,
    game         TEXT NOT NULL,
    result_id    INTEGER NOT NULL,
    before       INTEGER NOT NULL,             -- as players read it
    after        INTEGER NOT NULL,
    rated_at     REAL NOT NULL,
    mu_before    REAL,                         -- These four are what a deletion freezes. They are
    sigma_before REAL,                         -- NULL if this upgrade has frozen them already.
    mu_after     REAL,
    sigma_after  REAL, held_by TEXT,
    PRIMARY KEY (match_id, generation, user_id)
) WITHOUT ROWID;
INSERT INTO "rating_changes" VALUES(1,0,1000000000000000000,6,'codebreaker',1,1000,1041,1798963200.0,1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,NULL);
INSERT INTO "rating_changes" VALUES(4,0,1000000000000000000,1,'codebreaker',3,1000,1041,1800000000.0,1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,NULL);
INSERT INTO "rating_changes" VALUES(4,0,1000000000000000001,1,'codebreaker',3,1000,959,1800000000.0,1000.0,150.0,9.59227012409709232053e+02,1.47043309815658489016e+02,NULL);
INSERT INTO "rating_changes" VALUES(5,0,1000000000000000000,1,'tokken',4,1000,959,1800000000.0,1000.0,150.0,9.5924089912171871218e+02,1.47044676684218956095e+02,NULL);
INSERT INTO "rating_changes" VALUES(5,0,1000000000000000001,1,'tokken',4,1000,1041,1800000000.0,1000.0,150.0,1.04075910087828128779e+03,1.47044676684218956095e+02,NULL);
INSERT INTO "rating_changes" VALUES(21,0,1000000000000000003,1,'tokken',6,1000,959,1800000130.0,1000.0,150.0,9.5924089912171871218e+02,1.47044676684218956095e+02,NULL);
INSERT INTO "rating_changes" VALUES(28,1,1000000000000000000,8,'codebreaker',8,1000,959,1800000130.0,1000.0,150.0,9.59227012409709232053e+02,1.47043309815658489016e+02,NULL);
INSERT INTO "rating_changes" VALUES(28,1,1000000000000000001,8,'codebreaker',8,1000,1041,1800000130.0,1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,NULL);
INSERT INTO "rating_changes" VALUES(30,0,100000000000000001,1,'codebreaker',10,1000,1041,1800000130.0,1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,NULL);
INSERT INTO "rating_changes" VALUES(30,0,100000000000000002,1,'codebreaker',10,1000,959,1800000130.0,1000.0,150.0,9.59227012409709232053e+02,1.47043309815658489016e+02,NULL);
INSERT INTO "rating_changes" VALUES(31,0,100000000000000000,1,'codebreaker',11,1000,956,1800000130.0,1000.0,150.0,9.55951630369347753884e+02,1.47006658949898849188e+02,NULL);
INSERT INTO "rating_changes" VALUES(31,0,100000000000000002,1,'codebreaker',11,959,1002,1800000130.0,9.59227012409709232053e+02,1.47043309815658489016e+02,1.00155790621138919506e+03,1.4428860689888227853e+02,NULL);
INSERT INTO "rating_changes" VALUES(35,1,1000000000000000000,8,'codebreaker',12,959,1005,1800000130.0,9.59227012409709232053e+02,1.4852165490782925872e+02,1.00536048161537530632e+03,1.45697905581496655715e+02,NULL);
INSERT INTO "rating_changes" VALUES(35,1,1000000000000000001,8,'codebreaker',12,1041,995,1800000130.0,1.04077298759029076788e+03,1.4852165490782925872e+02,9.94639518384624693719e+02,1.45697905581496655715e+02,NULL);
CREATE TABLE reactions (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,                  -- a spectator's; empty for a player
    kind       TEXT NOT NULL,
    log_length INTEGER NOT NULL,               -- how far the match had got
    sent_at    REAL NOT NULL
);
INSERT INTO "reactions" VALUES(33,1000000000000000002,'Cas','luck',85,1800000130.0);
CREATE TABLE removals (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
CREATE TABLE restores (
    at REAL NOT NULL
);
INSERT INTO "restores" VALUES(1800000000.0);
CREATE TABLE results (
    -- AUTOINCREMENT, because a generation notes how far it has read them.
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id  INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE,
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    kind      TEXT NOT NULL,                   -- of its board: 'month', 'solo' or 'day'
    label     TEXT NOT NULL,
    season    INTEGER NOT NULL,                -- 0 for a daily code
    teams     TEXT NOT NULL DEFAULT '[]',      -- JSON, by seat; empty for an earlier match
    computers TEXT NOT NULL DEFAULT '[]',      -- likewise: the rating of each seat's computer
    last_day  TEXT,                            -- of a daily code: the latest that had been drawn
    cost      INTEGER NOT NULL DEFAULT 0       -- of a broken daily code, in hundredths of a row
, cut_off_at REAL);
INSERT INTO "results" VALUES(1,1,6,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(2,3,1,'codebreaker','solo','classic-6',1,'[0]','[1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(3,4,1,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(4,5,1,'tokken','month','2027-01',1,'[0, 1, 0, 1]','[1000, 1000, 810, 810]',NULL,0,NULL);
INSERT INTO "results" VALUES(5,13,1,'codebreaker','day','2027-01-15',0,'[0]','[1000]','2027-01-15',108,NULL);
INSERT INTO "results" VALUES(6,21,1,'tokken','month','2027-01',1,'[0, 1, 0, 1]','[1000, 1000, 810, 810]',NULL,0,NULL);
INSERT INTO "results" VALUES(7,27,8,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(8,28,8,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(9,29,8,'codebreaker','solo','classic-6',1,'[]','[]',NULL,0,1800000130.0);
INSERT INTO "results" VALUES(10,30,1,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(11,31,1,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(12,35,8,'codebreaker','month','2027-01',2,'[0, 1]','[1000, 1000]',NULL,0,NULL);
CREATE TABLE scores (
    match_id  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id   INTEGER NOT NULL,
    guild_id  INTEGER NOT NULL,
    game      TEXT NOT NULL,
    board     TEXT NOT NULL,                   -- empty, or a form that is ranked apart
    team      INTEGER NOT NULL,
    outcome   TEXT NOT NULL,
    counters  TEXT NOT NULL,                   -- JSON: named figures such as rows or captures
    scored_at REAL NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,-1,6,'codebreaker','',0,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1798963200.0);
INSERT INTO "scores" VALUES(1,1000000000000000000,6,'codebreaker','',1,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1798963200.0);
INSERT INTO "scores" VALUES(3,1000000000000000000,1,'codebreaker','classic-6',0,'won','{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1800000000.0);
INSERT INTO "scores" VALUES(4,1000000000000000000,1,'codebreaker','',0,'won','{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1800000000.0);
INSERT INTO "scores" VALUES(4,1000000000000000001,1,'codebreaker','',1,'lost','{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1800000000.0);
INSERT INTO "scores" VALUES(5,1000000000000000000,1,'tokken','',0,'lost','{"captures": 0, "captured": 1}',1800000000.0);
INSERT INTO "scores" VALUES(5,1000000000000000001,1,'tokken','',1,'won','{"captures": 1, "captured": 1}',1800000000.0);
INSERT INTO "scores" VALUES(13,1000000000000000000,1,'codebreaker','classic-6',0,'won','{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',1800000130.0);
INSERT INTO "scores" VALUES(21,1000000000000000003,1,'tokken','',0,'lost','{"captures": 0, "captured": 0}',1800000130.0);
INSERT INTO "scores" VALUES(21,1000000000000000004,1,'tokken','',1,'won','{"captures": 0, "captured": 0}',1800000130.0);
INSERT INTO "scores" VALUES(27,1000000000000000000,8,'codebreaker','',0,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1800000130.0);
INSERT INTO "scores" VALUES(27,1000000000000000001,8,'codebreaker','',1,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000130.0);
INSERT INTO "scores" VALUES(28,1000000000000000000,8,'codebreaker','',0,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000130.0);
INSERT INTO "scores" VALUES(28,1000000000000000001,8,'codebreaker','',1,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1800000130.0);
INSERT INTO "scores" VALUES(30,100000000000000001,1,'codebreaker','',0,'won','{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1800000130.0);
INSERT INTO "scores" VALUES(30,100000000000000002,1,'codebreaker','',1,'lost','{"points": 8, "codes": 1, "rows": 8, "broken_in_8": 1}',1800000130.0);
INSERT INTO "scores" VALUES(31,100000000000000000,1,'codebreaker','',1,'lost','{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',1800000130.0);
INSERT INTO "scores" VALUES(31,100000000000000002,1,'codebreaker','',0,'won','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1800000130.0);
INSERT INTO "scores" VALUES(35,1000000000000000000,8,'codebreaker','',0,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1800000130.0);
INSERT INTO "scores" VALUES(35,1000000000000000001,8,'codebreaker','',1,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000130.0);
CREATE TABLE seasons (
    guild_id  INTEGER NOT NULL,
    number    INTEGER NOT NULL,                -- from 1
    name      TEXT NOT NULL,
    closed_at REAL NOT NULL, needs_record INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(8,1,'Winter',1800000130.0,1);
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turns    INTEGER NOT NULL,
    decision INTEGER,                          -- NULL unless the seat is to move
    since    REAL NOT NULL,
    notice   INTEGER NOT NULL,
    calls    INTEGER NOT NULL,
    forced   INTEGER NOT NULL, thinking_time REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,5,NULL,1798963200.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(1,1,2,NULL,1798963200.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(2,0,0,200,1798974000.0,1,1,0,0.0);
INSERT INTO "seats" VALUES(2,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(3,0,6,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(4,0,5,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(4,1,7,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(5,0,20,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(5,1,25,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(5,2,15,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(5,3,18,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(6,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(6,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(7,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(7,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(7,2,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(7,3,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(8,0,2,103,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(9,0,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(9,1,2,207,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(10,0,1,NULL,1800000000.0,0,1,0,0.0);
INSERT INTO "seats" VALUES(10,1,0,203,1800000000.0,1,1,0,0.0);
INSERT INTO "seats" VALUES(11,0,1,NULL,1800000120.0,0,2,0,120.0);
INSERT INTO "seats" VALUES(11,1,1,91,1800000120.0,0,2,0,120.0);
INSERT INTO "seats" VALUES(11,2,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(11,3,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(11,4,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(11,5,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(12,0,5,NULL,1800000120.0,0,1,0,120.0);
INSERT INTO "seats" VALUES(12,1,12,NULL,1800000120.0,0,1,0,120.0);
INSERT INTO "seats" VALUES(12,2,10,138,1800000120.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(12,3,5,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(13,0,3,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(14,0,0,101,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(15,0,0,101,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(16,0,0,101,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(17,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(17,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(18,0,1,80,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(18,1,2,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(18,2,2,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(18,3,7,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(19,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(19,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(20,0,0,200,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(20,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(21,0,0,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(21,1,0,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(21,2,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(21,3,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(22,0,0,40,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(22,1,0,41,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(22,2,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(22,3,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(23,0,0,40,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(23,1,0,41,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(23,2,0,42,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(23,3,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(24,0,0,102,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(24,1,4,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(24,2,7,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(25,0,4,68,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(25,1,10,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(26,0,4,80,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(26,1,1,81,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(26,2,8,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(26,3,8,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(27,0,2,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(27,1,5,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(28,0,5,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(28,1,2,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(29,0,1,102,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(30,0,5,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(30,1,9,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(31,0,6,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(31,1,8,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(32,0,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(32,1,0,61,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(32,2,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(32,3,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(33,0,12,NULL,1800000130.0,0,1,0,0.0);
INSERT INTO "seats" VALUES(33,1,13,257,1800000130.0,0,1,0,0.0);
INSERT INTO "seats" VALUES(33,2,26,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(33,3,28,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(34,0,0,200,1800000130.0,1,1,0,0.0);
INSERT INTO "seats" VALUES(34,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(35,0,2,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(35,1,5,NULL,1800000130.0,0,0,0,0.0);
CREATE TABLE shares (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step       INTEGER NOT NULL,               -- of the replay; -1 for a daily's pins
    channel_id INTEGER NOT NULL,               -- 0 for a daily's pins, which go to one channel only
    PRIMARY KEY (match_id, step, channel_id)
) WITHOUT ROWID;
CREATE TABLE spent_attempts (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    mark     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, mark),
    FOREIGN KEY (guild_id, day) REFERENCES puzzles ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE "standings" (
    user_id     INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    generation  INTEGER NOT NULL,
    game        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    label       TEXT NOT NULL,                 -- which month, day or form; else empty
    season      INTEGER NOT NULL,              -- 0 for a board that outlives seasons
    merit       REAL NOT NULL,                 -- what the board ranks by, highest first
    cost        INTEGER NOT NULL,              -- what ranks equal merits, lowest first
    matches     INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    counters    TEXT NOT NULL,                 -- JSON: the sums of the scores' counters
    rated       INTEGER NOT NULL,              -- how many of the matches were rated
    mu          REAL,                          -- NULL until the first of them
    sigma       REAL,
    played_at   REAL NOT NULL,                 -- when the latest match ended
    played_in   INTEGER NOT NULL, lost REAL NOT NULL DEFAULT 0, rated_in_season INTEGER NOT NULL DEFAULT 0,              -- and in which season
    PRIMARY KEY (user_id, guild_id, generation, game, kind, label, season)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(100000000000000000,1,0,'codebreaker','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(100000000000000000,1,0,'codebreaker','overall','',0,956.0,0,1,0,0,1,0,0,'{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',1,9.55951630369347753884e+02,1.47006658949898849188e+02,1800000130.0,1,4.4048369630652246089e+01,1);
INSERT INTO "standings" VALUES(100000000000000000,1,0,'codebreaker','past-rating','',1,956.0,0,1,0,0,1,0,0,'{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',1,9.55951630369347753884e+02,1.47006658949898849188e+02,1800000130.0,1,4.4048369630652246089e+01,1);
INSERT INTO "standings" VALUES(100000000000000000,1,0,'codebreaker','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(100000000000000001,1,0,'codebreaker','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(100000000000000001,1,0,'codebreaker','overall','',0,1041.0,0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000130.0,1,0.0,1);
INSERT INTO "standings" VALUES(100000000000000001,1,0,'codebreaker','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000130.0,1,0.0,1);
INSERT INTO "standings" VALUES(100000000000000001,1,0,'codebreaker','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(100000000000000002,1,0,'codebreaker','month','2027-01',1,1.0,0,2,1,0,1,1,1,'{"points": 13, "codes": 2, "rows": 13, "broken_in_8": 1, "broken_in_5": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(100000000000000002,1,0,'codebreaker','overall','',0,1002.0,0,2,1,0,1,1,1,'{"points": 13, "codes": 2, "rows": 13, "broken_in_8": 1, "broken_in_5": 1}',2,1.00155790621138919506e+03,1.4428860689888227853e+02,1800000130.0,1,4.07729875902907679119e+01,2);
INSERT INTO "standings" VALUES(100000000000000002,1,0,'codebreaker','past-rating','',1,1002.0,0,2,1,0,1,1,1,'{"points": 13, "codes": 2, "rows": 13, "broken_in_8": 1, "broken_in_5": 1}',2,1.00155790621138919506e+03,1.4428860689888227853e+02,1800000130.0,1,4.07729875902907679119e+01,2);
INSERT INTO "standings" VALUES(100000000000000002,1,0,'codebreaker','past-wins','',1,1.0,0,2,1,0,1,1,1,'{"points": 13, "codes": 2, "rows": 13, "broken_in_8": 1, "broken_in_5": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','daily','',0,1.0,0,1,1,0,0,1,1,'{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',0,NULL,NULL,1800000130.0,0,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','day','2027-01-15',0,-3.0,108,1,1,0,0,1,1,'{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',0,NULL,NULL,1800000130.0,0,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','overall','',0,1041.0,0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000000.0,1,0.0,1);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000000.0,1,0.0,1);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','solo','classic-6',1,-11.6,0,1,1,0,0,1,1,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'tokken','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'tokken','overall','',0,959.0,0,1,0,0,1,0,0,'{"captured": 1}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000000.0,1,4.07591008782812878061e+01,1);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'tokken','past-rating','',1,959.0,0,1,0,0,1,0,0,'{"captured": 1}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000000.0,1,4.07591008782812878061e+01,1);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'tokken','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,6,0,'codebreaker','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1798963200.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,6,0,'codebreaker','overall','',0,1041.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1798963200.0,1,0.0,1);
INSERT INTO "standings" VALUES(1000000000000000000,6,0,'codebreaker','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1798963200.0,1,0.0,1);
INSERT INTO "standings" VALUES(1000000000000000000,6,0,'codebreaker','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1798963200.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','month','2027-01',2,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0,2,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','overall','',0,1005.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',2,1.00536048161537530632e+03,1.45697905581496655715e+02,1800000130.0,2,4.07729875902907679119e+01,1);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','past-rating','',1,959.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000130.0,1,4.07729875902907679119e+01,1);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','past-rating','',2,1005.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',2,1.00536048161537530632e+03,1.45697905581496655715e+02,1800000130.0,2,4.07729875902907679119e+01,1);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','past-wins','',2,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0,2,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'codebreaker','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'codebreaker','overall','',0,959.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000000.0,1,4.07729875902907679119e+01,1);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'codebreaker','past-rating','',1,959.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000000.0,1,4.07729875902907679119e+01,1);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'codebreaker','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'tokken','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"captures": 1, "captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'tokken','overall','',0,1041.0,0,1,1,0,0,1,1,'{"captures": 1, "captured": 1}',1,1.04075910087828128779e+03,1.47044676684218956095e+02,1800000000.0,1,0.0,1);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'tokken','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"captures": 1, "captured": 1}',1,1.04075910087828128779e+03,1.47044676684218956095e+02,1800000000.0,1,0.0,1);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'tokken','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"captures": 1, "captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','month','2027-01',2,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0,2,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','overall','',0,995.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',2,9.94639518384624693719e+02,1.45697905581496655715e+02,1800000130.0,2,4.61334692056660742318e+01,1);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000130.0,1,0.0,1);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','past-rating','',2,995.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',2,9.94639518384624693719e+02,1.45697905581496655715e+02,1800000130.0,2,4.61334692056660742318e+01,1);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','past-wins','',2,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0,2,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000003,1,0,'tokken','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000003,1,0,'tokken','overall','',0,959.0,0,1,0,0,1,0,0,'{}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000130.0,1,4.07591008782812878061e+01,1);
INSERT INTO "standings" VALUES(1000000000000000003,1,0,'tokken','past-rating','',1,959.0,0,1,0,0,1,0,0,'{}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000130.0,1,4.07591008782812878061e+01,1);
INSERT INTO "standings" VALUES(1000000000000000003,1,0,'tokken','past-wins','',1,0.0,0,1,0,0,1,0,0,'{}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000004,1,0,'tokken','month','2027-01',1,0.0,-1,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000004,1,0,'tokken','overall','',0,1000.0,0,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000004,1,0,'tokken','past-rating','',1,1000.0,0,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000004,1,0,'tokken','past-wins','',1,0.0,-1,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0,1,0.0,0);
INSERT INTO "standings" VALUES(1000000000000000004,8,1,'codebreaker','solo','classic-6',1,-13.0,0,1,0,0,1,0,0,'{}',0,NULL,NULL,1800000130.0,1,0.0,0);
CREATE TABLE titles (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
INSERT INTO "titles" VALUES(1,100000000000000001,1);
INSERT INTO "titles" VALUES(1,100000000000000002,2);
CREATE TABLE tournament_members (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,            -- in the order in which they signed up
    user_id       INTEGER NOT NULL,            -- negative once they have deleted their data
    name          TEXT NOT NULL,
    asked_id      INTEGER,                     -- whom they want as partner, until the start
    entrant       INTEGER,                     -- drawn at the start; partners share it
    attendance    TEXT NOT NULL, in_good_standing INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
INSERT INTO "tournament_members" VALUES(1,1,100000000000000000,'Player0',NULL,0,'present',1);
INSERT INTO "tournament_members" VALUES(1,2,100000000000000001,'Player1',NULL,2,'present',1);
INSERT INTO "tournament_members" VALUES(1,3,100000000000000002,'Player2',NULL,1,'present',1);
INSERT INTO "tournament_members" VALUES(2,1,100000000000000000,'Player0',NULL,1,'present',1);
INSERT INTO "tournament_members" VALUES(2,2,100000000000000001,'Player1',NULL,0,'present',1);
INSERT INTO "tournament_members" VALUES(2,3,100000000000000002,'Player2',NULL,2,'present',1);
INSERT INTO "tournament_members" VALUES(3,1,100000000000000000,'Player0',NULL,0,'present',1);
INSERT INTO "tournament_members" VALUES(3,2,100000000000000001,'Player1',NULL,0,'present',1);
INSERT INTO "tournament_members" VALUES(3,3,100000000000000002,'Player2',NULL,1,'present',1);
INSERT INTO "tournament_members" VALUES(3,4,100000000000000003,'Player3',NULL,1,'present',1);
INSERT INTO "tournament_members" VALUES(3,5,100000000000000004,'Player4',NULL,2,'present',1);
INSERT INTO "tournament_members" VALUES(4,1,1000000000000000000,'Ann',1000000000000000001,NULL,'present',1);
CREATE TABLE tournaments (
    -- AUTOINCREMENT, because posted buttons name a tournament by id.
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id       INTEGER NOT NULL,
    name           TEXT NOT NULL,              -- empty if its organiser gave none
    game           TEXT NOT NULL,
    options        TEXT NOT NULL,              -- JSON: the value of every rule, read by the game
    pace           TEXT NOT NULL,
    round_seconds  INTEGER NOT NULL,
    venue          TEXT NOT NULL,
    channel_id     INTEGER NOT NULL,
    parent_id      INTEGER,                    -- of a thread
    request_id     INTEGER,                    -- of the command that opened it
    opened_at      REAL NOT NULL,

    version        INTEGER NOT NULL,
    organiser_id   INTEGER NOT NULL,           -- -1 once they have deleted their data
    organiser_name TEXT NOT NULL,
    stage          TEXT NOT NULL,
    rounds         INTEGER,                    -- NULL until the start, unless it was chosen
    round          INTEGER NOT NULL,           -- the latest that has been paired
    due_at         REAL NOT NULL,              -- when the sign-up, the round or the break ends
    ended_at       REAL,
    ended_by_id    INTEGER,
    ended_by_name  TEXT
, shown_version INTEGER NOT NULL DEFAULT -1, has_first_rules INTEGER NOT NULL DEFAULT 0, titles_cleared INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tournaments" VALUES(1,1,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',2,NULL,NULL,1800000130.0,8,7,'Organiser','finished',1,1,1800003130.0,1800000130.0,NULL,NULL,-1,0,0);
INSERT INTO "tournaments" VALUES(2,1,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',2,NULL,NULL,1800000130.0,8,7,'Organiser','break',2,1,1800000250.0,NULL,NULL,NULL,-1,0,0);
INSERT INTO "tournaments" VALUES(3,1,'','tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live',3000,'channel',2,NULL,NULL,1800000130.0,9,7,'Organiser','round',1,1,1800003130.0,NULL,NULL,NULL,-1,0,0);
INSERT INTO "tournaments" VALUES(4,1,'','tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": false, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','relaxed',2419200,'channel',2,NULL,NULL,1800000130.0,2,1000000000000000000,'Ann','sign-up',NULL,0,1800172930.0,NULL,NULL,NULL,-1,0,0);
CREATE TABLE uncounted (
    id       INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE
);
CREATE TABLE unranked (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "unranked" VALUES(8,1000000000000000003);
CREATE TABLE "users" (
    id                INTEGER PRIMARY KEY,
    language          TEXT,                     -- their own choice
    discord_language  TEXT NOT NULL,
    turns_by_dm       INTEGER NOT NULL,
    auto_play         INTEGER,
    dm_channel_id     INTEGER,
    dm_closed         INTEGER NOT NULL,
    dm_explained      INTEGER NOT NULL,
    takes_invitations INTEGER NOT NULL DEFAULT 1
, time_zone TEXT, quiet_from INTEGER NOT NULL DEFAULT 1380, quiet_until INTEGER NOT NULL DEFAULT 480, away_until REAL NOT NULL DEFAULT 0, shows_reactions INTEGER NOT NULL DEFAULT 1);
INSERT INTO "users" VALUES(1000000000000000001,'nl','en',1,1,NULL,0,0,1,NULL,1380,480,0.0,1);
INSERT INTO "users" VALUES(1000000000000000098,NULL,'en',1,NULL,NULL,0,0,1,NULL,1380,480,1800259330.0,1);
CREATE TABLE voids (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
INSERT INTO "voids" VALUES(27);
INSERT INTO "voids" VALUES(28);
CREATE TABLE waits (
    user_id  INTEGER NOT NULL,
    began_at REAL NOT NULL,
    ends_at  REAL NOT NULL,
    PRIMARY KEY (user_id, began_at)
) WITHOUT ROWID;
INSERT INTO "waits" VALUES(1000000000000000098,1800000130.0,1800259330.0);
CREATE INDEX players_by_user ON players (user_id, match_id);
CREATE INDEX members_by_guild ON members (guild_id);
CREATE INDEX open_matches ON matches (guild_id) WHERE ending IS NULL;
CREATE INDEX stale_matches ON matches (id) WHERE shown_version < version;
CREATE INDEX matches_by_channel ON matches (guild_id, channel_id);
CREATE INDEX matches_by_occasion ON matches (guild_id, occasion, occasion_key)
    WHERE occasion_key != '';
CREATE INDEX matches_by_ender ON matches (ended_by_id) WHERE ended_by_id IS NOT NULL;
CREATE INDEX jobs_by_due ON jobs (due);
CREATE INDEX matches_by_parent ON matches (parent_id) WHERE venue = 'own-thread';
CREATE INDEX matches_by_series ON matches (series_id) WHERE series_id IS NOT NULL;
CREATE INDEX removals_by_user ON removals (user_id);
CREATE INDEX accuracy_history ON accuracies (guild_id, user_id, game);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, ended_at);
CREATE INDEX open_tournaments ON tournaments (id) WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_ender ON tournaments (ended_by_id) WHERE ended_by_id IS NOT NULL;
CREATE INDEX tournament_members_by_user ON tournament_members (user_id);
CREATE INDEX tournament_members_by_asked ON tournament_members (asked_id)
    WHERE asked_id IS NOT NULL;
CREATE UNIQUE INDEX one_table_a_pairing ON matches (occasion_key) WHERE occasion = 'tournament';
CREATE INDEX titles_by_user ON titles (user_id);
CREATE INDEX outages_by_end ON outages (ended_at);
CREATE INDEX results_by_guild ON results (guild_id);
CREATE INDEX participants_by_user ON participants (user_id, guild_id);
CREATE INDEX best_partners ON pairs (
    guild_id, generation, user_id, game, partners, wins DESC, matches
);
CREATE INDEX rating_history ON rating_changes (guild_id, generation, user_id, game, result_id);
CREATE UNIQUE INDEX messages_of_matches ON messages (match_id, kind, user_id)
    WHERE match_id IS NOT NULL;
CREATE UNIQUE INDEX messages_of_tournaments ON messages (tournament_id, kind, user_id)
    WHERE tournament_id IS NOT NULL;
CREATE UNIQUE INDEX messages_of_servers ON messages (guild_id, kind, user_id)
    WHERE guild_id IS NOT NULL;
CREATE INDEX tournaments_to_redraw ON tournaments (id)
    WHERE shown_version < version OR ended_at IS NULL;
CREATE INDEX ranking ON standings (
    guild_id, generation, game, kind, label, season,
    merit DESC, cost, matches DESC, user_id, rated, played_at, played_in, rated_in_season
);
CREATE INDEX gains_by_guild ON gains (guild_id, generation);
CREATE INDEX deletions_by_time ON deletions (at);
CREATE INDEX puzzles_by_end ON puzzles (ends_at);
CREATE INDEX reactions_by_match ON reactions (match_id);
CREATE INDEX reactions_by_user ON reactions (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('match_ends',11);
INSERT INTO "sqlite_sequence" VALUES('results',12);
INSERT INTO "sqlite_sequence" VALUES('matches',35);
INSERT INTO "sqlite_sequence" VALUES('tournaments',4);
COMMIT;
