PRAGMA application_id = 1397769548;
PRAGMA user_version = 12;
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
INSERT INTO "accuracies" VALUES(2,5,1000000000000000003,4,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(3,5,1000000000000000004,4,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(4,7,1000000000000000004,4,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(5,8,1000000000000000000,1,'codebreaker',6,7.01459474303041616858e+01);
INSERT INTO "accuracies" VALUES(6,9,1000000000000000000,1,'codebreaker',6,7.65618726789119676814e+01);
INSERT INTO "accuracies" VALUES(7,9,1000000000000000001,1,'codebreaker',5,7.61640211640211646244e+01);
INSERT INTO "accuracies" VALUES(8,10,1000000000000000000,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(9,10,1000000000000000001,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(10,18,1000000000000000000,1,'codebreaker',2,4.19305555555555571362e+01);
INSERT INTO "accuracies" VALUES(11,26,1000000000000000003,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(12,26,1000000000000000004,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(19,35,100000000000000001,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(20,35,100000000000000002,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(21,36,100000000000000000,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(22,36,100000000000000002,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(25,42,1000000000000000000,8,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(26,42,1000000000000000001,8,'codebreaker',NULL,NULL);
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
, hour INTEGER NOT NULL DEFAULT 9, turned_on_at REAL NOT NULL DEFAULT 0);
INSERT INTO "daily_posts" VALUES(8,2,3,1800000130.0,NULL,18,1800000130.0);
CREATE TABLE deletions (
    salt   TEXT PRIMARY KEY,
    digest TEXT NOT NULL,                      -- of the salt and a user's or a server's id
    at     INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "deletions" VALUES('907d078c94d30fd00428f25907f07861','c71641e3831578087a790a300b6d28abcb55e6119522e8dd7fdb4e09d540e32f',1798963200);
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
INSERT INTO "gains" VALUES(100000000000000000,1,0,'codebreaker',100000000000000002,-4.07729875902907679119e+01,9.59227012409709232053e+02,4.07729875902907679119e+01,-8.15459751805815358238e+01);
INSERT INTO "gains" VALUES(100000000000000001,1,0,'codebreaker',100000000000000002,0.0,1000.0,0.0,0.0);
INSERT INTO "gains" VALUES(100000000000000002,1,0,'codebreaker',100000000000000000,3.94106996490813799027e+01,1.03941069964908137988e+03,0.0,3.94106996490813799027e+01);
INSERT INTO "gains" VALUES(100000000000000002,1,0,'codebreaker',100000000000000001,0.0,1000.0,0.0,0.0);
INSERT INTO "gains" VALUES(1000000000000000000,1,0,'codebreaker',1000000000000000001,-4.07729875902907679119e+01,9.59227012409709232053e+02,4.07729875902907679119e+01,-8.15459751805815358238e+01);
INSERT INTO "gains" VALUES(1000000000000000000,1,0,'tokken',1000000000000000001,-4.07591008782812878061e+01,9.5924089912171871218e+02,4.07591008782812878061e+01,-8.15182017565625756123e+01);
INSERT INTO "gains" VALUES(1000000000000000000,8,1,'codebreaker',1000000000000000001,5.36048161537530631903e+00,1.00536048161537530632e+03,4.07729875902907679119e+01,-3.5412505974915461592e+01);
INSERT INTO "gains" VALUES(1000000000000000001,1,0,'codebreaker',1000000000000000000,4.07729875902907679119e+01,1.04077298759029076788e+03,0.0,4.07729875902907679119e+01);
INSERT INTO "gains" VALUES(1000000000000000001,1,0,'tokken',1000000000000000000,4.07591008782812878061e+01,1.04075910087828128779e+03,0.0,4.07591008782812878061e+01);
INSERT INTO "gains" VALUES(1000000000000000001,8,1,'codebreaker',1000000000000000000,-5.36048161537530631903e+00,9.94639518384624693719e+02,4.61334692056660742318e+01,-5.14939508210413805517e+01);
INSERT INTO "gains" VALUES(1000000000000000003,1,0,'tokken',1000000000000000004,-4.07591008782812878061e+01,9.5924089912171871218e+02,4.07591008782812878061e+01,-8.15182017565625756123e+01);
INSERT INTO "gains" VALUES(1000000000000000003,4,0,'tokken',1000000000000000004,-4.07591008782812878061e+01,9.5924089912171871218e+02,4.07591008782812878061e+01,-8.15182017565625756123e+01);
INSERT INTO "gains" VALUES(1000000000000000004,4,0,'tokken',1000000000000000003,4.07591008782812878061e+01,1.04075910087828128779e+03,0.0,4.07591008782812878061e+01);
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
, used_without_bot_at REAL, uses_threads INTEGER NOT NULL DEFAULT 0, private_solos INTEGER NOT NULL DEFAULT 0, preset TEXT NOT NULL DEFAULT 'tokken', board TEXT NOT NULL DEFAULT 'tokken', deal TEXT NOT NULL DEFAULT 'two_decks', chose_utc INTEGER NOT NULL DEFAULT 0, allows_reactions INTEGER NOT NULL DEFAULT 1, was_greeted INTEGER NOT NULL DEFAULT 0);
INSERT INTO "guilds" VALUES(1,NULL,'en','Europe/Brussels','live','[]','["short"]',NULL,NULL,0,0,'tokken','tokken','two_decks',0,1,0);
INSERT INTO "guilds" VALUES(4,NULL,'en','UTC','live','[]','[]',NULL,NULL,0,0,'tokken','tokken','two_decks',0,1,1);
INSERT INTO "guilds" VALUES(7,NULL,'en','UTC','live','[]','["safe_start", "laps"]',NULL,NULL,0,0,'dog','dog','suit_each',0,1,0);
INSERT INTO "guilds" VALUES(9,NULL,'en','UTC','live','[]','[]',1800000130.0,NULL,0,0,'tokken','tokken','two_decks',0,1,0);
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
INSERT INTO "jobs" VALUES('match',6,1800000140.0);
INSERT INTO "jobs" VALUES('match',16,1800000140.0);
INSERT INTO "jobs" VALUES('match',17,1800000140.0);
INSERT INTO "jobs" VALUES('match',25,1800000150.0);
INSERT INTO "jobs" VALUES('match',27,1800000150.0);
INSERT INTO "jobs" VALUES('match',28,1800000150.0);
INSERT INTO "jobs" VALUES('match',37,1800000150.0);
INSERT INTO "jobs" VALUES('match',38,1800000150.0);
INSERT INTO "jobs" VALUES('match',39,1800000150.0);
INSERT INTO "jobs" VALUES('match',29,1800000220.0);
INSERT INTO "jobs" VALUES('match',31,1800000220.0);
INSERT INTO "jobs" VALUES('match',3,1800000225.0);
INSERT INTO "jobs" VALUES('tournament',2,1800000250.0);
INSERT INTO "jobs" VALUES('streak-watch',0,1800001930.0);
INSERT INTO "jobs" VALUES('match',11,1800003600.0);
INSERT INTO "jobs" VALUES('match',12,1800003600.0);
INSERT INTO "jobs" VALUES('match',22,1800003730.0);
INSERT INTO "jobs" VALUES('match',24,1800003730.0);
INSERT INTO "jobs" VALUES('daily-post',8,1800036008.0);
INSERT INTO "jobs" VALUES('match',15,1800046800.0);
INSERT INTO "jobs" VALUES('match',19,1800054600.0);
INSERT INTO "jobs" VALUES('match',4,1800058200.0);
INSERT INTO "jobs" VALUES('match',40,1800064930.0);
INSERT INTO "jobs" VALUES('tournament',5,1800085500.0);
INSERT INTO "jobs" VALUES('backup',0,1800086400.0);
INSERT INTO "jobs" VALUES('match',2,1800172800.0);
INSERT INTO "jobs" VALUES('tournament',4,1800172930.0);
INSERT INTO "jobs" VALUES('match',41,1800259330.0);
INSERT INTO "jobs" VALUES('match',13,1800950400.0);
INSERT INTO "jobs" VALUES('match',14,1800950400.0);
INSERT INTO "jobs" VALUES('match',20,1800950530.0);
INSERT INTO "jobs" VALUES('match',21,1800950530.0);
INSERT INTO "jobs" VALUES('match',23,1800950530.0);
INSERT INTO "jobs" VALUES('match',30,1800950530.0);
INSERT INTO "jobs" VALUES('match',34,1800950530.0);
INSERT INTO "jobs" VALUES('delete-server',9,1802592130.0);
CREATE TABLE late_attempts (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
CREATE TABLE match_ends (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);
INSERT INTO "match_ends" VALUES(1,1);
INSERT INTO "match_ends" VALUES(2,5);
INSERT INTO "match_ends" VALUES(3,7);
INSERT INTO "match_ends" VALUES(4,8);
INSERT INTO "match_ends" VALUES(5,9);
INSERT INTO "match_ends" VALUES(6,10);
INSERT INTO "match_ends" VALUES(7,18);
INSERT INTO "match_ends" VALUES(8,26);
INSERT INTO "match_ends" VALUES(9,32);
INSERT INTO "match_ends" VALUES(10,33);
INSERT INTO "match_ends" VALUES(11,35);
INSERT INTO "match_ends" VALUES(12,36);
INSERT INTO "match_ends" VALUES(13,42);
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
INSERT INTO "matches" VALUES(3,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 3, "unbroken_to_maker": false, "solo": false, "race": true, "people": 3, "computers": 0}','live','easy','ordinary','',4,NULL,NULL,1800000000.0,7,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":null,"code":"3341","guesses":[],"over":false,"racer":0},{"maker":null,"code":"2152","guesses":["5243"],"over":false,"racer":1},{"maker":null,"code":"5521","guesses":["5362"],"over":false,"racer":2}],"left":[]}',5,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(4,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": false, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','expert','daily','2027-01-15',4,NULL,NULL,1800000000.0,13,0,'private',2,NULL,NULL,'{"position":[67,27,24,4,71,68,70,-1,75,73,55,42,79,77,-1,-1],"stock":"A♠ A♥ A♥ A♦ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♥ 2♦ 2♣ 2♣ 3♠ 3♥ 3♥ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♦ 4♦ 4♣ 5♠ 5♠ 5♥ 5♥ 5♦ 5♣ 5♣ 6♠ 6♥ 6♦ 6♦ 6♣ 7♠ 7♥ 7♥ 7♦ 7♣ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♥ 9♦ 9♦ 9♣ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♥ J♦ J♦ J♣ Q♠ Q♠ Q♥ Q♥ Q♦ Q♦ Q♣ Q♣ K♠ K♠ K♥ K♦ K♣ K♣ joker joker joker","hands":["6♠ K♥","A♠ 4♣ 7♠","10♠ J♣",""],"gifts":["6♣","7♦","K♦","4♣"],"discarded":["","","","3♠ 3♦ 6♥ 7♦ 9♣"],"discarded_before":["","","",""],"captures":[1,0,0,0],"captured":[0,1,0,0],"buried":"","played":"6♣ 5♦ joker 2♦ K♦ 8♠ 4♥ 7♣","deals":1,"dealer":1,"turn":1,"events":[["dealt",1,5],["played",2,"6♣","6",[[10,49,55,[]]]],["discarded",3],["played",0,"5♦","5",[[1,22,27,[]]]],["played",1,"joker","J",[[2,60,21,[]],[7,21,60,[]]]],["played",2,"2♦","2",[[11,44,46,[]]]],["played",0,"K♦","K",[[3,-1,0,[]]]],["played",1,"8♠","8",[[7,60,4,[]]]],["played",2,"4♥","4",[[11,46,42,[]]]],["played",0,"7♣","7",[[2,21,24,[]],[3,0,4,[[7,4]]]]]],"winning_team":null,"arranged":["deal 1 5♦ 6♠ 6♣ 7♣ K♥/A♠ 7♠ 7♦ 8♠ joker/2♦ 4♥ 10♠ J♣ K♦/3♠ 3♦ 4♣ 6♥ 9♣","deal 1 7♣ 8♦ 9♦ Q♠/7♦ 10♣ J♠ Q♥/A♣ 6♦ J♥ K♣/A♥ 3♣ 8♥ Q♦","deal 1 2♥ 8♣ 9♠ K♣/7♠ 10♠ J♦ joker/5♦ 6♦ K♥ joker/8♠ 9♠ Q♥ Q♣"]}',13,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800058200.0,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(5,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',4,NULL,NULL,1800000000.0,113,0,'channel',2,NULL,1000000000000000003,'{"position":[13,-1,66,67,69,68,70,71,73,49,74,75,76,77,78,79],"stock":"A♠ A♥ A♥ A♦ A♦ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♥ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 5♠ 5♥ 5♥ 5♦ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♦ 7♦ 7♣ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♥ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♥ J♦ J♣ Q♠ Q♠ Q♥ Q♦ Q♦ Q♣ Q♣ K♠ K♠ K♥ K♦ K♦ K♣ joker joker joker","hands":["2♠ J♦","9♣ Q♥","A♣ 8♠","3♦"],"gifts":["9♦","3♦","5♠","Q♥"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[2,1,0,0],"captured":[1,1,0,1],"buried":"","played":"K♣ 8♥ J♣ 9♦ joker 7♣ A♠ 9♦ K♥ 5♠ 4♣ 7♥ 8♠","deals":7,"dealer":2,"turn":null,"events":[["dealt",2,5],["played",3,"K♣","K",[[12,63,12,[]]]],["played",0,"8♥","8",[[0,25,33,[]]]],["played",1,"J♣","J",[[5,28,12,[]],[12,12,28,[]]]],["played",2,"9♦","9",[[9,56,1,[]]]],["played",3,"joker","J",[[0,33,1,[]],[9,1,33,[]]]],["played",0,"7♣","7",[[0,1,8,[]]]],["played",1,"A♠","A",[[5,12,68,[]]]],["played",2,"9♦","9",[[9,33,42,[]]]],["played",3,"K♥","K",[[12,28,41,[]]]],["played",0,"5♠","5",[[0,8,13,[]]]],["played",1,"4♣","4",[[12,41,37,[]]]],["played",2,"7♥","7",[[9,42,49,[]]]],["played",3,"8♠","8",[[12,37,76,[]]]]],"winning_team":1}',117,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(6,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','swap','',4,5,NULL,1800000000.0,16,0,'channel',2,NULL,1000000000000000003,'{"position":[-1,-1,66,67,-1,-1,70,71,51,32,74,75,-1,-1,78,79],"stock":"A♠ A♥ A♦ A♣ 2♠ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 3♠ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 4♥ 4♥ 4♦ 4♣ 4♣ 5♠ 5♥ 5♥ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 7♠ 7♠ 7♥ 7♦ 7♦ 7♣ 8♠ 8♥ 8♥ 8♣ 9♠ 9♥ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♥ 10♦ 10♣ J♠ J♥ J♥ J♦ J♣ J♣ Q♠ Q♠ Q♣ K♠ K♥ K♥ K♦ K♣ K♣ joker joker joker","hands":["6♣ 8♦ 10♠ Q♦","A♣ 4♦ 8♠ Q♥","A♠ 10♦ 10♣ K♦","A♥ 4♠ 5♠ K♠"],"gifts":["10♣","5♠","6♣","4♦"],"discarded":["","","",""],"discarded_before":["3♣ 4♠ 6♥ 8♣ 9♠","5♣ 7♥ 7♣ Q♥ Q♣","","5♦ 8♦ 10♥ J♠ J♦"],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"3♣ 4♠ 6♥ 8♣ 9♠ 5♣ 7♥ 7♣ Q♥ Q♣ 5♦ 8♦ 10♥ J♠ J♦","played":"joker 2♣ A♦ Q♦ 5♦","deals":2,"dealer":0,"turn":1,"events":[["dealt",0,5],["discarded",1],["played",2,"joker","A",[[8,-1,32,[]]]],["discarded",3],["discarded",0],["played",2,"2♣","2",[[8,32,34,[]]]],["played",2,"A♦","A",[[9,-1,32,[]]]],["played",2,"Q♦","Q",[[8,34,46,[]]]],["played",2,"5♦","5",[[8,46,51,[]]]],["dealt",0,4]],"winning_team":null}',15,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,1,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(7,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',4,NULL,NULL,1800000000.0,13,0,'channel',2,NULL,1000000000000000004,'{"rounds":[{"maker":0,"code":"6524","guesses":["3113","6544","6542","2546","6524"],"over":true},{"maker":1,"code":"5351","guesses":["1111","2222","3333"],"over":true}],"resigned":null}',12,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(8,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000000.0,8,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":null,"code":"2164","guesses":["2662","3562","2161","1161","2166","2164"],"over":true}],"resigned":null}',7,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(9,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,16,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":1,"code":"1112","guesses":["2212","2552","3412","6462","3252","1112"],"over":true},{"maker":0,"code":"5324","guesses":["6521","6313","5423","3425","5324"],"over":true}],"resigned":null}',14,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(10,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,146,0,'channel',2,NULL,1000000000000000000,'{"position":[0,65,66,67,68,69,70,71,73,72,74,75,77,76,78,79],"stock":"A♠ A♠ A♥ A♥ A♦ A♦ A♣ 2♠ 2♠ 2♥ 2♥ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♦ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♣ 5♠ 5♠ 5♦ 5♦ 5♣ 6♠ 6♠ 6♥ 6♥ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♣ 7♣ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♥ 9♥ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ 10♣ J♠ J♥ J♥ J♦ J♣ J♣ Q♠ Q♠ Q♥ Q♦ Q♣ Q♣ K♥ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["4♦ J♠ Q♥ K♠","2♦ 4♣ 5♥ 9♠","A♣ 5♥ 5♣ 7♦ J♦","3♥ 6♦ Q♦ K♠"],"gifts":["5♥","Q♦","4♦","9♠"],"discarded":["","","",""],"discarded_before":["3♥ 7♠ 9♥ Q♥","J♠","10♣ J♥",""],"captures":[0,1,1,0],"captured":[1,0,0,1],"buried":"","played":"9♦ joker 8♠","deals":10,"dealer":2,"turn":null,"events":[["discarded",0],["played",1,"6♦","6",[[13,4,10,[]]]],["played",2,"3♠","3",[[9,26,72,[]]]],["played",3,"10♣","10",[[13,10,20,[]]]],["played",1,"2♠","2",[[13,20,22,[]]]],["discarded",2],["played",3,"9♥","9",[[13,22,31,[]]]],["played",1,"A♦","A",[[13,31,32,[]]]],["played",3,"4♦","4",[[13,32,28,[]]]],["discarded",1],["dealt",2,5],["played",3,"9♦","9",[[13,28,37,[]]]],["played",0,"joker","A",[[0,-1,0,[]]]],["played",1,"8♠","8",[[13,37,76,[]]]]],"winning_team":1}',153,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(11,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,1,0,'channel',2,NULL,1000000000000000000,NULL,0,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(12,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,2,0,'channel',2,NULL,1000000000000000001,NULL,0,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(13,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000000.0,4,0,'channel',2,NULL,1000000000000000002,'{"rounds":[{"maker":null,"code":"6134","guesses":["2341","1263"],"over":false}],"resigned":null}',3,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(14,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,7,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":1,"code":"6113","guesses":["2251","4114"],"over":false}],"resigned":null}',4,1800000000.0,1,NULL,NULL,NULL,NULL,1800000000.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(15,'codebreaker','{"repeats": true, "empty": true, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','relaxed','easy','ordinary','',1,NULL,NULL,1800000000.0,4,0,'channel',2,NULL,1000000000000000002,'{"rounds":[{"maker":1,"code":"5616","guesses":[],"over":false}],"resigned":null}',2,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(16,'tokken','{"seats": 6, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,14,0,'channel',2,NULL,1000000000000000000,'{"position":[-1,-1,98,99,-1,-1,102,103,-1,-1,106,107,-1,-1,110,111,64,-1,114,115,80,-1,118,119],"stock":"A♠ A♥ A♦ A♦ A♣ 2♠ 2♠ 2♥ 2♦ 2♦ 3♥ 3♥ 3♦ 3♦ 3♣ 4♠ 4♥ 4♥ 4♦ 4♣ 4♣ 5♠ 5♥ 5♥ 5♦ 5♦ 5♣ 6♠ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♥ 9♥ 9♦ 9♣ 9♣ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ J♠ J♥ J♥ J♣ Q♠ Q♦ Q♦ Q♣ K♠ K♠ K♥ K♥ K♦ K♣ joker joker joker joker","hands":["","A♠ 2♣ 3♣ 5♣ 9♠","A♥ 3♠ 7♣ J♠ J♣","2♣ 6♠ 9♦ J♦ J♦","2♥ 10♣ Q♠ K♣","5♠ Q♥ Q♥ Q♣"],"gifts":["6♠","2♥","Q♥","3♠","5♣","7♣"],"discarded":["3♠ 4♠ 4♦ 6♥ 10♠","","","","",""],"discarded_before":["","","","","",""],"captures":[0,0,0,0,0,0],"captured":[0,0,0,0,0,0],"buried":"","played":"K♦ A♣","deals":1,"dealer":3,"turn":1,"events":[["dealt",3,5],["played",4,"K♦","K",[[16,-1,64,[]]]],["played",5,"A♣","A",[[20,-1,80,[]]]],["discarded",0]],"winning_team":null}',9,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(17,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,36,0,'channel',2,NULL,1000000000000000000,'{"position":[28,12,66,67,8,-1,70,71,56,-1,74,75,-1,-1,78,79],"stock":"A♠ A♠ A♥ A♥ A♦ A♣ 2♠ 2♥ 2♦ 3♠ 3♥ 3♦ 3♦ 3♣ 3♣ 4♠ 4♦ 4♣ 5♠ 5♥ 5♦ 5♦ 6♠ 6♥ 6♥ 6♦ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♣ 8♠ 8♥ 8♥ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♥ 10♦ 10♦ 10♣ J♠ J♠ J♥ J♥ J♦ J♦ J♣ Q♠ Q♠ Q♥ Q♥ Q♣ Q♣ K♠ K♠ K♦ K♦ K♣ K♣ joker joker","hands":["","","4♥",""],"gifts":["4♥","7♣","2♣","4♦"],"discarded":["","8♦","","7♣ 10♣ Q♦"],"discarded_before":["","2♠ 3♠ 5♠ 5♣ 9♥","","3♥ 4♣ 6♣ 10♠ Q♦"],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"2♠ 3♠ 5♠ 5♣ 9♥ 3♥ 4♣ 6♣ 10♠ Q♦","played":"K♥ A♣ 2♣ J♣ A♦ 2♥ 2♦ 6♠ 6♦ 5♥ joker K♥ joker 5♣ 8♠ 4♦ 10♥ 2♣ 4♥ 7♦ 4♠","deals":2,"dealer":2,"turn":2,"events":[["dealt",2,4],["played",3,"joker","J",[[0,34,15,[]],[8,15,34,[]]]],["played",0,"K♥","K",[[0,15,28,[]]]],["played",1,"joker","A",[[4,-1,16,[]]]],["played",2,"5♣","5",[[8,34,39,[]]]],["discarded",3],["played",0,"8♠","8",[[1,6,14,[]]]],["played",1,"4♦","4",[[4,16,12,[]]]],["played",2,"10♥","10",[[8,39,49,[]]]],["played",0,"2♣","2",[[1,14,16,[]]]],["played",1,"4♥","4",[[4,12,8,[]]]],["played",2,"7♦","7",[[8,49,56,[]]]],["played",0,"4♠","4",[[1,16,12,[]]]],["discarded",1]],"winning_team":null}',31,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(18,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','daily','2027-01-15',1,NULL,NULL,1800000130.0,4,0,'private',2,NULL,NULL,'{"rounds":[{"maker":null,"code":"1421","guesses":["1111","2222","1421"],"over":true}],"resigned":null}',4,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800054600.0,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(19,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','daily','2027-01-15',1,NULL,NULL,1800000130.0,1,0,'private',2,NULL,NULL,'{"rounds":[{"maker":null,"code":"6614","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800054600.0,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(20,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','practice','',1,NULL,NULL,1800000130.0,1,0,'channel',2,NULL,1000000000000000004,'{"rounds":[{"maker":null,"code":"5153","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(21,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000130.0,1,0,'private',2,NULL,1000000000000000004,'{"rounds":[{"maker":null,"code":"4644","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(22,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,1,0,'thread',3,2,1000000000000000004,NULL,0,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(23,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',0,NULL,NULL,1800000130.0,23,0,'dm',8,NULL,1000000000000000004,'{"position":[-1,-1,66,67,8,-1,70,71,61,-1,74,75,31,-1,78,79],"stock":"A♠ A♥ A♦ A♦ A♣ 2♠ 2♠ 2♥ 2♥ 2♦ 2♦ 3♠ 3♠ 3♥ 3♦ 3♦ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 5♠ 5♠ 5♥ 5♣ 6♠ 6♠ 6♥ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 7♣ 8♠ 8♥ 8♦ 8♦ 8♣ 9♠ 9♥ 9♦ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ J♦ J♣ Q♠ Q♥ Q♥ Q♦ Q♦ Q♣ Q♣ K♠ K♥ K♦ K♦ joker joker joker","hands":["A♥ 3♣ 5♥ 5♦","8♣ 9♣ J♠ J♥","A♠ 2♣ 4♠ 8♥","5♣ J♦ K♥ K♣"],"gifts":[null,"9♣","4♠","J♦"],"discarded":["","","",""],"discarded_before":["3♥ 4♣ 6♥ 9♠ 9♦","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"3♥ 4♣ 6♥ 9♠ 9♦","played":"A♣ K♠ joker J♠ J♣ Q♠ 5♦ K♣ 9♥ 8♠ 10♣ 3♣ 2♣ 6♦ J♥","deals":2,"dealer":3,"turn":null,"events":[["played",3,"joker","A",[[12,-1,48,[]]]],["played",1,"J♠","J",[[4,16,48,[]],[12,48,16,[]]]],["played",2,"J♣","J",[[4,48,16,[]],[12,16,48,[]]]],["played",3,"Q♠","Q",[[12,48,60,[]]]],["played",1,"5♦","5",[[4,16,21,[]]]],["played",2,"K♣","K",[[8,32,45,[]]]],["played",3,"9♥","9",[[12,60,5,[]]]],["played",1,"8♠","8",[[4,21,29,[]]]],["played",2,"10♣","10",[[8,45,55,[]]]],["played",3,"3♣","3",[[12,5,8,[]]]],["played",1,"2♣","2",[[4,29,31,[]]]],["played",2,"6♦","6",[[8,55,61,[]]]],["played",3,"J♥","J",[[4,31,8,[]],[12,8,31,[]]]],["dealt",3,4]],"winning_team":null}',24,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(24,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,1,0,'before-thread',2,NULL,1000000000000000003,NULL,0,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(25,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,2,0,'own-thread',4,2,NULL,'{"rounds":[{"maker":1,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,1800000130.0,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(26,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,6,0,'channel',2,NULL,1000000000000000003,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♠ A♥ A♥ A♦ A♣ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 3♣ 4♠ 4♥ 4♦ 4♦ 5♠ 5♠ 5♥ 5♥ 5♦ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♦ 7♦ 7♣ 8♠ 8♠ 8♥ 8♦ 8♦ 8♣ 8♣ 9♥ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ J♠ J♠ J♥ J♦ J♦ J♣ J♣ Q♥ Q♥ Q♦ Q♣ Q♣ K♠ K♠ K♥ K♦ K♣ K♣ joker joker joker joker","hands":["4♠ 4♣ 9♠ 10♣ K♦","A♦ 4♥ 7♥ J♥ Q♠","7♣ 9♠ 9♥ 9♦ K♥","2♠ 4♣ 8♥ Q♠ Q♦"],"gifts":[null,null,"9♦","8♥"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":0,"turn":null,"events":[["dealt",0,5]],"winning_team":null}',3,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,0,0.0,0);
INSERT INTO "matches" VALUES(27,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,26,NULL,1800000130.0,4,0,'channel',2,NULL,1000000000000000003,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♥ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♥ 3♥ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 5♠ 5♠ 5♥ 5♦ 5♦ 5♣ 6♠ 6♥ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♦ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♥ J♦ J♦ J♣ J♣ Q♠ Q♠ Q♥ Q♦ Q♣ Q♣ K♠ K♠ K♦ K♦ K♣ K♣ joker joker joker","hands":["A♠ A♦ 5♥ 10♦ joker","A♥ 3♠ 6♠ 9♥ Q♦","4♣ 5♣ 7♦ 9♣ K♥","3♦ 8♥ 9♦ Q♥ K♥"],"gifts":[null,null,"9♣","3♦"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":3,"turn":null,"events":[["dealt",3,5]],"winning_team":null}',3,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,1,26,'{"wins": [0, 1], "draws": 0}',NULL,0.0,0);
INSERT INTO "matches" VALUES(28,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,6,0,'channel',2,NULL,1000000000000000002,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♠ A♥ A♥ A♦ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♦ 3♦ 3♣ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 4♣ 5♥ 5♦ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 9♠ 9♠ 9♥ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ J♠ J♠ J♥ J♥ J♦ J♦ J♣ J♣ Q♠ Q♥ Q♥ Q♣ Q♣ K♠ K♠ K♥ K♦ K♦ K♣ joker joker joker","hands":["3♥ 8♣ Q♠ Q♦ K♥","5♠ 6♥ 7♠ Q♦ joker","3♥ 5♥ 10♠ 10♣ K♣","2♥ 3♣ 4♠ 5♠ 6♣"],"gifts":[null,null,null,"3♣"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":3,"turn":null,"events":[["dealt",3,5]],"winning_team":null}',2,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(29,'tokken','{"seats": 3, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": true, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,16,0,'channel',2,NULL,1000000000000000000,'{"position":[-1,0,50,51,45,12,54,55,-1,-1,58,59],"stock":"A♥ A♦ 2♦ 4♥ 7♦ 8♠ 8♥ 8♦ 9♠ 10♠ J♠ Q♦","hands":["9♦","",""],"gifts":[null,null,null],"discarded":["","","6♠ J♥ J♦ Q♠"],"discarded_before":["3♠ 3♦ 5♠ 7♠ 10♦","","4♠ 5♥ 5♦ 7♥ 9♥"],"captures":[0,1,0],"captured":[1,0,0],"buried":"","played":"3♠ 3♦ 5♠ 7♠ 10♦ A♠ 4♠ 5♥ 5♦ 7♥ 9♥ 2♥ 6♦ 10♥ 6♥ 3♥ 6♠ J♥ J♦ Q♠ K♦ K♥ Q♥ 2♠ K♠ 4♦","deals":2,"dealer":0,"turn":0,"events":[["discarded",2,"4♠","5♥","5♦","7♥","9♥"],["played",1,"2♥","2",[[4,16,18,[]]]],["played",1,"6♦","6",[[4,18,24,[]]]],["played",1,"10♥","10",[[4,24,34,[]]]],["played",1,"6♥","6",[[4,34,40,[]]]],["dealt",0,4],["played",1,"3♥","3",[[4,40,43,[]]]],["discarded",2,"6♠","J♥","J♦","Q♠"],["played",0,"K♦","K",[[0,-1,0,[]]]],["played",1,"K♥","K",[[5,-1,16,[]]]],["played",0,"Q♥","Q",[[0,0,12,[]]]],["played",1,"2♠","2",[[4,43,45,[]]]],["played",0,"K♠","K",[[1,-1,0,[]]]],["played",1,"4♦","4",[[5,16,12,[[0,12]]]]]],"winning_team":null}',14,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(30,'tokken','{"seats": 2, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": true, "preset": "tock", "board": "tock", "deal": "suit_each", "ace_eleven": true, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": true, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": true, "jack_frees_own": true, "laps": true, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,14,0,'channel',2,NULL,1000000000000000001,'{"position":[41,-1,74,75,55,-1,78,79],"stock":"A♥ 3♠ 3♥ 5♠ 5♥ 6♠ 10♥ Q♥","hands":["K♥",""],"gifts":[null,null],"discarded":["",""],"discarded_before":["","4♥ 7♠ 9♠ J♠ J♥"],"captures":[0,0],"captured":[0,0],"buried":"4♥ 7♠ 9♠ J♠ J♥","played":"K♠ 7♥ 10♠ 2♥ 4♠ A♠ 8♥ 9♥ 6♥ 8♠ Q♠ 2♠","deals":2,"dealer":0,"turn":0,"events":[["discarded",1],["played",0,"K♠","K",[[0,-1,-2,[]]]],["played",0,"7♥","7",[[0,-2,7,[]]]],["played",0,"10♠","10",[[0,7,17,[]]]],["played",0,"2♥","2",[[0,17,19,[]]]],["played",0,"4♠","4",[[0,19,15,[]]]],["dealt",0,4],["played",1,"A♠","A",[[4,-1,-3,[]]]],["played",0,"8♥","8",[[0,15,23,[]]]],["played",1,"9♥","9",[[4,-3,45,[]]]],["played",0,"6♥","6",[[0,23,29,[]]]],["played",1,"8♠","8",[[4,45,53,[]]]],["played",0,"Q♠","Q",[[0,29,41,[]]]],["played",1,"2♠","2",[[4,53,55,[]]]]],"winning_team":null}',14,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(31,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "dog", "board": "dog", "deal": "countdown", "ace_eleven": true, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": true, "seven_two_pawns": false, "four_both_ways": true, "five_moves_any": false, "jack_frees_own": false, "laps": true, "no_exchange": false, "open_discards": false, "lead_rotates": true}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,16,0,'channel',2,NULL,1000000000000000000,'{"position":[3,-1,66,67,28,-3,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♠ A♥ A♥ A♦ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♦ 3♦ 3♣ 4♥ 4♥ 4♦ 4♣ 4♣ 5♠ 5♠ 5♥ 5♥ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♦ 8♣ 8♣ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♦ 10♣ J♠ J♠ J♥ J♥ J♦ J♣ J♣ Q♠ Q♠ Q♥ Q♥ Q♦ Q♣ Q♣ K♠ K♥ K♥ K♦ K♦ K♣ joker joker joker joker joker joker","hands":["8♥ 10♦ 10♣","2♠ 5♦ 9♠","",""],"gifts":["3♥","9♥","10♣","Q♦"],"discarded":["","","3♥ 4♠ 6♥ 6♣ 8♦ J♦","3♣ 4♠ 9♠"],"discarded_before":["","","",""],"captures":[1,0,0,0],"captured":[0,0,0,1],"buried":"","played":"A♣ K♠ K♣ 10♥ 4♦ Q♦ 9♥ 7♠ A♦","deals":1,"dealer":1,"turn":0,"events":[["dealt",1,6],["discarded",2],["played",3,"A♣","A",[[12,-1,-5,[]]]],["played",0,"K♠","K",[[0,-1,-2,[]]]],["played",1,"K♣","K",[[4,-1,-3,[]]]],["played",3,"10♥","10",[[12,-5,58,[]]]],["played",0,"4♦","4",[[0,-2,60,[]]]],["played",1,"Q♦","Q",[[4,-3,28,[]]]],["played",3,"9♥","9",[[12,58,3,[]]]],["played",0,"7♠","7",[[0,60,3,[[12,3]]]]],["played",1,"A♦","A",[[5,-1,-3,[]]]],["discarded",3]],"winning_team":null}',14,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(32,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',8,NULL,NULL,1800000130.0,10,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":"6524","guesses":["1111","2222","3333"],"over":true},{"maker":1,"code":"6524","guesses":["6524"],"over":true}],"resigned":null}',8,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(33,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',8,NULL,NULL,1800000130.0,10,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":1,"code":"6524","guesses":["1111","2222","3333"],"over":true},{"maker":0,"code":"6524","guesses":["6524"],"over":true}],"resigned":null}',8,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(34,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',8,NULL,NULL,1800000130.0,3,0,'channel',2,NULL,1000000000000000004,'{"rounds":[{"maker":null,"code":"4112","guesses":["5564"],"over":false}],"resigned":null}',2,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(35,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','1:1:0',1,NULL,NULL,1800000130.0,13,0,'before-thread',2,NULL,NULL,'{"rounds":[{"maker":1,"code":"1316","guesses":["1444","2234","1356","1336","1316"],"over":true},{"maker":0,"code":"3422","guesses":["4642","1614","4325","5624","3422"],"over":true}],"resigned":null}',13,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(36,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','2:1:0',1,NULL,NULL,1800000130.0,14,0,'before-thread',2,NULL,NULL,'{"rounds":[{"maker":1,"code":"5632","guesses":["2243","1332","1552","4351","5632"],"over":true},{"maker":0,"code":"2536","guesses":["2623","2364","2632","3662","6256","2536"],"over":true}],"resigned":null}',14,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(37,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live','normal','tournament','3:1:0',1,NULL,NULL,1800000130.0,2,0,'before-thread',2,NULL,NULL,'{"position":[-1,-1,66,67,-1,-1,70,71,32,-1,74,75,-1,-1,78,79],"stock":"A♠ A♥ A♣ 2♥ 2♦ 2♣ 3♠ 3♥ 3♦ 4♦ 5♠ 5♥ 6♥ 6♦ 7♠ 7♦ 8♥ 8♦ 9♦ 9♣ 10♥ 10♦ 10♣ J♠ J♥ J♦ J♣ Q♠ Q♥ Q♦ K♠ K♥","hands":["4♠ 4♣ 6♠ 9♥ K♦","","2♠ 5♣ 8♠ 9♠","5♦ 6♣ 7♣ Q♣ K♣"],"gifts":[null,null,null,null],"discarded":["","3♣ 4♥ 7♥ 8♣ 10♠","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"3♣ 4♥ 7♥ 8♣ 10♠ A♦","deals":1,"dealer":0,"turn":3,"events":[["dealt",0,5],["discarded",1,"3♣","4♥","7♥","8♣","10♠"],["played",2,"A♦","A",[[8,-1,32,[]]]]],"winning_team":null}',2,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(38,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','6:1:0',4,NULL,NULL,1800000130.0,1,0,'before-thread',2,NULL,NULL,'{"rounds":[{"maker":1,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(39,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','6:1:1',4,NULL,NULL,1800000130.0,1,0,'before-thread',2,NULL,NULL,'{"rounds":[{"maker":1,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(40,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','relaxed','easy','ordinary','',5,NULL,NULL,1800000130.0,15,0,'channel',2,NULL,1000000000000000000,'{"position":[13,-1,66,67,48,-1,70,71,41,-1,74,75,16,-1,78,79],"stock":"A♠ A♥ A♥ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 4♣ 5♥ 5♦ 5♦ 6♠ 6♠ 6♥ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♦ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♦ 9♣ 9♣ 10♠ 10♥ 10♥ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♥ J♦ J♦ J♣ Q♠ Q♠ Q♥ Q♥ Q♦ Q♦ Q♣ Q♣ K♥ K♥ K♦ K♣ joker joker","hands":["5♠ 10♠ K♠","5♠ 5♥ 7♥ 8♥","5♣ 10♦ J♣","5♣ 9♦ K♠"],"gifts":["9♥","5♣","10♠","8♥"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"K♦ A♠ joker A♦ 9♥ joker K♣","deals":1,"dealer":1,"turn":1,"events":[["dealt",1,5],["played",2,"K♦","K",[[8,-1,32,[]]]],["played",3,"A♠","A",[[12,-1,48,[]]]],["played",0,"joker","K",[[0,-1,0,[]]]],["played",1,"A♦","A",[[4,-1,16,[]]]],["played",2,"9♥","9",[[8,32,41,[]]]],["played",3,"joker","J",[[4,16,48,[]],[12,48,16,[]]]],["played",0,"K♣","K",[[0,0,13,[]]]]],"winning_team":null}',12,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
INSERT INTO "matches" VALUES(41,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','relaxed','easy','ordinary','',5,NULL,NULL,1800000130.0,4,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,1);
INSERT INTO "matches" VALUES(42,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',8,NULL,NULL,1800000130.0,10,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":"6524","guesses":["1111","2222","3333"],"over":true},{"maker":1,"code":"6524","guesses":["6524"],"over":true}],"resigned":null}',8,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL,0.0,0);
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
INSERT INTO "members" VALUES(1000000000000000003,4,'Dee');
INSERT INTO "members" VALUES(1000000000000000004,1,'Ève');
INSERT INTO "members" VALUES(1000000000000000004,4,'Ève');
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
INSERT INTO "messages" VALUES(33,NULL,NULL,'result',0,2,11,0.0,1,'','',NULL);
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
INSERT INTO "moves" VALUES(3,0,NULL,'draw 0 3341',NULL);
INSERT INTO "moves" VALUES(3,1,NULL,'draw 1 2152',NULL);
INSERT INTO "moves" VALUES(3,2,NULL,'draw 2 5521',NULL);
INSERT INTO "moves" VALUES(3,3,1,'guess 5243',NULL);
INSERT INTO "moves" VALUES(3,4,2,'guess 5362',NULL);
INSERT INTO "moves" VALUES(4,0,NULL,'arrange 67,22,60,-1,71,68,70,21,75,73,49,44,79,77,-1,-1; deal 1 5♦ 6♠ 6♣ 7♣ K♥/A♠ 7♠ 7♦ 8♠ joker/2♦ 4♥ 10♠ J♣ K♦/3♠ 3♦ 4♣ 6♥ 9♣; deal 1 7♣ 8♦ 9♦ Q♠/7♦ 10♣ J♠ Q♥/A♣ 6♦ J♥ K♣/A♥ 3♣ 8♥ Q♦; deal 1 2♥ 8♣ 9♠ K♣/7♠ 10♠ J♦ joker/5♦ 6♦ K♥ joker/8♠ 9♠ Q♥ Q♣',NULL);
INSERT INTO "moves" VALUES(4,1,0,'give 6♣',NULL);
INSERT INTO "moves" VALUES(4,2,2,'give K♦',NULL);
INSERT INTO "moves" VALUES(4,3,3,'give 4♣',NULL);
INSERT INTO "moves" VALUES(4,4,1,'give 7♦',NULL);
INSERT INTO "moves" VALUES(4,5,2,'play 6♣ 6 10>55',NULL);
INSERT INTO "moves" VALUES(4,6,0,'play 5♦ 5 1>27',NULL);
INSERT INTO "moves" VALUES(4,7,1,'play joker J 2>21 7>60',NULL);
INSERT INTO "moves" VALUES(4,8,2,'play 2♦ 2 11>46',NULL);
INSERT INTO "moves" VALUES(4,9,0,'play K♦ K 3>0',NULL);
INSERT INTO "moves" VALUES(4,10,1,'play 8♠ 8 7>4',NULL);
INSERT INTO "moves" VALUES(4,11,2,'play 4♥ 4 11>42',NULL);
INSERT INTO "moves" VALUES(4,12,0,'play 7♣ 7 2>24 3>4',NULL);
INSERT INTO "moves" VALUES(5,0,NULL,'deal 0 2♣ 3♣ 4♠ 8♣ 9♠/5♣ 7♥ 7♣ J♠ Q♣/A♦ 5♦ 6♥ Q♦ joker/5♦ 8♦ 10♥ J♦ Q♥',NULL);
INSERT INTO "moves" VALUES(5,1,2,'give 5♦',NULL);
INSERT INTO "moves" VALUES(5,2,3,'give 10♥',NULL);
INSERT INTO "moves" VALUES(5,3,0,'give 9♠',NULL);
INSERT INTO "moves" VALUES(5,4,1,'give 7♣',NULL);
INSERT INTO "moves" VALUES(5,5,2,'play A♦ A 8>32',NULL);
INSERT INTO "moves" VALUES(5,6,2,'play joker 4 8>28',NULL);
INSERT INTO "moves" VALUES(5,7,NULL,'deal 0 8♦ 10♠ 10♣ Q♦/A♣ 5♠ 8♠ Q♥/A♠ 6♣ 10♦ K♦/A♥ 4♠ 4♦ K♠',NULL);
INSERT INTO "moves" VALUES(5,8,2,'give 6♣',NULL);
INSERT INTO "moves" VALUES(5,9,3,'give 4♦',NULL);
INSERT INTO "moves" VALUES(5,10,0,'give 10♣',NULL);
INSERT INTO "moves" VALUES(5,11,1,'give 8♠',NULL);
INSERT INTO "moves" VALUES(5,12,1,'play A♣ A 4>16',NULL);
INSERT INTO "moves" VALUES(5,13,2,'play A♠ A 8>72',NULL);
INSERT INTO "moves" VALUES(5,14,3,'play A♥ A 12>48',NULL);
INSERT INTO "moves" VALUES(5,15,1,'play 4♦ 4 4>12',NULL);
INSERT INTO "moves" VALUES(5,16,2,'play K♦ K 9>32',NULL);
INSERT INTO "moves" VALUES(5,17,3,'play 8♠ 8 12>56',NULL);
INSERT INTO "moves" VALUES(5,18,2,'play 10♣ 10 9>42',NULL);
INSERT INTO "moves" VALUES(5,19,3,'play K♠ K 13>48',NULL);
INSERT INTO "moves" VALUES(5,20,2,'play 10♦ 10 9>52',NULL);
INSERT INTO "moves" VALUES(5,21,3,'play 4♠ 4 13>44',NULL);
INSERT INTO "moves" VALUES(5,22,NULL,'deal 0 A♠ A♣ 2♣ 3♠/6♥ 6♣ 9♣ J♥/A♥ 2♠ 4♣ J♣/2♦ 3♣ 5♠ 6♠',NULL);
INSERT INTO "moves" VALUES(5,23,2,'give 2♠',NULL);
INSERT INTO "moves" VALUES(5,24,3,'give 2♦',NULL);
INSERT INTO "moves" VALUES(5,25,0,'give 2♣',NULL);
INSERT INTO "moves" VALUES(5,26,1,'give 6♣',NULL);
INSERT INTO "moves" VALUES(5,27,1,'play 2♦ 2 4>69',NULL);
INSERT INTO "moves" VALUES(5,28,2,'play J♣ J 9>44 13>52',NULL);
INSERT INTO "moves" VALUES(5,29,3,'play 6♣ 6 12>62',NULL);
INSERT INTO "moves" VALUES(5,30,0,'play A♣ A 0>0',NULL);
INSERT INTO "moves" VALUES(5,31,1,'play J♥ J 9>52 13>44',NULL);
INSERT INTO "moves" VALUES(5,32,2,'play A♥ A 9>53',NULL);
INSERT INTO "moves" VALUES(5,33,3,'play 3♣ 3 12>1',NULL);
INSERT INTO "moves" VALUES(5,34,0,'play A♠ A 0>1',NULL);
INSERT INTO "moves" VALUES(5,35,2,'play 2♣ 2 9>55',NULL);
INSERT INTO "moves" VALUES(5,36,0,'play 2♠ 2 0>3',NULL);
INSERT INTO "moves" VALUES(5,37,2,'play 4♣ 4 9>51',NULL);
INSERT INTO "moves" VALUES(5,38,0,'play 3♠ 3 0>6',NULL);
INSERT INTO "moves" VALUES(5,39,NULL,'deal 1 A♣ 4♥ 5♠ 10♥ Q♣/A♠ A♣ 3♦ Q♣ joker/5♣ 5♣ 7♦ 8♥ 9♣/A♦ 2♠ 3♠ 3♦ 10♠',NULL);
INSERT INTO "moves" VALUES(5,40,2,'give 9♣',NULL);
INSERT INTO "moves" VALUES(5,41,3,'give 10♠',NULL);
INSERT INTO "moves" VALUES(5,42,0,'give 4♥',NULL);
INSERT INTO "moves" VALUES(5,43,1,'give Q♣',NULL);
INSERT INTO "moves" VALUES(5,44,2,'play 8♥ 8 9>59',NULL);
INSERT INTO "moves" VALUES(5,45,3,'play 2♠ 2 13>77',NULL);
INSERT INTO "moves" VALUES(5,46,0,'play 9♣ 9 0>15',NULL);
INSERT INTO "moves" VALUES(5,47,1,'play A♣ A 5>16',NULL);
INSERT INTO "moves" VALUES(5,48,2,'play 5♣ 5 9>0',NULL);
INSERT INTO "moves" VALUES(5,49,3,'play A♦ A 12>48',NULL);
INSERT INTO "moves" VALUES(5,50,0,'play A♣ A 0>16',NULL);
INSERT INTO "moves" VALUES(5,51,1,'play A♠ A 5>16',NULL);
INSERT INTO "moves" VALUES(5,52,2,'play 7♦ 7 9>6 8>73',NULL);
INSERT INTO "moves" VALUES(5,53,3,'play 3♠ 3 12>51',NULL);
INSERT INTO "moves" VALUES(5,54,1,'play 10♠ 10 5>26',NULL);
INSERT INTO "moves" VALUES(5,55,2,'play 5♣ 5 9>11',NULL);
INSERT INTO "moves" VALUES(5,56,3,'play Q♣ Q 12>63',NULL);
INSERT INTO "moves" VALUES(5,57,1,'play 3♦ 3 5>29',NULL);
INSERT INTO "moves" VALUES(5,58,2,'play 4♥ 4 9>7',NULL);
INSERT INTO "moves" VALUES(5,59,3,'play 3♦ 3 12>2',NULL);
INSERT INTO "moves" VALUES(5,60,1,'play joker J 5>7 9>29',NULL);
INSERT INTO "moves" VALUES(5,61,NULL,'deal 1 6♠ 8♠ 8♦ 8♣/2♣ 3♣ 7♠ Q♠/2♣ J♦ Q♥ K♠/6♣ 10♥ J♣ Q♦',NULL);
INSERT INTO "moves" VALUES(5,62,2,'give 2♣',NULL);
INSERT INTO "moves" VALUES(5,63,3,'give J♣',NULL);
INSERT INTO "moves" VALUES(5,64,0,'give 6♠',NULL);
INSERT INTO "moves" VALUES(5,65,1,'give 2♣',NULL);
INSERT INTO "moves" VALUES(5,66,2,'play Q♥ Q 9>41',NULL);
INSERT INTO "moves" VALUES(5,67,3,'play 6♣ 6 12>8',NULL);
INSERT INTO "moves" VALUES(5,68,1,'play 3♣ 3 5>10',NULL);
INSERT INTO "moves" VALUES(5,69,2,'play J♦ J 5>41 9>10',NULL);
INSERT INTO "moves" VALUES(5,70,3,'play Q♦ Q 12>20',NULL);
INSERT INTO "moves" VALUES(5,71,1,'play Q♠ Q 5>53',NULL);
INSERT INTO "moves" VALUES(5,72,2,'play K♠ K 9>23',NULL);
INSERT INTO "moves" VALUES(5,73,3,'play 10♥ 10 12>30',NULL);
INSERT INTO "moves" VALUES(5,74,1,'play J♣ J 9>30 12>23',NULL);
INSERT INTO "moves" VALUES(5,75,2,'play 6♠ 6 9>36',NULL);
INSERT INTO "moves" VALUES(5,76,3,'play 2♣ 2 12>25',NULL);
INSERT INTO "moves" VALUES(5,77,1,'play 7♠ 7 5>60',NULL);
INSERT INTO "moves" VALUES(5,78,NULL,'deal 1 6♥ J♣ Q♥ K♥/2♥ 4♠ 4♣ 9♦/3♣ 7♥ 7♥ 10♣/4♥ 4♦ 5♦ 6♥',NULL);
INSERT INTO "moves" VALUES(5,79,2,'give 7♥',NULL);
INSERT INTO "moves" VALUES(5,80,3,'give 4♥',NULL);
INSERT INTO "moves" VALUES(5,81,0,'give J♣',NULL);
INSERT INTO "moves" VALUES(5,82,1,'give 4♠',NULL);
INSERT INTO "moves" VALUES(5,83,2,'play 7♥ 7 9>43',NULL);
INSERT INTO "moves" VALUES(5,84,3,'play 6♥ 6 12>31',NULL);
INSERT INTO "moves" VALUES(5,85,0,'play K♥ K 0>0',NULL);
INSERT INTO "moves" VALUES(5,86,1,'play 9♦ 9 5>5',NULL);
INSERT INTO "moves" VALUES(5,87,2,'play 10♣ 10 9>53',NULL);
INSERT INTO "moves" VALUES(5,88,3,'play 5♦ 5 12>36',NULL);
INSERT INTO "moves" VALUES(5,89,0,'play Q♥ Q 0>12',NULL);
INSERT INTO "moves" VALUES(5,90,1,'play 2♥ 2 5>7',NULL);
INSERT INTO "moves" VALUES(5,91,2,'play J♣ J 5>36 12>7',NULL);
INSERT INTO "moves" VALUES(5,92,3,'play 4♦ 4 12>3',NULL);
INSERT INTO "moves" VALUES(5,93,0,'play 7♥ 7 0>19',NULL);
INSERT INTO "moves" VALUES(5,94,1,'play 4♣ 4 5>32',NULL);
INSERT INTO "moves" VALUES(5,95,2,'play 3♣ 3 9>56',NULL);
INSERT INTO "moves" VALUES(5,96,3,'play 4♠ 4 12>63',NULL);
INSERT INTO "moves" VALUES(5,97,0,'play 6♥ 6 0>25',NULL);
INSERT INTO "moves" VALUES(5,98,1,'play 4♥ 4 5>28',NULL);
INSERT INTO "moves" VALUES(5,99,NULL,'deal 2 2♠ 7♣ 8♥ 9♦ J♦/A♠ 3♦ 4♣ 9♣ J♣/A♣ 5♠ 7♥ 8♠ 9♦/8♠ Q♥ K♥ K♣ joker',NULL);
INSERT INTO "moves" VALUES(5,100,2,'give 5♠',NULL);
INSERT INTO "moves" VALUES(5,101,3,'give Q♥',NULL);
INSERT INTO "moves" VALUES(5,102,0,'give 9♦',NULL);
INSERT INTO "moves" VALUES(5,103,1,'give 3♦',NULL);
INSERT INTO "moves" VALUES(5,104,3,'play K♣ K 12>12',NULL);
INSERT INTO "moves" VALUES(5,105,0,'play 8♥ 8 0>33',NULL);
INSERT INTO "moves" VALUES(5,106,1,'play J♣ J 5>12 12>28',NULL);
INSERT INTO "moves" VALUES(5,107,2,'play 9♦ 9 9>1',NULL);
INSERT INTO "moves" VALUES(5,108,3,'play joker J 0>1 9>33',NULL);
INSERT INTO "moves" VALUES(5,109,0,'play 7♣ 7 0>8',NULL);
INSERT INTO "moves" VALUES(5,110,1,'play A♠ A 5>68',NULL);
INSERT INTO "moves" VALUES(5,111,2,'play 9♦ 9 9>42',NULL);
INSERT INTO "moves" VALUES(5,112,3,'play K♥ K 12>41',NULL);
INSERT INTO "moves" VALUES(5,113,0,'play 5♠ 5 0>13',NULL);
INSERT INTO "moves" VALUES(5,114,1,'play 4♣ 4 12>37',NULL);
INSERT INTO "moves" VALUES(5,115,2,'play 7♥ 7 9>49',NULL);
INSERT INTO "moves" VALUES(5,116,3,'play 8♠ 8 12>76',NULL);
INSERT INTO "moves" VALUES(6,0,NULL,'deal 0 2♣ 3♣ 4♠ 8♣ 9♠/5♣ 7♥ 7♣ J♠ Q♣/A♦ 5♦ 6♥ Q♦ joker/5♦ 8♦ 10♥ J♦ Q♥',NULL);
INSERT INTO "moves" VALUES(6,1,2,'give 6♥',NULL);
INSERT INTO "moves" VALUES(6,2,3,'give Q♥',NULL);
INSERT INTO "moves" VALUES(6,3,0,'give 2♣',NULL);
INSERT INTO "moves" VALUES(6,4,1,'give J♠',NULL);
INSERT INTO "moves" VALUES(6,5,2,'play joker A 8>32',NULL);
INSERT INTO "moves" VALUES(6,6,2,'play 2♣ 2 8>34',NULL);
INSERT INTO "moves" VALUES(6,7,2,'play A♦ A 9>32',NULL);
INSERT INTO "moves" VALUES(6,8,2,'play Q♦ Q 8>46',NULL);
INSERT INTO "moves" VALUES(6,9,2,'play 5♦ 5 8>51',NULL);
INSERT INTO "moves" VALUES(6,10,NULL,'deal 0 8♦ 10♠ 10♣ Q♦/A♣ 5♠ 8♠ Q♥/A♠ 6♣ 10♦ K♦/A♥ 4♠ 4♦ K♠',NULL);
INSERT INTO "moves" VALUES(6,11,2,'give 6♣',NULL);
INSERT INTO "moves" VALUES(6,12,3,'give 4♦',NULL);
INSERT INTO "moves" VALUES(6,13,0,'give 10♣',NULL);
INSERT INTO "moves" VALUES(6,14,1,'give 5♠','stand-in');
INSERT INTO "moves" VALUES(7,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(7,1,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(7,2,1,'guess 3113',NULL);
INSERT INTO "moves" VALUES(7,3,1,'guess 6544',NULL);
INSERT INTO "moves" VALUES(7,4,1,'guess 6542',NULL);
INSERT INTO "moves" VALUES(7,5,1,'guess 2546',NULL);
INSERT INTO "moves" VALUES(7,6,1,'guess 6524',NULL);
INSERT INTO "moves" VALUES(7,7,1,'hide 5351',NULL);
INSERT INTO "moves" VALUES(7,8,0,'guess 1111',NULL);
INSERT INTO "moves" VALUES(7,9,0,'guess 2222',NULL);
INSERT INTO "moves" VALUES(7,10,0,'guess 3333',NULL);
INSERT INTO "moves" VALUES(7,11,0,'give-up',NULL);
INSERT INTO "moves" VALUES(8,0,NULL,'hide 2164',NULL);
INSERT INTO "moves" VALUES(8,1,0,'guess 2662',NULL);
INSERT INTO "moves" VALUES(8,2,0,'guess 3562',NULL);
INSERT INTO "moves" VALUES(8,3,0,'guess 2161',NULL);
INSERT INTO "moves" VALUES(8,4,0,'guess 1161',NULL);
INSERT INTO "moves" VALUES(8,5,0,'guess 2166',NULL);
INSERT INTO "moves" VALUES(8,6,0,'guess 2164',NULL);
INSERT INTO "moves" VALUES(9,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(9,1,1,'hide 1112',NULL);
INSERT INTO "moves" VALUES(9,2,0,'guess 2212',NULL);
INSERT INTO "moves" VALUES(9,3,0,'guess 2552',NULL);
INSERT INTO "moves" VALUES(9,4,0,'guess 3412',NULL);
INSERT INTO "moves" VALUES(9,5,0,'guess 6462',NULL);
INSERT INTO "moves" VALUES(9,6,0,'guess 3252',NULL);
INSERT INTO "moves" VALUES(9,7,0,'guess 1112',NULL);
INSERT INTO "moves" VALUES(9,8,0,'hide 5324',NULL);
INSERT INTO "moves" VALUES(9,9,1,'guess 6521',NULL);
INSERT INTO "moves" VALUES(9,10,1,'guess 6313',NULL);
INSERT INTO "moves" VALUES(9,11,1,'guess 5423',NULL);
INSERT INTO "moves" VALUES(9,12,1,'guess 3425',NULL);
INSERT INTO "moves" VALUES(9,13,1,'guess 5324',NULL);
INSERT INTO "moves" VALUES(10,0,NULL,'deal 3 3♥ 4♣ 6♥ J♠ Q♠/A♥ 10♣ J♠ Q♣ K♥/2♠ 7♥ 7♦ 10♥ J♥/5♦ 8♣ Q♦ Q♦ K♦',NULL);
INSERT INTO "moves" VALUES(10,1,2,'give 2♠',NULL);
INSERT INTO "moves" VALUES(10,2,3,'give 5♦',NULL);
INSERT INTO "moves" VALUES(10,3,0,'give 3♥',NULL);
INSERT INTO "moves" VALUES(10,4,1,'give J♠',NULL);
INSERT INTO "moves" VALUES(10,5,1,'play A♥ A 4>16',NULL);
INSERT INTO "moves" VALUES(10,6,3,'play K♦ K 12>48',NULL);
INSERT INTO "moves" VALUES(10,7,1,'play K♥ K 4>29',NULL);
INSERT INTO "moves" VALUES(10,8,3,'play J♠ J 4>48 12>29',NULL);
INSERT INTO "moves" VALUES(10,9,1,'play Q♣ Q 4>60',NULL);
INSERT INTO "moves" VALUES(10,10,3,'play 8♣ 8 12>37',NULL);
INSERT INTO "moves" VALUES(10,11,1,'play 10♣ 10 4>6',NULL);
INSERT INTO "moves" VALUES(10,12,1,'play 5♦ 5 4>11','auto-play');
INSERT INTO "moves" VALUES(10,13,NULL,'deal 3 5♣ 10♦ J♦ joker/A♣ 2♥ 4♦ 7♣/2♥ 4♠ 5♥ 9♦/6♦ 7♠ 10♥ 10♦',NULL);
INSERT INTO "moves" VALUES(10,14,2,'give 4♠',NULL);
INSERT INTO "moves" VALUES(10,15,3,'give 7♠',NULL);
INSERT INTO "moves" VALUES(10,16,0,'give J♦',NULL);
INSERT INTO "moves" VALUES(10,17,1,'give 7♣',NULL);
INSERT INTO "moves" VALUES(10,18,0,'play joker J 4>37 12>11',NULL);
INSERT INTO "moves" VALUES(10,19,1,'play A♣ A 5>16',NULL);
INSERT INTO "moves" VALUES(10,20,2,'play J♦ J 5>11 12>16',NULL);
INSERT INTO "moves" VALUES(10,21,3,'play 10♥ 10 12>26',NULL);
INSERT INTO "moves" VALUES(10,22,1,'play 2♥ 2 5>68',NULL);
INSERT INTO "moves" VALUES(10,23,3,'play 10♦ 10 12>36',NULL);
INSERT INTO "moves" VALUES(10,24,1,'play 7♠ 7 4>44',NULL);
INSERT INTO "moves" VALUES(10,25,3,'play 6♦ 6 12>42',NULL);
INSERT INTO "moves" VALUES(10,26,1,'play 4♦ 4 4>40','auto-play');
INSERT INTO "moves" VALUES(10,27,NULL,'deal 3 6♥ J♦ Q♥ K♣/2♦ 4♥ 8♦ 9♠/3♣ 4♥ 8♠ 9♠/A♦ 3♥ 9♣ joker',NULL);
INSERT INTO "moves" VALUES(10,28,2,'give 9♠',NULL);
INSERT INTO "moves" VALUES(10,29,3,'give 3♥',NULL);
INSERT INTO "moves" VALUES(10,30,0,'give 6♥',NULL);
INSERT INTO "moves" VALUES(10,31,1,'give 2♦',NULL);
INSERT INTO "moves" VALUES(10,32,0,'play K♣ K 0>0',NULL);
INSERT INTO "moves" VALUES(10,33,1,'play 9♠ 9 4>49',NULL);
INSERT INTO "moves" VALUES(10,34,3,'play 2♦ 2 12>44',NULL);
INSERT INTO "moves" VALUES(10,35,0,'play J♦ J 0>44 12>0',NULL);
INSERT INTO "moves" VALUES(10,36,1,'play 8♦ 8 4>57',NULL);
INSERT INTO "moves" VALUES(10,37,3,'play joker J 0>0 12>44',NULL);
INSERT INTO "moves" VALUES(10,38,0,'play Q♥ Q 0>12',NULL);
INSERT INTO "moves" VALUES(10,39,1,'play 3♥ 3 4>60',NULL);
INSERT INTO "moves" VALUES(10,40,3,'play A♦ A 12>76',NULL);
INSERT INTO "moves" VALUES(10,41,0,'play 9♠ 9 0>21',NULL);
INSERT INTO "moves" VALUES(10,42,1,'play 4♥ 4 4>56','auto-play');
INSERT INTO "moves" VALUES(10,43,NULL,'deal 0 5♦ 8♦ J♦ K♦ joker/A♥ 4♠ 6♠ 9♦ K♠/A♠ A♣ 7♠ 7♥ J♥/3♥ 3♥ 3♦ 10♠ 10♥',NULL);
INSERT INTO "moves" VALUES(10,44,2,'give 7♥',NULL);
INSERT INTO "moves" VALUES(10,45,3,'give 3♦',NULL);
INSERT INTO "moves" VALUES(10,46,0,'give 5♦',NULL);
INSERT INTO "moves" VALUES(10,47,1,'give 4♠',NULL);
INSERT INTO "moves" VALUES(10,48,1,'play K♠ K 4>5',NULL);
INSERT INTO "moves" VALUES(10,49,2,'play J♥ J 0>5 4>21',NULL);
INSERT INTO "moves" VALUES(10,50,0,'play joker A 1>0',NULL);
INSERT INTO "moves" VALUES(10,51,1,'play 9♦ 9 4>30',NULL);
INSERT INTO "moves" VALUES(10,52,2,'play A♣ A 8>32',NULL);
INSERT INTO "moves" VALUES(10,53,0,'play J♦ J 0>32 8>5',NULL);
INSERT INTO "moves" VALUES(10,54,1,'play A♥ A 5>69',NULL);
INSERT INTO "moves" VALUES(10,55,2,'play A♠ A 8>6',NULL);
INSERT INTO "moves" VALUES(10,56,0,'play K♦ K 0>45',NULL);
INSERT INTO "moves" VALUES(10,57,1,'play 6♠ 6 4>36',NULL);
INSERT INTO "moves" VALUES(10,58,2,'play 5♦ 5 8>11',NULL);
INSERT INTO "moves" VALUES(10,59,0,'play 8♦ 8 0>53',NULL);
INSERT INTO "moves" VALUES(10,60,1,'play 3♦ 3 4>39','auto-play');
INSERT INTO "moves" VALUES(10,61,2,'play 7♠ 7 8>18',NULL);
INSERT INTO "moves" VALUES(10,62,0,'play 7♥ 7 0>59 1>1',NULL);
INSERT INTO "moves" VALUES(10,63,NULL,'deal 0 A♣ 2♣ 7♥ 9♣/A♦ 2♠ 6♠ 9♦/3♣ 7♦ J♥ joker/2♦ 6♥ 8♣ J♦',NULL);
INSERT INTO "moves" VALUES(10,64,2,'give 7♦',NULL);
INSERT INTO "moves" VALUES(10,65,3,'give J♦',NULL);
INSERT INTO "moves" VALUES(10,66,0,'give 9♣',NULL);
INSERT INTO "moves" VALUES(10,67,1,'give 2♠',NULL);
INSERT INTO "moves" VALUES(10,68,1,'play J♦ J 0>18 8>59',NULL);
INSERT INTO "moves" VALUES(10,69,2,'play 9♣ 9 8>4',NULL);
INSERT INTO "moves" VALUES(10,70,0,'play 7♦ 7 0>20 1>6',NULL);
INSERT INTO "moves" VALUES(10,71,1,'play 9♦ 9 4>48',NULL);
INSERT INTO "moves" VALUES(10,72,2,'play J♥ J 0>48 4>20',NULL);
INSERT INTO "moves" VALUES(10,73,0,'play 7♥ 7 0>50 1>11',NULL);
INSERT INTO "moves" VALUES(10,74,1,'play 6♠ 6 4>26',NULL);
INSERT INTO "moves" VALUES(10,75,2,'play joker A 9>32',NULL);
INSERT INTO "moves" VALUES(10,76,0,'play A♣ A 1>12',NULL);
INSERT INTO "moves" VALUES(10,77,1,'play A♦ A 4>27','auto-play');
INSERT INTO "moves" VALUES(10,78,2,'play 3♣ 3 9>35',NULL);
INSERT INTO "moves" VALUES(10,79,0,'play 2♣ 2 0>52',NULL);
INSERT INTO "moves" VALUES(10,80,NULL,'deal 0 5♦ 8♠ 9♠ K♦/4♦ 6♣ 10♥ joker/3♠ 5♠ 5♣ 6♣/8♣ J♠ Q♠ Q♥',NULL);
INSERT INTO "moves" VALUES(10,81,2,'give 5♠',NULL);
INSERT INTO "moves" VALUES(10,82,3,'give 8♣',NULL);
INSERT INTO "moves" VALUES(10,83,0,'give 5♦',NULL);
INSERT INTO "moves" VALUES(10,84,1,'give 10♥',NULL);
INSERT INTO "moves" VALUES(10,85,1,'play 6♣ 6 4>33',NULL);
INSERT INTO "moves" VALUES(10,86,2,'play 5♣ 5 8>9',NULL);
INSERT INTO "moves" VALUES(10,87,3,'play J♠ J 4>9 8>33',NULL);
INSERT INTO "moves" VALUES(10,88,0,'play 8♠ 8 0>60',NULL);
INSERT INTO "moves" VALUES(10,89,1,'play joker J 0>9 4>60',NULL);
INSERT INTO "moves" VALUES(10,90,2,'play 5♦ 5 8>38',NULL);
INSERT INTO "moves" VALUES(10,91,0,'play 5♠ 5 1>17',NULL);
INSERT INTO "moves" VALUES(10,92,1,'play 8♣ 8 4>4',NULL);
INSERT INTO "moves" VALUES(10,93,2,'play 6♣ 6 8>44',NULL);
INSERT INTO "moves" VALUES(10,94,0,'play K♦ K 0>22',NULL);
INSERT INTO "moves" VALUES(10,95,1,'play 4♦ 4 4>0','auto-play');
INSERT INTO "moves" VALUES(10,96,2,'play 3♠ 3 8>47',NULL);
INSERT INTO "moves" VALUES(10,97,0,'play 9♠ 9 0>31',NULL);
INSERT INTO "moves" VALUES(10,98,NULL,'deal 1 4♠ 8♠ 10♥ 10♦ K♣/5♦ 6♣ 8♣ J♣ K♣/4♦ 4♣ 6♣ 8♦ 8♣/4♠ 7♣ 9♦ Q♥ Q♦',NULL);
INSERT INTO "moves" VALUES(10,99,2,'give 6♣',NULL);
INSERT INTO "moves" VALUES(10,100,3,'give 9♦',NULL);
INSERT INTO "moves" VALUES(10,101,0,'give 4♠',NULL);
INSERT INTO "moves" VALUES(10,102,1,'give J♣',NULL);
INSERT INTO "moves" VALUES(10,103,2,'play 8♣ 8 9>43',NULL);
INSERT INTO "moves" VALUES(10,104,3,'play J♣ J 0>47 8>31',NULL);
INSERT INTO "moves" VALUES(10,105,0,'play 10♦ 10 0>57',NULL);
INSERT INTO "moves" VALUES(10,106,1,'play K♣ K 4>68',NULL);
INSERT INTO "moves" VALUES(10,107,2,'play 4♣ 4 8>27',NULL);
INSERT INTO "moves" VALUES(10,108,0,'play K♣ K 1>30',NULL);
INSERT INTO "moves" VALUES(10,109,2,'play 8♦ 8 9>51',NULL);
INSERT INTO "moves" VALUES(10,110,0,'play 10♥ 10 1>40',NULL);
INSERT INTO "moves" VALUES(10,111,2,'play 4♦ 4 9>47',NULL);
INSERT INTO "moves" VALUES(10,112,0,'play 8♠ 8 1>48',NULL);
INSERT INTO "moves" VALUES(10,113,2,'play 4♠ 4 8>23',NULL);
INSERT INTO "moves" VALUES(10,114,0,'play 6♣ 6 1>54',NULL);
INSERT INTO "moves" VALUES(10,115,NULL,'deal 1 2♥ 6♠ 7♥ 10♠/A♠ 7♣ 9♣ joker/2♣ 8♥ K♥ joker/A♥ 5♣ 7♦ 10♥',NULL);
INSERT INTO "moves" VALUES(10,116,2,'give 2♣',NULL);
INSERT INTO "moves" VALUES(10,117,3,'give 7♦',NULL);
INSERT INTO "moves" VALUES(10,118,0,'give 7♥',NULL);
INSERT INTO "moves" VALUES(10,119,1,'give 7♣',NULL);
INSERT INTO "moves" VALUES(10,120,2,'play 7♥ 7 8>73',NULL);
INSERT INTO "moves" VALUES(10,121,3,'play A♥ A 13>48',NULL);
INSERT INTO "moves" VALUES(10,122,0,'play 6♠ 6 1>60',NULL);
INSERT INTO "moves" VALUES(10,123,1,'play 9♣ 9 13>57',NULL);
INSERT INTO "moves" VALUES(10,124,2,'play joker 10 9>57',NULL);
INSERT INTO "moves" VALUES(10,125,0,'play 2♥ 2 1>65',NULL);
INSERT INTO "moves" VALUES(10,126,1,'play joker K 13>48',NULL);
INSERT INTO "moves" VALUES(10,127,2,'play K♥ K 9>6',NULL);
INSERT INTO "moves" VALUES(10,128,1,'play 7♦ 7 13>54 12>77',NULL);
INSERT INTO "moves" VALUES(10,129,2,'play 8♥ 8 9>14',NULL);
INSERT INTO "moves" VALUES(10,130,1,'play A♠ A 13>55','auto-play');
INSERT INTO "moves" VALUES(10,131,NULL,'deal 1 3♥ 9♥ J♥ Q♥/A♦ 2♠ 6♦ 10♣/3♠ 7♠ 10♣ Q♣/4♦ 9♥ J♠ K♦',NULL);
INSERT INTO "moves" VALUES(10,132,2,'give 7♠',NULL);
INSERT INTO "moves" VALUES(10,133,3,'give J♠',NULL);
INSERT INTO "moves" VALUES(10,134,0,'give J♥',NULL);
INSERT INTO "moves" VALUES(10,135,1,'give 10♣',NULL);
INSERT INTO "moves" VALUES(10,136,2,'play Q♣ Q 9>26',NULL);
INSERT INTO "moves" VALUES(10,137,3,'play K♦ K 13>4',NULL);
INSERT INTO "moves" VALUES(10,138,1,'play 6♦ 6 13>10',NULL);
INSERT INTO "moves" VALUES(10,139,2,'play 3♠ 3 9>72',NULL);
INSERT INTO "moves" VALUES(10,140,3,'play 10♣ 10 13>20',NULL);
INSERT INTO "moves" VALUES(10,141,1,'play 2♠ 2 13>22',NULL);
INSERT INTO "moves" VALUES(10,142,3,'play 9♥ 9 13>31',NULL);
INSERT INTO "moves" VALUES(10,143,1,'play A♦ A 13>32','auto-play');
INSERT INTO "moves" VALUES(10,144,3,'play 4♦ 4 13>28',NULL);
INSERT INTO "moves" VALUES(10,145,NULL,'deal 2 5♥ J♠ Q♥ K♠ joker/2♦ 4♣ 5♥ 8♠ Q♦/A♣ 4♦ 5♣ 7♦ J♦/3♥ 6♦ 9♠ 9♦ K♠',NULL);
INSERT INTO "moves" VALUES(10,146,2,'give 4♦',NULL);
INSERT INTO "moves" VALUES(10,147,3,'give 9♠',NULL);
INSERT INTO "moves" VALUES(10,148,0,'give 5♥',NULL);
INSERT INTO "moves" VALUES(10,149,1,'give Q♦',NULL);
INSERT INTO "moves" VALUES(10,150,3,'play 9♦ 9 13>37',NULL);
INSERT INTO "moves" VALUES(10,151,0,'play joker A 0>0',NULL);
INSERT INTO "moves" VALUES(10,152,1,'play 8♠ 8 13>76',NULL);
INSERT INTO "moves" VALUES(13,0,NULL,'hide 6134',NULL);
INSERT INTO "moves" VALUES(13,1,0,'guess 2341',NULL);
INSERT INTO "moves" VALUES(13,2,0,'guess 1263',NULL);
INSERT INTO "moves" VALUES(14,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(14,1,1,'hide 6113',NULL);
INSERT INTO "moves" VALUES(14,2,0,'guess 2251',NULL);
INSERT INTO "moves" VALUES(14,3,0,'guess 4114',NULL);
INSERT INTO "moves" VALUES(15,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(15,1,1,'hide 5616',NULL);
INSERT INTO "moves" VALUES(16,0,NULL,'deal 3 4♠ 4♦ 6♠ 6♥ 10♠/A♠ 2♥ 2♣ 3♣ 9♠/A♥ 3♠ J♠ J♣ Q♥/2♣ 3♠ 9♦ J♦ J♦/5♣ 10♣ Q♠ K♦ K♣/A♣ 5♠ 7♣ Q♥ Q♣',NULL);
INSERT INTO "moves" VALUES(16,1,2,'give Q♥',NULL);
INSERT INTO "moves" VALUES(16,2,3,'give 3♠',NULL);
INSERT INTO "moves" VALUES(16,3,4,'give 5♣',NULL);
INSERT INTO "moves" VALUES(16,4,5,'give 7♣',NULL);
INSERT INTO "moves" VALUES(16,5,0,'give 6♠','stand-in');
INSERT INTO "moves" VALUES(16,6,1,'give 2♥','stand-in');
INSERT INTO "moves" VALUES(16,7,4,'play K♦ K 16>64',NULL);
INSERT INTO "moves" VALUES(16,8,5,'play A♣ A 20>80',NULL);
INSERT INTO "moves" VALUES(17,0,NULL,'deal 2 A♦ 2♦ 5♥ 6♦ K♥/2♠ 3♠ 3♥ 5♣ 9♥/A♣ 2♥ 2♣ 6♠ J♣/4♣ 5♠ 6♣ 10♠ Q♦',NULL);
INSERT INTO "moves" VALUES(17,1,3,'give 5♠',NULL);
INSERT INTO "moves" VALUES(17,2,0,'give 5♥',NULL);
INSERT INTO "moves" VALUES(17,3,1,'give 3♥',NULL);
INSERT INTO "moves" VALUES(17,4,2,'give 2♣',NULL);
INSERT INTO "moves" VALUES(17,5,0,'play K♥ K 0>0',NULL);
INSERT INTO "moves" VALUES(17,6,2,'play A♣ A 8>32',NULL);
INSERT INTO "moves" VALUES(17,7,0,'play 2♣ 2 0>2',NULL);
INSERT INTO "moves" VALUES(17,8,2,'play J♣ J 0>32 8>2',NULL);
INSERT INTO "moves" VALUES(17,9,0,'play A♦ A 1>0',NULL);
INSERT INTO "moves" VALUES(17,10,2,'play 2♥ 2 8>4',NULL);
INSERT INTO "moves" VALUES(17,11,0,'play 2♦ 2 0>34',NULL);
INSERT INTO "moves" VALUES(17,12,2,'play 6♠ 6 8>10',NULL);
INSERT INTO "moves" VALUES(17,13,0,'play 6♦ 6 1>6',NULL);
INSERT INTO "moves" VALUES(17,14,2,'play 5♥ 5 8>15',NULL);
INSERT INTO "moves" VALUES(17,15,NULL,'deal 2 4♠ 4♥ 8♠ K♥/4♥ 7♣ 8♦ joker/2♣ 5♣ 7♦ 10♥/4♦ 10♣ Q♦ joker',NULL);
INSERT INTO "moves" VALUES(17,16,3,'give 4♦',NULL);
INSERT INTO "moves" VALUES(17,17,0,'give 4♥',NULL);
INSERT INTO "moves" VALUES(17,18,1,'give 7♣',NULL);
INSERT INTO "moves" VALUES(17,19,2,'give 2♣',NULL);
INSERT INTO "moves" VALUES(17,20,3,'play joker J 0>15 8>34',NULL);
INSERT INTO "moves" VALUES(17,21,0,'play K♥ K 0>28',NULL);
INSERT INTO "moves" VALUES(17,22,1,'play joker A 4>16',NULL);
INSERT INTO "moves" VALUES(17,23,2,'play 5♣ 5 8>39',NULL);
INSERT INTO "moves" VALUES(17,24,0,'play 8♠ 8 1>14',NULL);
INSERT INTO "moves" VALUES(17,25,1,'play 4♦ 4 4>12',NULL);
INSERT INTO "moves" VALUES(17,26,2,'play 10♥ 10 8>49',NULL);
INSERT INTO "moves" VALUES(17,27,0,'play 2♣ 2 1>16',NULL);
INSERT INTO "moves" VALUES(17,28,1,'play 4♥ 4 4>8','auto-play');
INSERT INTO "moves" VALUES(17,29,2,'play 7♦ 7 8>56',NULL);
INSERT INTO "moves" VALUES(17,30,0,'play 4♠ 4 1>12','stand-in');
INSERT INTO "moves" VALUES(18,0,NULL,'hide 1421',NULL);
INSERT INTO "moves" VALUES(18,1,0,'guess 1111',NULL);
INSERT INTO "moves" VALUES(18,2,0,'guess 2222',NULL);
INSERT INTO "moves" VALUES(18,3,0,'guess 1421',NULL);
INSERT INTO "moves" VALUES(19,0,NULL,'hide 6614',NULL);
INSERT INTO "moves" VALUES(20,0,NULL,'hide 5153',NULL);
INSERT INTO "moves" VALUES(21,0,NULL,'hide 4644',NULL);
INSERT INTO "moves" VALUES(23,0,NULL,'deal 3 3♥ 4♣ 6♥ 6♦ 9♠/A♣ 3♣ 5♦ 8♠ J♠/9♦ 10♣ J♣ K♠ K♣/2♣ 9♥ J♥ Q♠ joker',NULL);
INSERT INTO "moves" VALUES(23,1,0,'give 6♦',NULL);
INSERT INTO "moves" VALUES(23,2,1,'give 3♣',NULL);
INSERT INTO "moves" VALUES(23,3,2,'give 9♦',NULL);
INSERT INTO "moves" VALUES(23,4,3,'give 2♣',NULL);
INSERT INTO "moves" VALUES(23,5,1,'play A♣ A 4>16',NULL);
INSERT INTO "moves" VALUES(23,6,2,'play K♠ K 8>32',NULL);
INSERT INTO "moves" VALUES(23,7,3,'play joker A 12>48',NULL);
INSERT INTO "moves" VALUES(23,8,1,'play J♠ J 4>48 12>16',NULL);
INSERT INTO "moves" VALUES(23,9,2,'play J♣ J 4>16 12>48',NULL);
INSERT INTO "moves" VALUES(23,10,3,'play Q♠ Q 12>60',NULL);
INSERT INTO "moves" VALUES(23,11,1,'play 5♦ 5 4>21',NULL);
INSERT INTO "moves" VALUES(23,12,2,'play K♣ K 8>45',NULL);
INSERT INTO "moves" VALUES(23,13,3,'play 9♥ 9 12>5',NULL);
INSERT INTO "moves" VALUES(23,14,1,'play 8♠ 8 4>29',NULL);
INSERT INTO "moves" VALUES(23,15,2,'play 10♣ 10 8>55',NULL);
INSERT INTO "moves" VALUES(23,16,3,'play 3♣ 3 12>8',NULL);
INSERT INTO "moves" VALUES(23,17,1,'play 2♣ 2 4>31',NULL);
INSERT INTO "moves" VALUES(23,18,2,'play 6♦ 6 8>61',NULL);
INSERT INTO "moves" VALUES(23,19,3,'play J♥ J 4>8 12>31',NULL);
INSERT INTO "moves" VALUES(23,20,NULL,'deal 3 A♥ 3♣ 5♥ 5♦/8♣ 9♣ J♠ J♥/A♠ 2♣ 4♠ 8♥/5♣ J♦ K♥ K♣',NULL);
INSERT INTO "moves" VALUES(23,21,1,'give 9♣',NULL);
INSERT INTO "moves" VALUES(23,22,2,'give 4♠',NULL);
INSERT INTO "moves" VALUES(23,23,3,'give J♦',NULL);
INSERT INTO "moves" VALUES(25,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(26,0,NULL,'deal 0 4♠ 4♣ 9♠ 10♣ K♦/A♦ 4♥ 7♥ J♥ Q♠/7♣ 9♠ 9♥ 9♦ K♥/2♠ 4♣ 8♥ Q♠ Q♦',NULL);
INSERT INTO "moves" VALUES(26,1,2,'give 9♦',NULL);
INSERT INTO "moves" VALUES(26,2,3,'give 8♥',NULL);
INSERT INTO "moves" VALUES(27,0,NULL,'deal 3 A♠ A♦ 5♥ 10♦ joker/A♥ 3♠ 6♠ 9♥ Q♦/4♣ 5♣ 7♦ 9♣ K♥/3♦ 8♥ 9♦ Q♥ K♥',NULL);
INSERT INTO "moves" VALUES(27,1,2,'give 9♣',NULL);
INSERT INTO "moves" VALUES(27,2,3,'give 3♦',NULL);
INSERT INTO "moves" VALUES(28,0,NULL,'deal 3 3♥ 8♣ Q♠ Q♦ K♥/5♠ 6♥ 7♠ Q♦ joker/3♥ 5♥ 10♠ 10♣ K♣/2♥ 3♣ 4♠ 5♠ 6♣',NULL);
INSERT INTO "moves" VALUES(28,1,3,'give 3♣',NULL);
INSERT INTO "moves" VALUES(29,0,NULL,'deal 2 3♠ 3♦ 5♠ 7♠ 10♦/A♠ 2♥ 6♥ 6♦ 10♥/4♠ 5♥ 5♦ 7♥ 9♥',NULL);
INSERT INTO "moves" VALUES(29,1,1,'play A♠ A 4>16','auto-play');
INSERT INTO "moves" VALUES(29,2,1,'play 2♥ 2 4>18',NULL);
INSERT INTO "moves" VALUES(29,3,1,'play 6♦ 6 4>24',NULL);
INSERT INTO "moves" VALUES(29,4,1,'play 10♥ 10 4>34',NULL);
INSERT INTO "moves" VALUES(29,5,1,'play 6♥ 6 4>40','auto-play');
INSERT INTO "moves" VALUES(29,6,NULL,'deal 0 9♦ Q♥ K♠ K♦/2♠ 3♥ 4♦ K♥/6♠ J♥ J♦ Q♠',NULL);
INSERT INTO "moves" VALUES(29,7,1,'play 3♥ 3 4>43',NULL);
INSERT INTO "moves" VALUES(29,8,0,'play K♦ K 0>0',NULL);
INSERT INTO "moves" VALUES(29,9,1,'play K♥ K 5>16',NULL);
INSERT INTO "moves" VALUES(29,10,0,'play Q♥ Q 0>12',NULL);
INSERT INTO "moves" VALUES(29,11,1,'play 2♠ 2 4>45',NULL);
INSERT INTO "moves" VALUES(29,12,0,'play K♠ K 1>0',NULL);
INSERT INTO "moves" VALUES(29,13,1,'play 4♦ 4 5>12',NULL);
INSERT INTO "moves" VALUES(30,0,NULL,'deal 0 2♥ 4♠ 7♥ 10♠ K♠/4♥ 7♠ 9♠ J♠ J♥',NULL);
INSERT INTO "moves" VALUES(30,1,0,'play K♠ K 0>-2','auto-play');
INSERT INTO "moves" VALUES(30,2,0,'play 7♥ 7 0>7',NULL);
INSERT INTO "moves" VALUES(30,3,0,'play 10♠ 10 0>17',NULL);
INSERT INTO "moves" VALUES(30,4,0,'play 2♥ 2 0>19',NULL);
INSERT INTO "moves" VALUES(30,5,0,'play 4♠ 4 0>15','auto-play');
INSERT INTO "moves" VALUES(30,6,NULL,'deal 0 6♥ 8♥ Q♠ K♥/A♠ 2♠ 8♠ 9♥',NULL);
INSERT INTO "moves" VALUES(30,7,1,'play A♠ A 4>-3',NULL);
INSERT INTO "moves" VALUES(30,8,0,'play 8♥ 8 0>23',NULL);
INSERT INTO "moves" VALUES(30,9,1,'play 9♥ 9 4>45',NULL);
INSERT INTO "moves" VALUES(30,10,0,'play 6♥ 6 0>29',NULL);
INSERT INTO "moves" VALUES(30,11,1,'play 8♠ 8 4>53',NULL);
INSERT INTO "moves" VALUES(30,12,0,'play Q♠ Q 0>41',NULL);
INSERT INTO "moves" VALUES(30,13,1,'play 2♠ 2 4>55',NULL);
INSERT INTO "moves" VALUES(31,0,NULL,'deal 1 3♥ 4♦ 7♠ 8♥ 10♦ K♠/A♦ 2♠ 5♦ 9♠ 9♥ K♣/4♠ 6♥ 6♣ 8♦ 10♣ J♦/A♣ 3♣ 4♠ 9♠ 10♥ Q♦',NULL);
INSERT INTO "moves" VALUES(31,1,2,'give 10♣',NULL);
INSERT INTO "moves" VALUES(31,2,3,'give Q♦',NULL);
INSERT INTO "moves" VALUES(31,3,0,'give 3♥',NULL);
INSERT INTO "moves" VALUES(31,4,1,'give 9♥',NULL);
INSERT INTO "moves" VALUES(31,5,3,'play A♣ A 12>-5',NULL);
INSERT INTO "moves" VALUES(31,6,0,'play K♠ K 0>-2',NULL);
INSERT INTO "moves" VALUES(31,7,1,'play K♣ K 4>-3',NULL);
INSERT INTO "moves" VALUES(31,8,3,'play 10♥ 10 12>58',NULL);
INSERT INTO "moves" VALUES(31,9,0,'play 4♦ 4 0>60',NULL);
INSERT INTO "moves" VALUES(31,10,1,'play Q♦ Q 4>28',NULL);
INSERT INTO "moves" VALUES(31,11,3,'play 9♥ 9 12>3',NULL);
INSERT INTO "moves" VALUES(31,12,0,'play 7♠ 7 0>3',NULL);
INSERT INTO "moves" VALUES(31,13,1,'play A♦ A 5>-3',NULL);
INSERT INTO "moves" VALUES(32,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(32,1,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(32,2,1,'guess 1111',NULL);
INSERT INTO "moves" VALUES(32,3,1,'guess 2222',NULL);
INSERT INTO "moves" VALUES(32,4,1,'guess 3333',NULL);
INSERT INTO "moves" VALUES(32,5,1,'give-up',NULL);
INSERT INTO "moves" VALUES(32,6,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(32,7,0,'guess 6524',NULL);
INSERT INTO "moves" VALUES(33,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(33,1,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(33,2,0,'guess 1111',NULL);
INSERT INTO "moves" VALUES(33,3,0,'guess 2222',NULL);
INSERT INTO "moves" VALUES(33,4,0,'guess 3333',NULL);
INSERT INTO "moves" VALUES(33,5,0,'give-up',NULL);
INSERT INTO "moves" VALUES(33,6,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(33,7,1,'guess 6524',NULL);
INSERT INTO "moves" VALUES(34,0,NULL,'hide 4112',NULL);
INSERT INTO "moves" VALUES(34,1,0,'guess 5564',NULL);
INSERT INTO "moves" VALUES(35,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(35,1,1,'hide 1316',NULL);
INSERT INTO "moves" VALUES(35,2,0,'guess 1444',NULL);
INSERT INTO "moves" VALUES(35,3,0,'guess 2234',NULL);
INSERT INTO "moves" VALUES(35,4,0,'guess 1356',NULL);
INSERT INTO "moves" VALUES(35,5,0,'guess 1336',NULL);
INSERT INTO "moves" VALUES(35,6,0,'guess 1316',NULL);
INSERT INTO "moves" VALUES(35,7,0,'hide 3422',NULL);
INSERT INTO "moves" VALUES(35,8,1,'guess 4642',NULL);
INSERT INTO "moves" VALUES(35,9,1,'guess 1614',NULL);
INSERT INTO "moves" VALUES(35,10,1,'guess 4325',NULL);
INSERT INTO "moves" VALUES(35,11,1,'guess 5624',NULL);
INSERT INTO "moves" VALUES(35,12,1,'guess 3422',NULL);
INSERT INTO "moves" VALUES(36,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(36,1,1,'hide 5632',NULL);
INSERT INTO "moves" VALUES(36,2,0,'guess 2243',NULL);
INSERT INTO "moves" VALUES(36,3,0,'guess 1332',NULL);
INSERT INTO "moves" VALUES(36,4,0,'guess 1552',NULL);
INSERT INTO "moves" VALUES(36,5,0,'guess 4351',NULL);
INSERT INTO "moves" VALUES(36,6,0,'guess 5632',NULL);
INSERT INTO "moves" VALUES(36,7,0,'hide 2536',NULL);
INSERT INTO "moves" VALUES(36,8,1,'guess 2623',NULL);
INSERT INTO "moves" VALUES(36,9,1,'guess 2364',NULL);
INSERT INTO "moves" VALUES(36,10,1,'guess 2632',NULL);
INSERT INTO "moves" VALUES(36,11,1,'guess 3662',NULL);
INSERT INTO "moves" VALUES(36,12,1,'guess 6256',NULL);
INSERT INTO "moves" VALUES(36,13,1,'guess 2536',NULL);
INSERT INTO "moves" VALUES(37,0,NULL,'deal 0 4♠ 4♣ 6♠ 9♥ K♦/3♣ 4♥ 7♥ 8♣ 10♠/A♦ 2♠ 5♣ 8♠ 9♠/5♦ 6♣ 7♣ Q♣ K♣',NULL);
INSERT INTO "moves" VALUES(37,1,2,'play A♦ A 8>32',NULL);
INSERT INTO "moves" VALUES(38,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(39,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(40,0,NULL,'deal 1 5♠ 9♥ K♠ K♣ joker/A♦ 5♠ 5♥ 5♣ 7♥/5♣ 10♠ 10♦ J♣ K♦/A♠ 8♥ 9♦ K♠ joker',NULL);
INSERT INTO "moves" VALUES(40,1,2,'give 10♠',NULL);
INSERT INTO "moves" VALUES(40,2,3,'give 8♥',NULL);
INSERT INTO "moves" VALUES(40,3,0,'give 9♥',NULL);
INSERT INTO "moves" VALUES(40,4,1,'give 5♣',NULL);
INSERT INTO "moves" VALUES(40,5,2,'play K♦ K 8>32',NULL);
INSERT INTO "moves" VALUES(40,6,3,'play A♠ A 12>48',NULL);
INSERT INTO "moves" VALUES(40,7,0,'play joker K 0>0',NULL);
INSERT INTO "moves" VALUES(40,8,1,'play A♦ A 4>16','auto-play');
INSERT INTO "moves" VALUES(40,9,2,'play 9♥ 9 8>41',NULL);
INSERT INTO "moves" VALUES(40,10,3,'play joker J 4>48 12>16',NULL);
INSERT INTO "moves" VALUES(40,11,0,'play K♣ K 0>13',NULL);
INSERT INTO "moves" VALUES(41,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(42,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(42,1,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(42,2,1,'guess 1111',NULL);
INSERT INTO "moves" VALUES(42,3,1,'guess 2222',NULL);
INSERT INTO "moves" VALUES(42,4,1,'guess 3333',NULL);
INSERT INTO "moves" VALUES(42,5,1,'give-up',NULL);
INSERT INTO "moves" VALUES(42,6,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(42,7,0,'guess 6524',NULL);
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
INSERT INTO "pairings" VALUES(1,1,0,2,1,35,'played',1,1,NULL,'[2, 3]');
INSERT INTO "pairings" VALUES(1,1,1,0,NULL,NULL,'bye',2,0,0,'[]');
INSERT INTO "pairings" VALUES(2,1,0,2,1,36,'played',2,0,2,'[1, 3]');
INSERT INTO "pairings" VALUES(2,1,1,0,NULL,NULL,'bye',2,0,0,'[]');
INSERT INTO "pairings" VALUES(3,1,0,1,2,37,NULL,0,0,NULL,'[]');
INSERT INTO "pairings" VALUES(3,1,1,0,NULL,NULL,'bye',26,0,0,'[]');
INSERT INTO "pairings" VALUES(6,1,0,3,0,38,NULL,0,0,NULL,'[]');
INSERT INTO "pairings" VALUES(6,1,1,2,1,39,NULL,0,0,NULL,'[]');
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
INSERT INTO "pairs" VALUES(100000000000000001,1,0,'codebreaker',0,100000000000000002,1,0,1,0);
INSERT INTO "pairs" VALUES(100000000000000002,1,0,'codebreaker',0,100000000000000000,1,1,0,0);
INSERT INTO "pairs" VALUES(100000000000000002,1,0,'codebreaker',0,100000000000000001,1,0,1,0);
INSERT INTO "pairs" VALUES(1000000000000000000,1,0,'codebreaker',0,1000000000000000001,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000000,1,0,'tokken',0,1000000000000000001,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000000,8,1,'codebreaker',0,1000000000000000001,2,1,0,1);
INSERT INTO "pairs" VALUES(1000000000000000001,1,0,'codebreaker',0,1000000000000000000,1,1,0,0);
INSERT INTO "pairs" VALUES(1000000000000000001,1,0,'tokken',0,1000000000000000000,1,1,0,0);
INSERT INTO "pairs" VALUES(1000000000000000001,8,1,'codebreaker',0,1000000000000000000,2,1,0,1);
INSERT INTO "pairs" VALUES(1000000000000000003,1,0,'tokken',0,1000000000000000004,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000003,4,0,'tokken',0,1000000000000000004,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000004,1,0,'tokken',0,1000000000000000003,1,1,0,0);
INSERT INTO "pairs" VALUES(1000000000000000004,4,0,'tokken',0,1000000000000000003,1,1,0,0);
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
    sigma_after  REAL, allowance REAL, spare_in_month INTEGER NOT NULL DEFAULT 0, spare_in_season INTEGER NOT NULL DEFAULT 0, held_by TEXT, among_people TEXT,
    PRIMARY KEY (result_id, user_id)
) WITHOUT ROWID;
INSERT INTO "participants" VALUES(1,-1,6,0,1,'[1]',1000.0,150.0,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(1,1000000000000000000,6,1,1,'[0]',1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(2,1000000000000000003,4,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(2,1000000000000000004,4,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(3,1000000000000000004,4,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(4,1000000000000000000,1,0,1,'[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(5,1000000000000000000,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(5,1000000000000000001,1,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(6,1000000000000000000,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(6,1000000000000000001,1,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(7,1000000000000000000,1,0,1,'[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(8,1000000000000000003,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(8,1000000000000000004,1,1,1,'[]',NULL,NULL,NULL,NULL,120.0,1,1,NULL,NULL);
INSERT INTO "participants" VALUES(9,1000000000000000000,8,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(9,1000000000000000001,8,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(10,1000000000000000000,8,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(10,1000000000000000001,8,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(11,1000000000000000004,8,0,1,'[]',NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(12,100000000000000001,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(12,100000000000000002,1,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(13,100000000000000000,1,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(13,100000000000000002,1,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(14,1000000000000000000,8,0,1,'[1]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
INSERT INTO "participants" VALUES(14,1000000000000000001,8,1,1,'[0]',NULL,NULL,NULL,NULL,120.0,0,0,NULL,NULL);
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
INSERT INTO "players" VALUES(3,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(3,1000000000000000001,'Bob',1,'playing',0,1,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(3,1000000000000000002,'Cas',2,'playing',0,1,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(4,1000000000000000003,'Dee',1,'playing',0,3,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(5,1000000000000000003,'Dee',0,'playing',0,20,0,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(5,1000000000000000004,'Ève',1,'playing',0,27,0,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(6,1000000000000000003,'Dee',1,'playing',0,1,1,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(6,1000000000000000004,'Ève',0,'playing',0,2,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(7,1000000000000000004,'Ève',0,'playing',0,5,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(8,1000000000000000000,'Ann',0,'playing',0,6,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(9,1000000000000000000,'Ann',0,'playing',0,7,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(9,1000000000000000001,'Bob',1,'playing',0,6,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(10,1000000000000000000,'Ann',0,'playing',0,36,0,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(10,1000000000000000001,'Bob',1,'playing',0,45,0,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(11,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(11,1000000000000000001,'Bob',1,'invited',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(12,1000000000000000001,'Bob',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(12,1000000000000000002,'Cas',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(13,1000000000000000002,'Cas',0,'playing',0,2,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(14,1000000000000000000,'Ann',0,'playing',0,2,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(14,1000000000000000001,'Bob',1,'playing',0,1,0,1800000000.0,0,1,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(15,1000000000000000002,'Cas',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(15,1000000000000000003,'Dee',1,'playing',0,1,0,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(16,1000000000000000000,'Ann',0,'playing',0,0,1,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(16,1000000000000000003,'Dee',1,'playing',0,0,1,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(17,1000000000000000000,'Ann',0,'playing',0,10,1,1800000000.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(17,1000000000000000001,'Bob',1,'playing',0,5,0,1800000000.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(17,1000000000000000002,'Cas',2,'left',0,10,0,1800000000.0,0,0,0,1,0,30,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(17,1000000000000000003,'Dee',2,'playing',1,0,0,0.0,0,0,0,0,30,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(18,1000000000000000000,'Ann',0,'playing',0,3,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(19,1000000000000000001,'Bob',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(20,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(21,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(22,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(23,1000000000000000004,'Ève',0,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(24,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(25,1000000000000000002,'Cas',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(25,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(26,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,1,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(26,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(27,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(27,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(28,1000000000000000002,'Cas',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,1,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(28,1000000000000000003,'Dee',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(28,1000000000000000004,'Ève',2,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(29,1000000000000000000,'Ann',0,'playing',0,3,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(29,1000000000000000001,'Bob',1,'playing',0,9,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(29,1000000000000000004,'Ève',2,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(30,1000000000000000001,'Bob',0,'playing',0,8,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(31,1000000000000000000,'Ann',0,'playing',0,4,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(31,1000000000000000001,'Bob',1,'playing',0,4,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(32,1000000000000000000,'Ann',0,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(32,1000000000000000001,'Bob',1,'playing',0,5,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(33,1000000000000000000,'Ann',0,'playing',0,5,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(33,1000000000000000001,'Bob',1,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(34,1000000000000000004,'Ève',0,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(35,100000000000000001,'Player1',0,'playing',0,6,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(35,100000000000000002,'Player2',1,'playing',0,6,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(36,100000000000000000,'Player0',1,'playing',0,7,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(36,100000000000000002,'Player2',0,'playing',0,6,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(37,100000000000000001,'Player1',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(37,100000000000000002,'Player2',2,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(37,100000000000000003,'Player3',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(37,100000000000000004,'Player4',3,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(38,100000000000000002,'Player2',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(38,100000000000000003,'Player3',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(39,100000000000000000,'Player0',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(39,100000000000000001,'Player1',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(40,1000000000000000000,'Ann',0,'playing',0,3,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,'{"decision": 52, "move": "play 5\u2660 5 0>18 @ 13 -1 66 67 48 -1 70 71 41 -1 74 75 16 -1 78 79", "made_at": 1800000130.0, "log_length": 12, "played_as": null, "fault": null}',0.0,0.0);
INSERT INTO "players" VALUES(40,1000000000000000001,'Bob',1,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,1,NULL,0.0,0.0);
INSERT INTO "players" VALUES(41,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(41,1000000000000000098,'Traveller',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0,NULL,1800259330.0,1800259330.0);
INSERT INTO "players" VALUES(42,1000000000000000000,'Ann',0,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
INSERT INTO "players" VALUES(42,1000000000000000001,'Bob',1,'playing',0,5,0,1800000130.0,0,0,0,0,0,NULL,0,0,0,NULL,0.0,0.0);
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
INSERT INTO "puzzles" VALUES(4,'2027-01-15',1799971200.0,1800057600.0,'2027-01-14',0,1);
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
    sigma_after  REAL, held_by TEXT, among_people TEXT,
    PRIMARY KEY (match_id, generation, user_id)
) WITHOUT ROWID;
INSERT INTO "rating_changes" VALUES(1,0,1000000000000000000,6,'codebreaker',1,1000,1041,1798963200.0,1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(5,0,1000000000000000003,4,'tokken',2,1000,959,1800000000.0,1000.0,150.0,9.5924089912171871218e+02,1.47044676684218956095e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(5,0,1000000000000000004,4,'tokken',2,1000,1041,1800000000.0,1000.0,150.0,1.04075910087828128779e+03,1.47044676684218956095e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(7,0,1000000000000000004,4,'codebreaker',3,1000,933,1800000000.0,1000.0,150.0,9.33495930845474276762e+02,1.45629425148886610936e+02,NULL,'[1000.0, 150.0]');
INSERT INTO "rating_changes" VALUES(9,0,1000000000000000000,1,'codebreaker',5,1000,959,1800000000.0,1000.0,150.0,9.59227012409709232053e+02,1.47043309815658489016e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(9,0,1000000000000000001,1,'codebreaker',5,1000,1041,1800000000.0,1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(10,0,1000000000000000000,1,'tokken',6,1000,959,1800000000.0,1000.0,150.0,9.5924089912171871218e+02,1.47044676684218956095e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(10,0,1000000000000000001,1,'tokken',6,1000,1041,1800000000.0,1000.0,150.0,1.04075910087828128779e+03,1.47044676684218956095e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(26,0,1000000000000000003,1,'tokken',8,1000,959,1800000130.0,1000.0,150.0,9.5924089912171871218e+02,1.47044676684218956095e+02,NULL,'[1000.0, 150.0]');
INSERT INTO "rating_changes" VALUES(33,1,1000000000000000000,8,'codebreaker',10,1000,959,1800000130.0,1000.0,150.0,9.59227012409709232053e+02,1.47043309815658489016e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(33,1,1000000000000000001,8,'codebreaker',10,1000,1041,1800000130.0,1000.0,150.0,1.04077298759029076788e+03,1.47043309815658489016e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(35,0,100000000000000001,1,'codebreaker',12,1000,1000,1800000130.0,1000.0,150.0,1000.0,1.47043309815658489016e+02,NULL,'[1000.0, 150.0]');
INSERT INTO "rating_changes" VALUES(35,0,100000000000000002,1,'codebreaker',12,1000,1000,1800000130.0,1000.0,150.0,1000.0,1.47043309815658489016e+02,NULL,'[1000.0, 150.0]');
INSERT INTO "rating_changes" VALUES(36,0,100000000000000000,1,'codebreaker',13,1000,959,1800000130.0,1000.0,150.0,9.59227012409709232053e+02,1.47043309815658489016e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(36,0,100000000000000002,1,'codebreaker',13,1000,1039,1800000130.0,1000.0,1.47043309815658489016e+02,1.03941069964908137988e+03,1.44272774993505834115e+02,NULL,'[1040.7729875902908, 147.0433098156585]');
INSERT INTO "rating_changes" VALUES(42,1,1000000000000000000,8,'codebreaker',14,959,1005,1800000130.0,9.59227012409709232053e+02,1.4852165490782925872e+02,1.00536048161537530632e+03,1.45697905581496655715e+02,NULL,NULL);
INSERT INTO "rating_changes" VALUES(42,1,1000000000000000001,8,'codebreaker',14,1041,995,1800000130.0,1.04077298759029076788e+03,1.4852165490782925872e+02,9.94639518384624693719e+02,1.45697905581496655715e+02,NULL,NULL);
CREATE TABLE reactions (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,                  -- a spectator's; empty for a player
    kind       TEXT NOT NULL,
    log_length INTEGER NOT NULL,               -- how far the match had got
    sent_at    REAL NOT NULL
);
INSERT INTO "reactions" VALUES(40,1000000000000000002,'Cas','luck',12,1800000130.0);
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
INSERT INTO "results" VALUES(2,5,4,'tokken','month','2027-01',1,'[0, 1, 0, 1]','[1000, 1000, 810, 810]',NULL,0,NULL);
INSERT INTO "results" VALUES(3,7,4,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 820]',NULL,0,NULL);
INSERT INTO "results" VALUES(4,8,1,'codebreaker','solo','classic-6',1,'[0]','[1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(5,9,1,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(6,10,1,'tokken','month','2027-01',1,'[0, 1, 0, 1]','[1000, 1000, 810, 810]',NULL,0,NULL);
INSERT INTO "results" VALUES(7,18,1,'codebreaker','day','2027-01-15',0,'[0]','[1000]','2027-01-15',116,NULL);
INSERT INTO "results" VALUES(8,26,1,'tokken','month','2027-01',1,'[0, 1, 0, 1]','[1000, 1000, 810, 810]',NULL,0,NULL);
INSERT INTO "results" VALUES(9,32,8,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(10,33,8,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(11,34,8,'codebreaker','solo','classic-6',1,'[]','[]',NULL,0,1800000130.0);
INSERT INTO "results" VALUES(12,35,1,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(13,36,1,'codebreaker','month','2027-01',1,'[0, 1]','[1000, 1000]',NULL,0,NULL);
INSERT INTO "results" VALUES(14,42,8,'codebreaker','month','2027-01',2,'[0, 1]','[1000, 1000]',NULL,0,NULL);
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
INSERT INTO "scores" VALUES(5,1000000000000000003,4,'tokken','',0,'lost','{"captures": 2, "captured": 1}',1800000000.0);
INSERT INTO "scores" VALUES(5,1000000000000000004,4,'tokken','',1,'won','{"captures": 1, "captured": 1}',1800000000.0);
INSERT INTO "scores" VALUES(7,1000000000000000004,4,'codebreaker','',0,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000000.0);
INSERT INTO "scores" VALUES(8,1000000000000000000,1,'codebreaker','classic-6',0,'won','{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1800000000.0);
INSERT INTO "scores" VALUES(9,1000000000000000000,1,'codebreaker','',0,'lost','{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1800000000.0);
INSERT INTO "scores" VALUES(9,1000000000000000001,1,'codebreaker','',1,'won','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1800000000.0);
INSERT INTO "scores" VALUES(10,1000000000000000000,1,'tokken','',0,'lost','{"captures": 0, "captured": 1}',1800000000.0);
INSERT INTO "scores" VALUES(10,1000000000000000001,1,'tokken','',1,'won','{"captures": 1, "captured": 0}',1800000000.0);
INSERT INTO "scores" VALUES(18,1000000000000000000,1,'codebreaker','classic-6',0,'won','{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',1800000130.0);
INSERT INTO "scores" VALUES(26,1000000000000000003,1,'tokken','',0,'lost','{"captures": 0, "captured": 0}',1800000130.0);
INSERT INTO "scores" VALUES(26,1000000000000000004,1,'tokken','',1,'won','{"captures": 0, "captured": 0}',1800000130.0);
INSERT INTO "scores" VALUES(32,1000000000000000000,8,'codebreaker','',0,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1800000130.0);
INSERT INTO "scores" VALUES(32,1000000000000000001,8,'codebreaker','',1,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000130.0);
INSERT INTO "scores" VALUES(33,1000000000000000000,8,'codebreaker','',0,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000130.0);
INSERT INTO "scores" VALUES(33,1000000000000000001,8,'codebreaker','',1,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1800000130.0);
INSERT INTO "scores" VALUES(35,100000000000000001,1,'codebreaker','',0,'drawn','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1800000130.0);
INSERT INTO "scores" VALUES(35,100000000000000002,1,'codebreaker','',1,'drawn','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1800000130.0);
INSERT INTO "scores" VALUES(36,100000000000000000,1,'codebreaker','',1,'lost','{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1800000130.0);
INSERT INTO "scores" VALUES(36,100000000000000002,1,'codebreaker','',0,'won','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1800000130.0);
INSERT INTO "scores" VALUES(42,1000000000000000000,8,'codebreaker','',0,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1800000130.0);
INSERT INTO "scores" VALUES(42,1000000000000000001,8,'codebreaker','',1,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000130.0);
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
INSERT INTO "seats" VALUES(3,0,0,303,1800000000.0,1,1,0,0.0);
INSERT INTO "seats" VALUES(3,1,1,307,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(3,2,1,308,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(4,0,4,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(4,1,3,53,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(4,2,4,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(4,3,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(5,0,20,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(5,1,27,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(5,2,33,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(5,3,30,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(6,0,2,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(6,1,2,97,1800000120.0,0,1,0,120.0);
INSERT INTO "seats" VALUES(6,2,7,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(6,3,2,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(7,0,5,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(7,1,6,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(8,0,6,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(9,0,7,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(9,1,6,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(10,0,36,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(10,1,45,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(10,2,35,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(10,3,27,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(11,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(11,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(12,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(12,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(12,2,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(12,3,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(13,0,2,103,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(14,0,2,206,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(14,1,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(15,0,0,202,1800000000.0,1,1,0,0.0);
INSERT INTO "seats" VALUES(15,1,1,NULL,1800000000.0,0,1,0,0.0);
INSERT INTO "seats" VALUES(16,0,1,NULL,1800000120.0,0,2,0,120.0);
INSERT INTO "seats" VALUES(16,1,1,91,1800000120.0,0,2,0,120.0);
INSERT INTO "seats" VALUES(16,2,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(16,3,1,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(16,4,2,NULL,1800000120.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(16,5,2,NULL,1800000120.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(17,0,11,NULL,1800000120.0,0,1,0,120.0);
INSERT INTO "seats" VALUES(17,1,5,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(17,2,10,86,1800000120.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(17,3,3,NULL,1800000000.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(18,0,3,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(19,0,0,101,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(20,0,0,101,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(21,0,0,101,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(22,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(22,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(23,0,1,80,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(23,1,7,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(23,2,7,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(23,3,7,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(24,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(24,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(25,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(25,1,0,201,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(26,0,0,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(26,1,0,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(26,2,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(26,3,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(27,0,0,40,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(27,1,0,41,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(27,2,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(27,3,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(28,0,0,40,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(28,1,0,41,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(28,2,0,42,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(28,3,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(29,0,3,63,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(29,1,9,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(29,2,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(30,0,8,42,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(30,1,4,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(31,0,4,52,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(31,1,4,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(31,2,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(31,3,4,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(32,0,2,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(32,1,5,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(33,0,5,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(33,1,2,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(34,0,1,102,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(35,0,6,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(35,1,6,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(36,0,6,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(36,1,7,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(37,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(37,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(37,2,1,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(37,3,0,63,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(38,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(38,1,0,201,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(39,0,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(39,1,0,201,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(40,0,3,NULL,1800000130.0,0,1,0,0.0);
INSERT INTO "seats" VALUES(40,1,2,57,1800000130.0,0,1,0,0.0);
INSERT INTO "seats" VALUES(40,2,3,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(40,3,3,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(41,0,0,200,1800000130.0,1,1,0,0.0);
INSERT INTO "seats" VALUES(41,1,0,NULL,0.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(42,0,2,NULL,1800000130.0,0,0,0,0.0);
INSERT INTO "seats" VALUES(42,1,5,NULL,1800000130.0,0,0,0,0.0);
CREATE TABLE shares (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    step       INTEGER NOT NULL,               -- of the replay; -1 for a daily's pins
    channel_id INTEGER NOT NULL,               -- 0 for a daily's pins, which go to one channel only
    PRIMARY KEY (match_id, step, channel_id)
) WITHOUT ROWID;
CREATE TABLE "spent_attempts" (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,
    game     TEXT NOT NULL,
    mark     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, game, mark),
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
    played_in   INTEGER NOT NULL, lost REAL NOT NULL DEFAULT 0, rated_in_season INTEGER NOT NULL DEFAULT 0, among_people TEXT,              -- and in which season
    PRIMARY KEY (user_id, guild_id, generation, game, kind, label, season)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(100000000000000000,1,0,'codebreaker','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(100000000000000000,1,0,'codebreaker','overall','',0,959.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000130.0,1,4.07729875902907679119e+01,1,NULL);
INSERT INTO "standings" VALUES(100000000000000000,1,0,'codebreaker','past-rating','',1,959.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000130.0,1,4.07729875902907679119e+01,1,NULL);
INSERT INTO "standings" VALUES(100000000000000000,1,0,'codebreaker','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(100000000000000001,1,0,'codebreaker','month','2027-01',1,0.0,0,1,0,1,0,0,0,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(100000000000000001,1,0,'codebreaker','overall','',0,1000.0,0,1,0,1,0,0,0,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1,1000.0,1.47043309815658489016e+02,1800000130.0,1,0.0,1,'[1000.0, 150.0]');
INSERT INTO "standings" VALUES(100000000000000001,1,0,'codebreaker','past-rating','',1,1000.0,0,1,0,1,0,0,0,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1,1000.0,1.47043309815658489016e+02,1800000130.0,1,0.0,1,'[1000.0, 150.0]');
INSERT INTO "standings" VALUES(100000000000000001,1,0,'codebreaker','past-wins','',1,0.0,0,1,0,1,0,0,0,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(100000000000000002,1,0,'codebreaker','month','2027-01',1,1.0,0,2,1,1,0,1,1,'{"points": 10, "codes": 2, "rows": 10, "broken_in_5": 2}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(100000000000000002,1,0,'codebreaker','overall','',0,1039.0,0,2,1,1,0,1,1,'{"points": 10, "codes": 2, "rows": 10, "broken_in_5": 2}',2,1.03941069964908137988e+03,1.44272774993505834115e+02,1800000130.0,1,0.0,2,'[1040.7729875902908, 147.0433098156585]');
INSERT INTO "standings" VALUES(100000000000000002,1,0,'codebreaker','past-rating','',1,1039.0,0,2,1,1,0,1,1,'{"points": 10, "codes": 2, "rows": 10, "broken_in_5": 2}',2,1.03941069964908137988e+03,1.44272774993505834115e+02,1800000130.0,1,0.0,2,'[1040.7729875902908, 147.0433098156585]');
INSERT INTO "standings" VALUES(100000000000000002,1,0,'codebreaker','past-wins','',1,1.0,0,2,1,1,0,1,1,'{"points": 10, "codes": 2, "rows": 10, "broken_in_5": 2}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','daily','',0,1.0,0,1,1,0,0,1,1,'{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',0,NULL,NULL,1800000130.0,0,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','day','2027-01-15',0,-3.0,116,1,1,0,0,1,1,'{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',0,NULL,NULL,1800000130.0,0,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','overall','',0,959.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000000.0,1,4.07729875902907679119e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','past-rating','',1,959.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000000.0,1,4.07729875902907679119e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'codebreaker','solo','classic-6',1,-11.6,0,1,1,0,0,1,1,'{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'tokken','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'tokken','overall','',0,959.0,0,1,0,0,1,0,0,'{"captured": 1}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000000.0,1,4.07591008782812878061e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'tokken','past-rating','',1,959.0,0,1,0,0,1,0,0,'{"captured": 1}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000000.0,1,4.07591008782812878061e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,1,0,'tokken','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,6,0,'codebreaker','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1798963200.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,6,0,'codebreaker','overall','',0,1041.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1798963200.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,6,0,'codebreaker','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1798963200.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,6,0,'codebreaker','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1798963200.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','month','2027-01',2,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0,2,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','overall','',0,1005.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',2,1.00536048161537530632e+03,1.45697905581496655715e+02,1800000130.0,2,4.07729875902907679119e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','past-rating','',1,959.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000130.0,1,4.07729875902907679119e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','past-rating','',2,1005.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',2,1.00536048161537530632e+03,1.45697905581496655715e+02,1800000130.0,2,4.07729875902907679119e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000000,8,1,'codebreaker','past-wins','',2,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0,2,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'codebreaker','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'codebreaker','overall','',0,1041.0,0,1,1,0,0,1,1,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000000.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'codebreaker','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000000.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'codebreaker','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'tokken','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"captures": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'tokken','overall','',0,1041.0,0,1,1,0,0,1,1,'{"captures": 1}',1,1.04075910087828128779e+03,1.47044676684218956095e+02,1800000000.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'tokken','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"captures": 1}',1,1.04075910087828128779e+03,1.47044676684218956095e+02,1800000000.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,1,0,'tokken','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"captures": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','month','2027-01',2,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0,2,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','overall','',0,995.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',2,9.94639518384624693719e+02,1.45697905581496655715e+02,1800000130.0,2,4.61334692056660742318e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000130.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','past-rating','',2,995.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',2,9.94639518384624693719e+02,1.45697905581496655715e+02,1800000130.0,2,4.61334692056660742318e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000001,8,1,'codebreaker','past-wins','',2,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0,2,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000003,1,0,'tokken','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000003,1,0,'tokken','overall','',0,959.0,0,1,0,0,1,0,0,'{}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000130.0,1,4.07591008782812878061e+01,1,'[1000.0, 150.0]');
INSERT INTO "standings" VALUES(1000000000000000003,1,0,'tokken','past-rating','',1,959.0,0,1,0,0,1,0,0,'{}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000130.0,1,4.07591008782812878061e+01,1,'[1000.0, 150.0]');
INSERT INTO "standings" VALUES(1000000000000000003,1,0,'tokken','past-wins','',1,0.0,0,1,0,0,1,0,0,'{}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000003,4,0,'tokken','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"captures": 2, "captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000003,4,0,'tokken','overall','',0,959.0,0,1,0,0,1,0,0,'{"captures": 2, "captured": 1}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000000.0,1,4.07591008782812878061e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000003,4,0,'tokken','past-rating','',1,959.0,0,1,0,0,1,0,0,'{"captures": 2, "captured": 1}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000000.0,1,4.07591008782812878061e+01,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000003,4,0,'tokken','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"captures": 2, "captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,1,0,'tokken','month','2027-01',1,0.0,-1,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,1,0,'tokken','overall','',0,1000.0,0,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,1,0,'tokken','past-rating','',1,1000.0,0,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,1,0,'tokken','past-wins','',1,0.0,-1,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,4,0,'codebreaker','month','2027-01',1,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,4,0,'codebreaker','overall','',0,933.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1,9.33495930845474276762e+02,1.45629425148886610936e+02,1800000000.0,1,6.65040691545257232073e+01,1,'[1000.0, 150.0]');
INSERT INTO "standings" VALUES(1000000000000000004,4,0,'codebreaker','past-rating','',1,933.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1,9.33495930845474276762e+02,1.45629425148886610936e+02,1800000000.0,1,6.65040691545257232073e+01,1,'[1000.0, 150.0]');
INSERT INTO "standings" VALUES(1000000000000000004,4,0,'codebreaker','past-wins','',1,0.0,0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,4,0,'tokken','month','2027-01',1,1.0,0,1,1,0,0,1,1,'{"captures": 1, "captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,4,0,'tokken','overall','',0,1041.0,0,1,1,0,0,1,1,'{"captures": 1, "captured": 1}',1,1.04075910087828128779e+03,1.47044676684218956095e+02,1800000000.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,4,0,'tokken','past-rating','',1,1041.0,0,1,1,0,0,1,1,'{"captures": 1, "captured": 1}',1,1.04075910087828128779e+03,1.47044676684218956095e+02,1800000000.0,1,0.0,1,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,4,0,'tokken','past-wins','',1,1.0,0,1,1,0,0,1,1,'{"captures": 1, "captured": 1}',0,NULL,NULL,1800000000.0,1,0.0,0,NULL);
INSERT INTO "standings" VALUES(1000000000000000004,8,1,'codebreaker','solo','classic-6',1,-13.0,0,1,0,0,1,0,0,'{}',0,NULL,NULL,1800000130.0,1,0.0,0,NULL);
CREATE TABLE titles (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
INSERT INTO "titles" VALUES(1,100000000000000001,1);
INSERT INTO "titles" VALUES(1,100000000000000002,1);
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
INSERT INTO "tournament_members" VALUES(3,2,100000000000000001,'Player1',NULL,1,'present',1);
INSERT INTO "tournament_members" VALUES(3,3,100000000000000002,'Player2',NULL,1,'present',1);
INSERT INTO "tournament_members" VALUES(3,4,100000000000000003,'Player3',NULL,2,'present',1);
INSERT INTO "tournament_members" VALUES(3,5,100000000000000004,'Player4',NULL,2,'present',1);
INSERT INTO "tournament_members" VALUES(4,1,1000000000000000000,'Ann',1000000000000000001,NULL,'present',1);
INSERT INTO "tournament_members" VALUES(5,1,100000000000000000,'Player0',NULL,NULL,'present',1);
INSERT INTO "tournament_members" VALUES(5,2,100000000000000001,'Player1',NULL,NULL,'present',1);
INSERT INTO "tournament_members" VALUES(5,3,100000000000000002,'Player2',NULL,NULL,'present',1);
INSERT INTO "tournament_members" VALUES(6,1,100000000000000000,'Player0',NULL,1,'present',1);
INSERT INTO "tournament_members" VALUES(6,2,100000000000000001,'Player1',NULL,2,'present',1);
INSERT INTO "tournament_members" VALUES(6,3,100000000000000002,'Player2',NULL,3,'present',1);
INSERT INTO "tournament_members" VALUES(6,4,100000000000000003,'Player3',NULL,0,'present',1);
INSERT INTO "tournament_members" VALUES(6,9,100000000000000004,'Player4',NULL,NULL,'present',1);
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
, shown_version INTEGER NOT NULL DEFAULT -1, has_first_rules INTEGER NOT NULL DEFAULT 0, titles_cleared INTEGER NOT NULL DEFAULT 0, planned_for TEXT NOT NULL DEFAULT '', is_reminded INTEGER NOT NULL DEFAULT 0, is_put_off INTEGER NOT NULL DEFAULT 0, repeat TEXT NOT NULL DEFAULT 'once', follows_lapse INTEGER NOT NULL DEFAULT 0, chosen_rounds INTEGER);
INSERT INTO "tournaments" VALUES(1,1,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',2,NULL,NULL,1800000130.0,8,7,'Organiser','finished',1,1,1800003130.0,1800000130.0,NULL,NULL,-1,0,0,'',0,0,'once',0,1);
INSERT INTO "tournaments" VALUES(2,1,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',2,NULL,NULL,1800000130.0,8,7,'Organiser','break',2,1,1800000250.0,NULL,NULL,NULL,-1,0,0,'',0,0,'once',0,2);
INSERT INTO "tournaments" VALUES(3,1,'','tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live',3000,'channel',2,NULL,NULL,1800000130.0,9,7,'Organiser','round',1,1,1800003130.0,NULL,NULL,NULL,-1,0,0,'',0,0,'once',0,1);
INSERT INTO "tournaments" VALUES(4,1,'','tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": false, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','relaxed',2419200,'channel',2,NULL,NULL,1800000130.0,2,1000000000000000000,'Ann','sign-up',NULL,0,1800172930.0,NULL,NULL,NULL,-1,0,0,'',0,0,'once',0,NULL);
INSERT INTO "tournaments" VALUES(5,4,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',2,NULL,NULL,1800000130.0,4,-1,'','sign-up',1,0,1800086400.0,NULL,NULL,NULL,-1,0,0,'2027-01-16T08:00',0,0,'weekly',0,1);
INSERT INTO "tournaments" VALUES(6,4,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',2,NULL,NULL,1800000130.0,10,7,'Organiser','round',3,1,1800003130.0,NULL,NULL,NULL,-1,0,0,'',0,0,'once',0,3);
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
INSERT INTO "voids" VALUES(32);
INSERT INTO "voids" VALUES(33);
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
INSERT INTO "sqlite_sequence" VALUES('match_ends',13);
INSERT INTO "sqlite_sequence" VALUES('results',14);
INSERT INTO "sqlite_sequence" VALUES('matches',42);
INSERT INTO "sqlite_sequence" VALUES('tournaments',6);
COMMIT;
