PRAGMA application_id = 1397769548;
PRAGMA user_version = 8;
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
INSERT INTO "accuracies" VALUES(1,1,1000000000000000000,1,'codebreaker',9,5.98998998998999070391e+01);
INSERT INTO "accuracies" VALUES(2,2,1000000000000000000,1,'codebreaker',7,5.06528315738842067634e+01);
INSERT INTO "accuracies" VALUES(3,2,1000000000000000001,1,'codebreaker',5,9.34528076463560353204e+01);
INSERT INTO "accuracies" VALUES(4,3,1000000000000000000,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(5,3,1000000000000000001,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(6,11,1000000000000000000,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(7,19,1000000000000000003,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(8,19,1000000000000000004,1,'tokken',NULL,NULL);
INSERT INTO "accuracies" VALUES(13,26,1000000000000000000,8,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(14,26,1000000000000000001,8,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(15,27,100000000000000000,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(16,27,100000000000000001,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(17,28,100000000000000000,1,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(18,28,100000000000000001,1,'codebreaker',NULL,NULL);
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "bars" VALUES(8,1000000000000000002);
CREATE TABLE credits (
    id           INTEGER PRIMARY KEY,          -- in the order in which the matches ended
    match_id     INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id      INTEGER NOT NULL,
    guild_id     INTEGER NOT NULL,
    season       INTEGER NOT NULL,
    kind         TEXT NOT NULL,                -- of its board: 'month', 'solo' or 'day'
    label        TEXT NOT NULL,
    gain         REAL,                         -- of rating; NULL if it was not rated
    sigma_before REAL,                         -- NULL too for a match from before this format
    sigma_after  REAL,
    UNIQUE (match_id, user_id)
);
INSERT INTO "credits" VALUES(1,1,1000000000000000000,1,1,'solo','classic-6',NULL,NULL,NULL);
INSERT INTO "credits" VALUES(2,2,1000000000000000000,1,1,'month','2027-01',-4.07729875902907679119e+01,150.0,1.47043309815658489016e+02);
INSERT INTO "credits" VALUES(3,2,1000000000000000001,1,1,'month','2027-01',4.07729875902907679119e+01,150.0,1.47043309815658489016e+02);
INSERT INTO "credits" VALUES(4,3,1000000000000000000,1,1,'month','2027-01',4.07591008782812878061e+01,150.0,1.47044676684218956095e+02);
INSERT INTO "credits" VALUES(5,3,1000000000000000001,1,1,'month','2027-01',-4.07591008782812878061e+01,150.0,1.47044676684218956095e+02);
INSERT INTO "credits" VALUES(6,11,1000000000000000000,1,1,'day','2027-01-15',NULL,NULL,NULL);
INSERT INTO "credits" VALUES(7,19,1000000000000000003,1,1,'month','2027-01',-4.07591008782812878061e+01,150.0,1.47044676684218956095e+02);
INSERT INTO "credits" VALUES(8,19,1000000000000000004,1,1,'month','2027-01',NULL,NULL,NULL);
INSERT INTO "credits" VALUES(11,26,1000000000000000000,8,1,'month','2027-01',-4.55186163386907764998e+01,1.47043309815658489016e+02,1.44286151637599715513e+02);
INSERT INTO "credits" VALUES(12,26,1000000000000000001,8,1,'month','2027-01',4.55186163386907764998e+01,1.47043309815658489016e+02,1.44286151637599715513e+02);
INSERT INTO "credits" VALUES(13,27,100000000000000000,1,1,'month','2027-01',4.07729875902907679119e+01,150.0,1.47043309815658489016e+02);
INSERT INTO "credits" VALUES(14,27,100000000000000001,1,1,'month','2027-01',-4.07729875902907679119e+01,150.0,1.47043309815658489016e+02);
INSERT INTO "credits" VALUES(15,28,100000000000000000,1,1,'month','2027-01',-5.8764297203970272676e+00,1.47043309815658489016e+02,1.44286151637599715513e+02);
INSERT INTO "credits" VALUES(16,28,100000000000000001,1,1,'month','2027-01',5.8764297203970272676e+00,1.47043309815658489016e+02,1.44286151637599715513e+02);
CREATE TABLE daily_posts (
    guild_id      INTEGER PRIMARY KEY,
    channel_id    INTEGER,                     -- NULL while it is off
    role_id       INTEGER,
    chosen_at     REAL NOT NULL,               -- when the channel was chosen
    last_day      TEXT,                        -- the latest day that needs no post any more
    sending_since REAL                         -- since when a post may have arrived unconfirmed
);
INSERT INTO "daily_posts" VALUES(8,2,3,1800000130.0,'2027-01-15',NULL);
CREATE TABLE end_followers (
    name        TEXT PRIMARY KEY,
    last_number INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "end_followers" VALUES('standings',9);
INSERT INTO "end_followers" VALUES('tournaments',9);
CREATE TABLE guilds (
    id               INTEGER PRIMARY KEY,
    language         TEXT,
    discord_language TEXT NOT NULL,
    time_zone        TEXT NOT NULL,
    pace             TEXT NOT NULL,
    channel_ids      TEXT NOT NULL,            -- JSON; empty means every channel
    house_rules      TEXT NOT NULL,            -- JSON: the names that are on by default
    removed_at       REAL
, used_without_bot_at REAL, uses_threads INTEGER NOT NULL DEFAULT 0, private_solos INTEGER NOT NULL DEFAULT 0, preset TEXT NOT NULL DEFAULT 'tokken', board TEXT NOT NULL DEFAULT 'tokken', deal TEXT NOT NULL DEFAULT 'two_decks');
INSERT INTO "guilds" VALUES(1,NULL,'en','Europe/Brussels','live','[]','["short"]',NULL,NULL,0,0,'tokken','tokken','two_decks');
INSERT INTO "guilds" VALUES(7,NULL,'en','UTC','live','[]','["safe_start", "laps"]',NULL,NULL,0,0,'dog','dog','suit_each');
INSERT INTO "guilds" VALUES(9,NULL,'en','UTC','live','[]','[]',1800000130.0,NULL,0,0,'tokken','tokken','two_decks');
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
INSERT INTO "jobs" VALUES('match',9,1800000140.0);
INSERT INTO "jobs" VALUES('match',10,1800000140.0);
INSERT INTO "jobs" VALUES('match',18,1800000150.0);
INSERT INTO "jobs" VALUES('match',20,1800000150.0);
INSERT INTO "jobs" VALUES('match',21,1800000150.0);
INSERT INTO "jobs" VALUES('match',29,1800000150.0);
INSERT INTO "jobs" VALUES('match',22,1800000220.0);
INSERT INTO "jobs" VALUES('match',24,1800000220.0);
INSERT INTO "jobs" VALUES('tournament',2,1800000250.0);
INSERT INTO "jobs" VALUES('match',4,1800003600.0);
INSERT INTO "jobs" VALUES('match',5,1800003600.0);
INSERT INTO "jobs" VALUES('match',15,1800003730.0);
INSERT INTO "jobs" VALUES('match',17,1800003730.0);
INSERT INTO "jobs" VALUES('match',12,1800054600.0);
INSERT INTO "jobs" VALUES('daily-post',8,1800058208.0);
INSERT INTO "jobs" VALUES('match',8,1800064800.0);
INSERT INTO "jobs" VALUES('tournament',4,1800172930.0);
INSERT INTO "jobs" VALUES('match',6,1801209600.0);
INSERT INTO "jobs" VALUES('match',7,1801209600.0);
INSERT INTO "jobs" VALUES('match',13,1801209730.0);
INSERT INTO "jobs" VALUES('match',14,1801209730.0);
INSERT INTO "jobs" VALUES('match',16,1801209730.0);
INSERT INTO "jobs" VALUES('match',23,1801209730.0);
INSERT INTO "jobs" VALUES('delete-server',9,1802592130.0);
CREATE TABLE match_ends (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);
INSERT INTO "match_ends" VALUES(1,1);
INSERT INTO "match_ends" VALUES(2,2);
INSERT INTO "match_ends" VALUES(3,3);
INSERT INTO "match_ends" VALUES(4,11);
INSERT INTO "match_ends" VALUES(5,19);
INSERT INTO "match_ends" VALUES(6,25);
INSERT INTO "match_ends" VALUES(7,26);
INSERT INTO "match_ends" VALUES(8,27);
INSERT INTO "match_ends" VALUES(9,28);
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
, paused_at REAL NOT NULL DEFAULT 0, blocked_at REAL, closes_at REAL, partner_level TEXT, invited_only INTEGER NOT NULL DEFAULT 0, rule_changes INTEGER NOT NULL DEFAULT 0, starts_itself INTEGER NOT NULL DEFAULT 0, series_id INTEGER, series_score TEXT, conceded_by INTEGER);
INSERT INTO "matches" VALUES(1,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000000.0,11,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":null,"code":"2246","guesses":["6332","5624","1265","3236","3535","1246","4246","4226","2246"],"over":true}],"resigned":null}',10,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(2,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,17,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":1,"code":"1223","guesses":["4651","6266","2212","5221","1224","3224","1223"],"over":true},{"maker":0,"code":"4643","guesses":["2461","4655","4633","4634","4643"],"over":true}],"resigned":null}',15,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(3,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,186,0,'channel',2,NULL,1000000000000000000,'{"position":[65,64,66,67,61,69,70,71,72,73,74,75,77,57,78,79],"stock":"A♠ A♠ A♦ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 4♠ 4♥ 4♥ 4♣ 5♥ 5♦ 5♦ 5♣ 5♣ 6♠ 6♠ 6♦ 6♣ 6♣ 7♠ 7♠ 7♦ 7♦ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♥ 9♦ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ J♠ J♠ J♥ J♦ J♣ J♣ Q♠ Q♠ Q♦ Q♦ K♠ K♥ K♥ K♦ K♣ K♣ joker joker","hands":["6♥ 10♦","A♣ 5♠ joker","","3♠ J♥"],"gifts":["7♣","J♥","6♥","Q♣"],"discarded":["","","2♠ 7♣ K♠",""],"discarded_before":["3♣ 4♦ 5♥ 6♥ 9♣","","","5♠ 7♥ 7♥ 10♣ Q♣"],"captures":[1,5,2,1],"captured":[3,1,3,2],"buried":"3♣ 4♦ 5♥ 6♥ 9♣ 5♠ 7♥ 7♥ 10♣ Q♣","played":"A♥ 6♦ 4♣ J♦ K♦ Q♥ 4♦ Q♥ 10♣ 8♦ joker A♦ 4♠ Q♣ 9♦ A♥","deals":11,"dealer":1,"turn":null,"events":[["played",2,"K♦","K",[[8,10,23,[]]]],["played",1,"Q♥","Q",[[4,17,29,[]]]],["played",2,"4♦","4",[[8,23,19,[]]]],["played",1,"Q♥","Q",[[4,29,41,[]]]],["played",2,"10♣","10",[[8,19,72,[]]]],["played",1,"8♦","8",[[4,41,49,[]]]],["dealt",1,4],["played",2,"joker","A",[[1,-1,0,[]]]],["played",3,"A♦","A",[[13,-1,48,[]]]],["played",0,"4♠","4",[[1,0,60,[]]]],["played",1,"Q♣","Q",[[4,49,61,[]]]],["discarded",2],["played",3,"9♦","9",[[13,48,57,[]]]],["played",0,"A♥","A",[[1,60,64,[]]]]],"winning_team":0}',194,1800000000.0,0,'played',1800000000.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(4,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,1,0,'channel',2,NULL,1000000000000000000,NULL,0,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(5,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,2,0,'channel',2,NULL,1000000000000000001,NULL,0,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(6,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000000.0,4,0,'channel',2,NULL,1000000000000000002,'{"rounds":[{"maker":null,"code":"2414","guesses":["2346","5443"],"over":false}],"resigned":null}',3,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(7,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,7,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":0,"code":"1162","guesses":["4512","2111"],"over":false}],"resigned":null}',4,1800000000.0,1,NULL,NULL,NULL,NULL,1800000000.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(8,'codebreaker','{"repeats": true, "empty": true, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','relaxed','easy','ordinary','',1,NULL,NULL,1800000000.0,4,0,'channel',2,NULL,1000000000000000002,'{"rounds":[{"maker":0,"code":"6513","guesses":[],"over":false}],"resigned":null}',2,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(9,'tokken','{"seats": 6, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,13,0,'channel',2,NULL,1000000000000000000,'{"position":[-1,-1,98,99,-1,-1,102,103,-1,-1,106,107,-1,-1,110,111,-1,-1,114,115,80,-1,118,119],"stock":"A♠ A♥ A♣ 2♠ 2♠ 2♦ 2♦ 2♣ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 3♣ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 4♣ 5♦ 5♦ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 8♠ 8♥ 8♦ 8♦ 8♣ 9♠ 9♠ 9♥ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ 10♣ J♥ J♦ J♦ J♣ J♣ Q♠ Q♠ Q♥ Q♦ Q♦ Q♣ K♠ K♥ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["A♥ A♦ 5♠ 7♣ 8♠","A♦ 2♥ 5♥ 7♠ 8♣","2♥ 6♥ 9♦ J♠ Q♥","A♠ A♣ 8♥ J♠ K♠","","2♣ 4♠ 5♠ 5♣"],"gifts":["A♠","3♠","2♣","7♣","2♥","Q♥"],"discarded":["","","","","3♠ 5♥ 9♥ J♥ Q♣",""],"discarded_before":["","","","","",""],"captures":[0,0,0,0,0,0],"captured":[0,0,0,0,0,0],"buried":"","played":"joker","deals":1,"dealer":3,"turn":0,"events":[["dealt",3,5],["discarded",4],["played",5,"joker","A",[[20,-1,80,[]]]]],"winning_team":null}',8,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(10,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000000.0,36,0,'channel',2,NULL,1000000000000000000,'{"position":[32,-1,66,67,69,-1,70,71,13,-1,74,75,76,48,78,79],"stock":"A♠ A♥ A♥ A♦ A♦ A♣ 2♥ 2♥ 2♣ 2♣ 3♠ 3♦ 3♣ 4♥ 4♥ 4♦ 4♦ 4♣ 5♠ 5♦ 5♦ 5♣ 5♣ 6♠ 6♥ 6♦ 6♣ 6♣ 7♠ 7♥ 8♠ 8♠ 8♥ 8♦ 9♠ 9♥ 9♦ 10♠ 10♥ 10♥ 10♦ J♠ J♥ J♦ J♣ Q♠ Q♥ K♠ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["4♠ 7♥ 8♣","","4♣ 10♠ 10♦","9♣ Q♠ Q♣"],"gifts":["10♠","Q♣","8♣","Q♦"],"discarded":["","2♦ 8♥ 9♠ Q♦","",""],"discarded_before":["J♣","3♥ 6♥ 10♣","3♠ 3♦ 8♦ J♠","5♥ 7♠ 8♣ 9♥"],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"2♠ 3♣ 4♠ 6♦ Q♦ 2♠ 3♥ 7♦ 7♣ Q♣ J♣ 3♥ 6♥ 10♣ 3♠ 3♦ 8♦ J♠ 5♥ 7♠ 8♣ 9♥","played":"K♠ A♣ Q♥ J♦ 9♣ 10♣ 9♦ 5♠ 5♥ 2♦ 7♣ joker 7♦ 6♠ K♥ A♠ J♥","deals":3,"dealer":0,"turn":2,"events":[["dealt",0,4],["played",1,"7♣","7",[[4,7,69,[]]]],["discarded",2],["discarded",3],["played",0,"joker","K",[[0,-1,0,[]]]],["discarded",1],["played",0,"7♦","7",[[0,0,7,[]]]],["played",0,"6♠","6",[[0,7,13,[]]]],["discarded",0],["dealt",0,4],["discarded",1],["played",2,"K♥","K",[[8,-1,32,[]]]],["played",3,"A♠","A",[[13,-1,48,[]]]],["played",0,"J♥","J",[[0,13,32,[]],[8,32,13,[]]]]],"winning_team":null}',32,1800000000.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(11,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','daily','2027-01-15',1,NULL,NULL,1800000130.0,4,0,'private',2,NULL,NULL,'{"rounds":[{"maker":null,"code":"4413","guesses":["1111","2222","4413"],"over":true}],"resigned":null}',4,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800054600.0,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(12,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','daily','2027-01-15',1,NULL,NULL,1800000130.0,1,0,'private',2,NULL,NULL,'{"rounds":[{"maker":null,"code":"4413","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800054600.0,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(13,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','practice','',1,NULL,NULL,1800000130.0,1,0,'channel',2,NULL,1000000000000000004,'{"rounds":[{"maker":null,"code":"4563","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(14,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',1,NULL,NULL,1800000130.0,1,0,'private',2,NULL,1000000000000000004,'{"rounds":[{"maker":null,"code":"3636","guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(15,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,1,0,'thread',3,2,1000000000000000004,NULL,0,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(16,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',0,NULL,NULL,1800000130.0,20,0,'dm',8,NULL,1000000000000000004,'{"position":[-1,-1,66,67,12,-1,70,71,2,-1,74,75,6,-1,78,79],"stock":"A♥ A♦ A♦ 2♠ 2♠ 2♥ 2♦ 2♦ 2♣ 3♠ 3♥ 3♦ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♣ 4♣ 5♠ 5♥ 5♦ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♣ 7♣ 8♠ 8♥ 8♦ 8♦ 9♠ 9♥ 9♦ 9♣ 10♠ 10♥ 10♥ 10♣ J♠ J♥ J♥ J♦ J♣ Q♠ Q♠ Q♥ Q♦ Q♣ Q♣ K♠ K♥ K♦ K♦ K♣ joker joker joker joker","hands":["A♣ 8♥ 8♣ 8♣","5♥ 8♠ J♠ K♠","A♠ 9♣ 10♦ Q♥","A♠ 2♥ 9♥ J♦"],"gifts":[null,"J♠","Q♥","9♥"],"discarded":["","","",""],"discarded_before":["3♥ 3♦ 10♦ J♣ Q♦","5♠ 6♥ 10♣","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"3♥ 3♦ 10♦ J♣ Q♦ 5♠ 6♥ 10♣","played":"A♥ A♣ K♣ 4♦ K♥ 9♠ 9♦ 3♠ 10♠ 7♦ 2♣ 3♣","deals":2,"dealer":3,"turn":null,"events":[["played",1,"A♥","A",[[4,-1,16,[]]]],["played",2,"A♣","A",[[8,-1,32,[]]]],["played",3,"K♣","K",[[12,-1,48,[]]]],["played",1,"4♦","4",[[4,16,12,[]]]],["played",2,"K♥","K",[[8,32,45,[]]]],["played",3,"9♠","9",[[12,48,57,[]]]],["discarded",1],["played",2,"9♦","9",[[8,45,54,[]]]],["played",3,"3♠","3",[[12,57,60,[]]]],["played",2,"10♠","10",[[8,54,0,[]]]],["played",3,"7♦","7",[[12,60,3,[]]]],["played",2,"2♣","2",[[8,0,2,[]]]],["played",3,"3♣","3",[[12,3,6,[]]]],["dealt",3,4]],"winning_team":null}',21,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(17,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,1,0,'before-thread',2,NULL,1000000000000000003,NULL,0,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(18,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,2,0,'own-thread',4,2,NULL,'{"rounds":[{"maker":1,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,1800000130.0,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(19,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,6,0,'channel',2,NULL,1000000000000000003,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♠ A♥ A♥ A♦ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♥ 3♥ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 4♣ 5♠ 5♥ 5♥ 5♦ 5♦ 6♠ 6♠ 6♥ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♥ 7♦ 7♣ 7♣ 8♥ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♦ 9♣ 10♠ 10♠ 10♦ 10♣ 10♣ J♠ J♥ J♥ J♦ J♦ J♣ J♣ Q♠ Q♠ Q♥ Q♥ Q♦ Q♦ Q♣ Q♣ K♠ K♠ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["5♣ 9♠ 9♥ 9♥ 9♣","7♦ 8♠ 8♠ 10♦ K♥","3♦ 5♣ 9♦ 10♥ J♠","3♠ 3♠ 5♠ 10♥ joker"],"gifts":[null,null,"9♦","10♥"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":2,"turn":null,"events":[["dealt",2,5]],"winning_team":null}',3,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,0);
INSERT INTO "matches" VALUES(20,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,19,NULL,1800000130.0,4,0,'channel',2,NULL,1000000000000000003,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♥ A♦ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 4♣ 5♠ 5♠ 5♥ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 7♠ 7♥ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♥ 10♦ 10♦ 10♣ 10♣ J♠ J♥ J♥ J♣ J♣ Q♠ Q♠ Q♥ Q♥ Q♦ Q♦ Q♣ K♠ K♥ K♣ K♣ joker joker joker joker","hands":["A♠ 7♦ Q♣ K♠ K♦","7♠ 7♥ 8♦ J♦ K♦","A♥ 5♥ 5♦ 6♣ K♥","2♥ 6♥ 8♥ J♠ J♦"],"gifts":[null,null,"5♦","6♥"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":2,"turn":null,"events":[["dealt",2,5]],"winning_team":null}',3,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,1,19,'[[0, 1], 0]',NULL);
INSERT INTO "matches" VALUES(21,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',1,NULL,NULL,1800000130.0,6,0,'channel',2,NULL,1000000000000000002,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,-1,-1,78,79],"stock":"A♠ A♠ A♥ A♦ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 4♠ 4♠ 4♥ 4♦ 4♦ 4♣ 4♣ 5♠ 5♥ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 7♠ 7♠ 7♥ 7♥ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 9♠ 9♥ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♦ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♥ J♦ J♦ J♣ J♣ Q♠ Q♥ Q♥ Q♦ Q♦ Q♣ K♠ K♠ K♥ K♦ K♣ K♣ joker joker joker","hands":["A♥ 5♦ 6♥ 6♣ 7♦","3♠ 3♣ 7♦ Q♠ K♥","5♥ 8♣ 9♠ 10♥ joker","4♥ 5♠ 7♣ Q♣ K♦"],"gifts":[null,null,null,"5♠"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"","deals":1,"dealer":1,"turn":null,"events":[["dealt",1,5]],"winning_team":null}',2,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(22,'tokken','{"seats": 3, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": true, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,15,0,'channel',2,NULL,1000000000000000000,'{"position":[-1,-1,50,51,32,26,54,55,5,-1,58,59],"stock":"","hands":["A♠ 8♦ 10♥ J♦","4♥ 10♦ Q♥ K♦","4♦ 8♠ J♥ Q♠"],"gifts":[null,null,null],"discarded":["","",""],"discarded_before":["3♥ 6♥ 7♦ 9♦","K♥",""],"captures":[0,0,0],"captured":[0,0,0],"buried":"","played":"2♠ 2♥ 4♠ 5♠ 6♠ 3♦ 5♦ 9♠ 10♠ Q♦ A♥ 5♥ K♠ 2♦ J♠ 3♥ 6♥ 7♦ 9♦ 9♥ A♦ 7♠ 8♥ 3♠ 7♥ K♥ 6♦","deals":3,"dealer":0,"turn":1,"events":[["played",1,"K♠","K",[[5,-1,16,[]]]],["played",1,"2♦","2",[[4,21,23,[]]]],["discarded",1,"J♠"],["dealt",2,4],["discarded",0,"3♥","6♥","7♦","9♦"],["played",1,"9♥","9",[[5,16,25,[]]]],["played",2,"A♦","A",[[8,-1,32,[]]]],["played",1,"7♠","7",[[5,25,26,[]],[4,23,29,[]]]],["played",2,"8♥","8",[[8,32,40,[]]]],["played",1,"3♠","3",[[4,29,32,[]]]],["played",2,"7♥","7",[[8,40,47,[]]]],["discarded",1,"K♥"],["played",2,"6♦","6",[[8,47,5,[]]]],["dealt",0,4]],"winning_team":null}',14,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(23,'tokken','{"seats": 2, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": true, "preset": "tock", "board": "tock", "deal": "suit_each", "ace_eleven": true, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": true, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": true, "jack_frees_own": true, "laps": true, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,15,0,'channel',2,NULL,1000000000000000001,'{"position":[70,-1,74,75,20,52,78,79],"stock":"2♥ 4♥ 5♠ 5♥ 6♥ 8♥ 10♠ J♥","hands":["4♠ 6♠ Q♥","3♥ 8♠"],"gifts":[null,null],"discarded":["",""],"discarded_before":["",""],"captures":[0,0],"captured":[0,0],"buried":"","played":"K♥ A♥ 10♥ J♠ K♠ Q♠ 9♥ 3♠ 9♠ 7♥ A♠ 2♠ 7♠","deals":2,"dealer":0,"turn":0,"events":[["played",1,"K♥","K",[[4,-1,-3,[]]]],["played",0,"A♥","A",[[0,-1,-2,[]]]],["played",1,"10♥","10",[[4,-3,46,[]]]],["played",0,"J♠","J",[[0,-2,46,[]],[4,46,0,[]]]],["played",1,"K♠","K",[[5,-1,-3,[]]]],["played",0,"Q♠","Q",[[0,46,58,[]]]],["played",1,"9♥","9",[[4,0,9,[]]]],["played",0,"3♠","3",[[0,58,61,[]]]],["played",1,"9♠","9",[[5,-3,45,[]]]],["played",0,"7♥","7",[[0,61,68,[]]]],["dealt",0,4],["played",1,"A♠","A",[[4,9,20,[]]]],["played",0,"2♠","2",[[0,68,70,[]]]],["played",1,"7♠","7",[[5,45,52,[]]]]],"winning_team":null}',15,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(24,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "dog", "board": "dog", "deal": "countdown", "ace_eleven": true, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": true, "seven_two_pawns": false, "four_both_ways": true, "five_moves_any": false, "jack_frees_own": false, "laps": true, "no_exchange": false, "open_discards": false, "lead_rotates": true}','live','easy','ordinary','',7,NULL,NULL,1800000130.0,17,0,'channel',2,NULL,1000000000000000000,'{"position":[15,-1,66,67,4,-1,70,71,-1,-1,74,75,32,-1,78,79],"stock":"A♠ A♠ A♥ A♦ A♦ A♣ A♣ 2♠ 2♠ 2♥ 2♦ 2♦ 3♠ 3♥ 3♦ 3♦ 3♣ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♣ 4♣ 5♠ 5♦ 5♦ 5♣ 5♣ 6♠ 6♠ 6♦ 6♣ 6♣ 7♠ 7♥ 7♥ 7♦ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 8♣ 9♠ 9♠ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♥ 10♥ 10♦ 10♣ J♠ J♥ J♥ J♦ J♦ J♣ Q♠ Q♠ Q♥ Q♥ Q♦ Q♣ K♠ K♠ K♥ K♥ K♦ K♦ K♣ K♣ joker joker joker joker","hands":["2♣ 2♣ Q♦","5♠ 6♥ 9♥","","2♥ 3♠"],"gifts":["J♠","6♥","3♥","10♦"],"discarded":["","","4♦ 5♥ 5♥ 6♦ 7♠ J♠",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"A♥ joker joker 10♠ Q♣ 10♣ J♣ 3♥ 10♦ 6♥","deals":1,"dealer":2,"turn":0,"events":[["dealt",2,6],["played",3,"A♥","A",[[12,-1,-5,[]]]],["played",0,"joker","K",[[0,-1,-2,[]]]],["played",1,"joker","A",[[4,-1,-3,[]]]],["discarded",2],["played",3,"10♠","10",[[12,-5,58,[]]]],["played",0,"Q♣","Q",[[0,-2,12,[]]]],["played",1,"10♣","10",[[4,-3,26,[]]]],["played",3,"J♣","J",[[4,26,58,[]],[12,58,26,[]]]],["played",0,"3♥","3",[[0,12,15,[]]]],["played",1,"10♦","10",[[4,58,4,[]]]],["played",3,"6♥","6",[[12,26,32,[]]]]],"winning_team":null}',15,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(25,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',8,NULL,NULL,1800000130.0,7,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":1,"code":"6524","guesses":["6524"],"over":true},{"maker":0,"code":"6524","guesses":[],"over":true}],"resigned":null}',5,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(26,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','easy','ordinary','',8,NULL,NULL,1800000130.0,7,0,'channel',2,NULL,1000000000000000000,'{"rounds":[{"maker":1,"code":"6524","guesses":[],"over":true},{"maker":0,"code":"6524","guesses":["6524"],"over":true}],"resigned":null}',5,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(27,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','1:1:0',1,NULL,NULL,1800000130.0,15,0,'before-thread',2,NULL,NULL,'{"rounds":[{"maker":1,"code":"1464","guesses":["6165","3645","6421","6213","1641","1466","1464"],"over":true},{"maker":0,"code":"5211","guesses":["4613","2223","2666","1124","5211"],"over":true}],"resigned":null}',15,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(28,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','2:1:0',1,NULL,NULL,1800000130.0,15,0,'before-thread',2,NULL,NULL,'{"rounds":[{"maker":1,"code":"6512","guesses":["5111","2541","3251","1526","6125","6512"],"over":true},{"maker":0,"code":"6231","guesses":["3433","6446","5451","6652","6335","6231"],"over":true}],"resigned":null}',15,1800000130.0,0,'played',1800000130.0,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(29,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live','normal','tournament','3:1:0',1,NULL,NULL,1800000130.0,2,0,'before-thread',2,NULL,NULL,'{"position":[-1,-1,66,67,-1,-1,70,71,-1,-1,74,75,48,-1,78,79],"stock":"A♠ A♦ 2♠ 2♥ 2♦ 3♠ 3♦ 4♠ 4♥ 4♦ 5♠ 5♥ 5♣ 6♠ 6♦ 6♣ 7♠ 7♥ 7♦ 7♣ 8♥ 8♦ 9♣ 10♠ 10♥ 10♦ J♥ J♦ J♣ Q♦ K♦ K♣","hands":["","3♥ 4♣ 9♠ Q♥ K♠","A♣ 3♣ 6♥ J♠ Q♣","8♠ 9♦ 10♣ K♥"],"gifts":[null,null,null,null],"discarded":["2♣ 5♦ 8♣ 9♥ Q♠","","",""],"discarded_before":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"","played":"A♥ 2♣ 5♦ 8♣ 9♥ Q♠","deals":1,"dealer":2,"turn":1,"events":[["dealt",2,5],["played",3,"A♥","A",[[12,-1,48,[]]]],["discarded",0,"2♣","5♦","8♣","9♥","Q♠"]],"winning_team":null}',2,1800000130.0,0,NULL,NULL,NULL,NULL,0.0,NULL,1800003130.0,NULL,1,0,0,NULL,NULL,NULL);
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(100000000000000000,1,'Player0');
INSERT INTO "members" VALUES(100000000000000001,1,'Player1');
INSERT INTO "members" VALUES(1000000000000000000,1,'Ann');
INSERT INTO "members" VALUES(1000000000000000000,8,'Ann');
INSERT INTO "members" VALUES(1000000000000000001,1,'Bob');
INSERT INTO "members" VALUES(1000000000000000001,8,'Bob');
INSERT INTO "members" VALUES(1000000000000000003,1,'Dee');
INSERT INTO "members" VALUES(1000000000000000004,1,'Ève');
CREATE TABLE messages (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    user_id    INTEGER NOT NULL,               -- 0 for a message to the whole table
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    posted_at  REAL NOT NULL,
    shown      TEXT NOT NULL,
    calls      INTEGER NOT NULL,
    PRIMARY KEY (match_id, kind, user_id)
) WITHOUT ROWID;
CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    seat     INTEGER,                          -- NULL for chance
    action   TEXT NOT NULL, made_by TEXT,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,NULL,'hide 2246',NULL);
INSERT INTO "moves" VALUES(1,1,0,'guess 6332',NULL);
INSERT INTO "moves" VALUES(1,2,0,'guess 5624',NULL);
INSERT INTO "moves" VALUES(1,3,0,'guess 1265',NULL);
INSERT INTO "moves" VALUES(1,4,0,'guess 3236',NULL);
INSERT INTO "moves" VALUES(1,5,0,'guess 3535',NULL);
INSERT INTO "moves" VALUES(1,6,0,'guess 1246',NULL);
INSERT INTO "moves" VALUES(1,7,0,'guess 4246',NULL);
INSERT INTO "moves" VALUES(1,8,0,'guess 4226',NULL);
INSERT INTO "moves" VALUES(1,9,0,'guess 2246',NULL);
INSERT INTO "moves" VALUES(2,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(2,1,1,'hide 1223',NULL);
INSERT INTO "moves" VALUES(2,2,0,'guess 4651',NULL);
INSERT INTO "moves" VALUES(2,3,0,'guess 6266',NULL);
INSERT INTO "moves" VALUES(2,4,0,'guess 2212',NULL);
INSERT INTO "moves" VALUES(2,5,0,'guess 5221',NULL);
INSERT INTO "moves" VALUES(2,6,0,'guess 1224',NULL);
INSERT INTO "moves" VALUES(2,7,0,'guess 3224',NULL);
INSERT INTO "moves" VALUES(2,8,0,'guess 1223',NULL);
INSERT INTO "moves" VALUES(2,9,0,'hide 4643',NULL);
INSERT INTO "moves" VALUES(2,10,1,'guess 2461',NULL);
INSERT INTO "moves" VALUES(2,11,1,'guess 4655',NULL);
INSERT INTO "moves" VALUES(2,12,1,'guess 4633',NULL);
INSERT INTO "moves" VALUES(2,13,1,'guess 4634',NULL);
INSERT INTO "moves" VALUES(2,14,1,'guess 4643',NULL);
INSERT INTO "moves" VALUES(3,0,NULL,'deal 2 A♦ 3♦ 8♣ 10♥ K♥/4♠ 5♣ 9♠ 10♥ Q♦/A♥ 4♦ 7♥ 9♦ Q♥/A♠ 8♦ 9♣ 10♣ J♥',NULL);
INSERT INTO "moves" VALUES(3,1,2,'give 9♦',NULL);
INSERT INTO "moves" VALUES(3,2,3,'give 8♦',NULL);
INSERT INTO "moves" VALUES(3,3,0,'give 8♣',NULL);
INSERT INTO "moves" VALUES(3,4,1,'give 9♠',NULL);
INSERT INTO "moves" VALUES(3,5,3,'play A♠ A 12>48',NULL);
INSERT INTO "moves" VALUES(3,6,0,'play A♦ A 0>0',NULL);
INSERT INTO "moves" VALUES(3,7,2,'play A♥ A 8>32',NULL);
INSERT INTO "moves" VALUES(3,8,3,'play J♥ J 8>48 12>32',NULL);
INSERT INTO "moves" VALUES(3,9,0,'play 3♦ 3 0>3',NULL);
INSERT INTO "moves" VALUES(3,10,2,'play Q♥ Q 8>60',NULL);
INSERT INTO "moves" VALUES(3,11,3,'play 9♣ 9 12>41',NULL);
INSERT INTO "moves" VALUES(3,12,0,'play 9♦ 9 0>12',NULL);
INSERT INTO "moves" VALUES(3,13,2,'play 8♣ 8 8>4',NULL);
INSERT INTO "moves" VALUES(3,14,0,'play K♥ K 1>0',NULL);
INSERT INTO "moves" VALUES(3,15,2,'play 7♥ 7 8>11',NULL);
INSERT INTO "moves" VALUES(3,16,0,'play 10♥ 10 0>22',NULL);
INSERT INTO "moves" VALUES(3,17,2,'play 4♦ 4 8>7',NULL);
INSERT INTO "moves" VALUES(3,18,NULL,'deal 2 2♥ 6♥ J♦ K♥/4♥ 4♦ 5♦ joker/4♠ 6♠ 7♦ K♣/3♠ 5♣ 6♦ 9♣',NULL);
INSERT INTO "moves" VALUES(3,19,2,'give 7♦',NULL);
INSERT INTO "moves" VALUES(3,20,3,'give 9♣',NULL);
INSERT INTO "moves" VALUES(3,21,0,'give 6♥',NULL);
INSERT INTO "moves" VALUES(3,22,1,'give 4♦',NULL);
INSERT INTO "moves" VALUES(3,23,3,'play 3♠ 3 12>44',NULL);
INSERT INTO "moves" VALUES(3,24,0,'play J♦ J 1>44 12>0',NULL);
INSERT INTO "moves" VALUES(3,25,1,'play joker J 1>0 12>44',NULL);
INSERT INTO "moves" VALUES(3,26,2,'play 6♥ 6 8>13',NULL);
INSERT INTO "moves" VALUES(3,27,3,'play 4♦ 4 12>40',NULL);
INSERT INTO "moves" VALUES(3,28,0,'play K♥ K 0>35',NULL);
INSERT INTO "moves" VALUES(3,29,2,'play K♣ K 9>32',NULL);
INSERT INTO "moves" VALUES(3,30,3,'play 6♦ 6 12>77',NULL);
INSERT INTO "moves" VALUES(3,31,0,'play 7♦ 7 0>42',NULL);
INSERT INTO "moves" VALUES(3,32,2,'play 4♠ 4 9>28',NULL);
INSERT INTO "moves" VALUES(3,33,0,'play 2♥ 2 0>44',NULL);
INSERT INTO "moves" VALUES(3,34,2,'play 6♠ 6 8>19',NULL);
INSERT INTO "moves" VALUES(3,35,NULL,'deal 2 6♥ 6♣ 7♠ 8♥/2♣ 3♣ 8♠ Q♦/A♥ 4♣ J♠ J♣/A♣ 7♣ J♠ J♦',NULL);
INSERT INTO "moves" VALUES(3,36,2,'give 4♣',NULL);
INSERT INTO "moves" VALUES(3,37,3,'give J♦',NULL);
INSERT INTO "moves" VALUES(3,38,0,'give 6♣',NULL);
INSERT INTO "moves" VALUES(3,39,1,'give 8♠',NULL);
INSERT INTO "moves" VALUES(3,40,3,'play J♠ J 0>19 8>44',NULL);
INSERT INTO "moves" VALUES(3,41,0,'play 4♣ 4 1>60',NULL);
INSERT INTO "moves" VALUES(3,42,1,'play J♦ J 1>28 9>60',NULL);
INSERT INTO "moves" VALUES(3,43,2,'play J♣ J 0>60 9>19',NULL);
INSERT INTO "moves" VALUES(3,44,3,'play A♣ A 13>48',NULL);
INSERT INTO "moves" VALUES(3,45,0,'play 6♥ 6 1>34',NULL);
INSERT INTO "moves" VALUES(3,46,2,'play 6♣ 6 8>50',NULL);
INSERT INTO "moves" VALUES(3,47,3,'play 7♣ 7 13>55',NULL);
INSERT INTO "moves" VALUES(3,48,0,'play 7♠ 7 0>65 1>39',NULL);
INSERT INTO "moves" VALUES(3,49,2,'play J♠ J 8>55 13>50',NULL);
INSERT INTO "moves" VALUES(3,50,3,'play 8♠ 8 13>58',NULL);
INSERT INTO "moves" VALUES(3,51,0,'play 8♥ 8 1>47',NULL);
INSERT INTO "moves" VALUES(3,52,2,'play A♥ A 9>20',NULL);
INSERT INTO "moves" VALUES(3,53,NULL,'deal 3 2♣ 6♠ 10♥ K♥ joker/A♦ 5♠ 5♦ 9♣ Q♥/4♣ 6♣ 7♦ 8♣ K♥/2♠ 2♦ 3♠ 6♥ 10♦',NULL);
INSERT INTO "moves" VALUES(3,54,2,'give 8♣',NULL);
INSERT INTO "moves" VALUES(3,55,3,'give 6♥',NULL);
INSERT INTO "moves" VALUES(3,56,0,'give 2♣',NULL);
INSERT INTO "moves" VALUES(3,57,1,'give Q♥',NULL);
INSERT INTO "moves" VALUES(3,58,0,'play K♥ K 1>60',NULL);
INSERT INTO "moves" VALUES(3,59,1,'play A♦ A 4>16','auto-play');
INSERT INTO "moves" VALUES(3,60,2,'play 2♣ 2 9>22',NULL);
INSERT INTO "moves" VALUES(3,61,3,'play 2♠ 2 13>60',NULL);
INSERT INTO "moves" VALUES(3,62,0,'play joker A 1>0',NULL);
INSERT INTO "moves" VALUES(3,63,1,'play 6♥ 6 4>22',NULL);
INSERT INTO "moves" VALUES(3,64,2,'play K♥ K 9>32',NULL);
INSERT INTO "moves" VALUES(3,65,3,'play 10♦ 10 13>6',NULL);
INSERT INTO "moves" VALUES(3,66,0,'play 6♠ 6 1>6',NULL);
INSERT INTO "moves" VALUES(3,67,1,'play 5♦ 5 4>27',NULL);
INSERT INTO "moves" VALUES(3,68,2,'play 4♣ 4 9>28',NULL);
INSERT INTO "moves" VALUES(3,69,0,'play 10♥ 10 1>16',NULL);
INSERT INTO "moves" VALUES(3,70,1,'play 5♠ 5 4>32',NULL);
INSERT INTO "moves" VALUES(3,71,2,'play 7♦ 7 9>72 8>61',NULL);
INSERT INTO "moves" VALUES(3,72,0,'play 8♣ 8 1>24',NULL);
INSERT INTO "moves" VALUES(3,73,1,'play 9♣ 9 4>41','auto-play');
INSERT INTO "moves" VALUES(3,74,2,'play 6♣ 6 8>3',NULL);
INSERT INTO "moves" VALUES(3,75,NULL,'deal 3 2♦ 7♥ 8♠ K♠/4♣ 6♥ 6♦ J♦/2♣ 4♦ 5♣ 10♥/5♠ 8♥ 9♣ K♣',NULL);
INSERT INTO "moves" VALUES(3,76,2,'give 2♣',NULL);
INSERT INTO "moves" VALUES(3,77,3,'give 9♣',NULL);
INSERT INTO "moves" VALUES(3,78,0,'give 7♥',NULL);
INSERT INTO "moves" VALUES(3,79,1,'give 4♣',NULL);
INSERT INTO "moves" VALUES(3,80,0,'play K♠ K 1>37',NULL);
INSERT INTO "moves" VALUES(3,81,1,'play J♦ J 1>3 8>37',NULL);
INSERT INTO "moves" VALUES(3,82,2,'play 10♥ 10 8>47',NULL);
INSERT INTO "moves" VALUES(3,83,3,'play K♣ K 13>48',NULL);
INSERT INTO "moves" VALUES(3,84,0,'play 8♠ 8 1>11',NULL);
INSERT INTO "moves" VALUES(3,85,1,'play 6♦ 6 4>47',NULL);
INSERT INTO "moves" VALUES(3,86,3,'play 8♥ 8 13>56',NULL);
INSERT INTO "moves" VALUES(3,87,0,'play 2♣ 2 1>13',NULL);
INSERT INTO "moves" VALUES(3,88,1,'play 6♥ 6 4>53',NULL);
INSERT INTO "moves" VALUES(3,89,3,'play 5♠ 5 13>61',NULL);
INSERT INTO "moves" VALUES(3,90,0,'play 2♦ 2 1>15',NULL);
INSERT INTO "moves" VALUES(3,91,1,'play 9♣ 9 4>62','auto-play');
INSERT INTO "moves" VALUES(3,92,3,'play 4♣ 4 13>57',NULL);
INSERT INTO "moves" VALUES(3,93,NULL,'deal 3 A♣ 3♣ 5♥ joker/A♦ 3♣ 8♦ 9♦/9♠ 10♣ J♦ K♠/4♥ 6♠ 9♥ joker',NULL);
INSERT INTO "moves" VALUES(3,94,2,'give 10♣',NULL);
INSERT INTO "moves" VALUES(3,95,3,'give 9♥',NULL);
INSERT INTO "moves" VALUES(3,96,0,'give 5♥',NULL);
INSERT INTO "moves" VALUES(3,97,1,'give 9♦',NULL);
INSERT INTO "moves" VALUES(3,98,0,'play joker J 1>62 4>15',NULL);
INSERT INTO "moves" VALUES(3,99,1,'play A♦ A 5>16',NULL);
INSERT INTO "moves" VALUES(3,100,2,'play K♠ K 8>32',NULL);
INSERT INTO "moves" VALUES(3,101,3,'play 9♦ 9 13>2',NULL);
INSERT INTO "moves" VALUES(3,102,0,'play 10♣ 10 1>8',NULL);
INSERT INTO "moves" VALUES(3,103,1,'play 9♥ 9 5>25',NULL);
INSERT INTO "moves" VALUES(3,104,2,'play J♦ J 1>32 8>8',NULL);
INSERT INTO "moves" VALUES(3,105,3,'play joker J 1>8 8>32',NULL);
INSERT INTO "moves" VALUES(3,106,0,'play 3♣ 3 1>11',NULL);
INSERT INTO "moves" VALUES(3,107,1,'play 8♦ 8 5>33',NULL);
INSERT INTO "moves" VALUES(3,108,2,'play 9♠ 9 8>41',NULL);
INSERT INTO "moves" VALUES(3,109,3,'play 6♠ 6 13>8',NULL);
INSERT INTO "moves" VALUES(3,110,0,'play A♣ A 1>12',NULL);
INSERT INTO "moves" VALUES(3,111,1,'play 3♣ 3 4>18',NULL);
INSERT INTO "moves" VALUES(3,112,2,'play 5♥ 5 8>46',NULL);
INSERT INTO "moves" VALUES(3,113,3,'play 4♥ 4 13>4',NULL);
INSERT INTO "moves" VALUES(3,114,NULL,'deal 0 2♥ 5♠ 10♠ Q♠ Q♦/2♣ 7♠ 7♣ Q♣ K♠/3♣ 4♥ 8♥ 10♦ K♦/A♣ 3♥ 9♠ 10♠ 10♦',NULL);
INSERT INTO "moves" VALUES(3,115,2,'give 4♥',NULL);
INSERT INTO "moves" VALUES(3,116,3,'give 10♦',NULL);
INSERT INTO "moves" VALUES(3,117,0,'give 5♠',NULL);
INSERT INTO "moves" VALUES(3,118,1,'give 2♣',NULL);
INSERT INTO "moves" VALUES(3,119,1,'play K♠ K 5>46',NULL);
INSERT INTO "moves" VALUES(3,120,2,'play K♦ K 8>32',NULL);
INSERT INTO "moves" VALUES(3,121,3,'play 2♣ 2 13>6',NULL);
INSERT INTO "moves" VALUES(3,122,0,'play Q♦ Q 1>24',NULL);
INSERT INTO "moves" VALUES(3,123,1,'play 7♣ 7 4>24 5>47',NULL);
INSERT INTO "moves" VALUES(3,124,2,'play 10♦ 10 8>42',NULL);
INSERT INTO "moves" VALUES(3,125,3,'play 9♠ 9 13>15',NULL);
INSERT INTO "moves" VALUES(3,126,1,'play 7♠ 7 4>27 5>51',NULL);
INSERT INTO "moves" VALUES(3,127,2,'play 8♥ 8 8>50',NULL);
INSERT INTO "moves" VALUES(3,128,3,'play 10♠ 10 13>25',NULL);
INSERT INTO "moves" VALUES(3,129,1,'play Q♣ Q 4>39',NULL);
INSERT INTO "moves" VALUES(3,130,2,'play 5♠ 5 8>55',NULL);
INSERT INTO "moves" VALUES(3,131,3,'play 3♥ 3 13>28',NULL);
INSERT INTO "moves" VALUES(3,132,1,'play 10♦ 10 4>49',NULL);
INSERT INTO "moves" VALUES(3,133,2,'play 3♣ 3 8>58',NULL);
INSERT INTO "moves" VALUES(3,134,3,'play A♣ A 13>29',NULL);
INSERT INTO "moves" VALUES(3,135,NULL,'deal 0 4♥ 8♥ 8♣ J♣/A♠ 3♥ 6♥ J♦/3♠ 5♠ 6♦ 7♦/A♥ 10♥ Q♠ joker',NULL);
INSERT INTO "moves" VALUES(3,136,2,'give 5♠',NULL);
INSERT INTO "moves" VALUES(3,137,3,'give Q♠',NULL);
INSERT INTO "moves" VALUES(3,138,0,'give 8♣',NULL);
INSERT INTO "moves" VALUES(3,139,1,'give 6♥',NULL);
INSERT INTO "moves" VALUES(3,140,1,'play J♦ J 4>58 8>49',NULL);
INSERT INTO "moves" VALUES(3,141,2,'play 8♣ 8 8>57',NULL);
INSERT INTO "moves" VALUES(3,142,3,'play joker K 13>42',NULL);
INSERT INTO "moves" VALUES(3,143,0,'play J♣ J 5>42 13>51',NULL);
INSERT INTO "moves" VALUES(3,144,1,'play Q♠ Q 4>6',NULL);
INSERT INTO "moves" VALUES(3,145,2,'play 6♦ 6 8>63',NULL);
INSERT INTO "moves" VALUES(3,146,3,'play 6♥ 6 13>57',NULL);
INSERT INTO "moves" VALUES(3,147,1,'play 3♥ 3 5>45',NULL);
INSERT INTO "moves" VALUES(3,148,2,'play 7♦ 7 8>6',NULL);
INSERT INTO "moves" VALUES(3,149,3,'play 10♥ 10 13>3',NULL);
INSERT INTO "moves" VALUES(3,150,1,'play A♠ A 4>16',NULL);
INSERT INTO "moves" VALUES(3,151,2,'play 3♠ 3 8>9',NULL);
INSERT INTO "moves" VALUES(3,152,3,'play A♥ A 13>4',NULL);
INSERT INTO "moves" VALUES(3,153,NULL,'deal 0 A♦ A♣ 2♦ 7♥/10♣ J♠ K♠ K♦/3♠ 4♣ 6♣ Q♥/7♣ 8♠ 9♣ 10♥',NULL);
INSERT INTO "moves" VALUES(3,154,2,'give Q♥',NULL);
INSERT INTO "moves" VALUES(3,155,3,'give 7♣',NULL);
INSERT INTO "moves" VALUES(3,156,0,'give 7♥',NULL);
INSERT INTO "moves" VALUES(3,157,1,'give 10♣',NULL);
INSERT INTO "moves" VALUES(3,158,1,'play J♠ J 4>4 13>16',NULL);
INSERT INTO "moves" VALUES(3,159,2,'play 7♥ 7 8>16',NULL);
INSERT INTO "moves" VALUES(3,160,0,'play A♣ A 1>0',NULL);
INSERT INTO "moves" VALUES(3,161,1,'play K♦ K 5>58',NULL);
INSERT INTO "moves" VALUES(3,162,2,'play 6♣ 6 8>22',NULL);
INSERT INTO "moves" VALUES(3,163,0,'play A♦ A 1>1',NULL);
INSERT INTO "moves" VALUES(3,164,1,'play 7♣ 7 5>1',NULL);
INSERT INTO "moves" VALUES(3,165,2,'play 3♠ 3 8>25',NULL);
INSERT INTO "moves" VALUES(3,166,1,'play K♠ K 5>69','auto-play');
INSERT INTO "moves" VALUES(3,167,2,'play 4♣ 4 8>21',NULL);
INSERT INTO "moves" VALUES(3,168,NULL,'deal 1 3♣ 4♦ 4♣ 5♥ 6♥/6♦ 7♥ 8♦ J♦ Q♥/A♥ 4♦ 9♣ 10♣ K♦/5♠ 7♥ 10♣ Q♥ Q♣',NULL);
INSERT INTO "moves" VALUES(3,169,2,'give 9♣',NULL);
INSERT INTO "moves" VALUES(3,170,3,'give Q♥',NULL);
INSERT INTO "moves" VALUES(3,171,0,'give 4♣',NULL);
INSERT INTO "moves" VALUES(3,172,1,'give 7♥',NULL);
INSERT INTO "moves" VALUES(3,173,2,'play A♥ A 9>73',NULL);
INSERT INTO "moves" VALUES(3,174,1,'play 6♦ 6 4>10',NULL);
INSERT INTO "moves" VALUES(3,175,2,'play 4♣ 4 8>17',NULL);
INSERT INTO "moves" VALUES(3,176,1,'play J♦ J 4>17 8>10','auto-play');
INSERT INTO "moves" VALUES(3,177,2,'play K♦ K 8>23',NULL);
INSERT INTO "moves" VALUES(3,178,1,'play Q♥ Q 4>29',NULL);
INSERT INTO "moves" VALUES(3,179,2,'play 4♦ 4 8>19',NULL);
INSERT INTO "moves" VALUES(3,180,1,'play Q♥ Q 4>41',NULL);
INSERT INTO "moves" VALUES(3,181,2,'play 10♣ 10 8>72',NULL);
INSERT INTO "moves" VALUES(3,182,1,'play 8♦ 8 4>49','auto-play');
INSERT INTO "moves" VALUES(3,183,NULL,'deal 1 A♥ 4♠ 7♣ 10♦/A♣ 5♠ J♥ joker/2♠ 6♥ K♠ joker/A♦ 3♠ 9♦ Q♣',NULL);
INSERT INTO "moves" VALUES(3,184,2,'give 6♥',NULL);
INSERT INTO "moves" VALUES(3,185,3,'give Q♣',NULL);
INSERT INTO "moves" VALUES(3,186,0,'give 7♣',NULL);
INSERT INTO "moves" VALUES(3,187,1,'give J♥',NULL);
INSERT INTO "moves" VALUES(3,188,2,'play joker A 1>0',NULL);
INSERT INTO "moves" VALUES(3,189,3,'play A♦ A 13>48',NULL);
INSERT INTO "moves" VALUES(3,190,0,'play 4♠ 4 1>60',NULL);
INSERT INTO "moves" VALUES(3,191,1,'play Q♣ Q 4>61',NULL);
INSERT INTO "moves" VALUES(3,192,3,'play 9♦ 9 13>57',NULL);
INSERT INTO "moves" VALUES(3,193,0,'play A♥ A 1>64',NULL);
INSERT INTO "moves" VALUES(6,0,NULL,'hide 2414',NULL);
INSERT INTO "moves" VALUES(6,1,0,'guess 2346',NULL);
INSERT INTO "moves" VALUES(6,2,0,'guess 5443',NULL);
INSERT INTO "moves" VALUES(7,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(7,1,0,'hide 1162',NULL);
INSERT INTO "moves" VALUES(7,2,1,'guess 4512',NULL);
INSERT INTO "moves" VALUES(7,3,1,'guess 2111',NULL);
INSERT INTO "moves" VALUES(8,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(8,1,0,'hide 6513',NULL);
INSERT INTO "moves" VALUES(9,0,NULL,'deal 3 A♠ A♥ A♦ 5♠ 8♠/A♦ 3♠ 5♥ 7♠ 8♣/2♥ 2♣ 6♥ 9♦ J♠/A♣ 7♣ 8♥ J♠ K♠/2♥ 5♥ 9♥ J♥ Q♣/4♠ 5♠ 5♣ Q♥ joker',NULL);
INSERT INTO "moves" VALUES(9,1,2,'give 2♣',NULL);
INSERT INTO "moves" VALUES(9,2,3,'give 7♣',NULL);
INSERT INTO "moves" VALUES(9,3,4,'give 2♥',NULL);
INSERT INTO "moves" VALUES(9,4,5,'give Q♥',NULL);
INSERT INTO "moves" VALUES(9,5,0,'give A♠','stand-in');
INSERT INTO "moves" VALUES(9,6,1,'give 3♠','stand-in');
INSERT INTO "moves" VALUES(9,7,5,'play joker A 20>80',NULL);
INSERT INTO "moves" VALUES(10,0,NULL,'deal 0 2♠ 3♣ 4♠ 6♦ Q♦/2♦ 5♥ 9♣ Q♥ K♠/2♠ 3♥ 7♦ 7♣ Q♣/A♣ 5♠ 9♦ 10♣ J♦',NULL);
INSERT INTO "moves" VALUES(10,1,3,'give 9♦',NULL);
INSERT INTO "moves" VALUES(10,2,0,'give 2♠',NULL);
INSERT INTO "moves" VALUES(10,3,1,'give 2♦',NULL);
INSERT INTO "moves" VALUES(10,4,2,'give 2♠',NULL);
INSERT INTO "moves" VALUES(10,5,1,'play K♠ K 4>16','auto-play');
INSERT INTO "moves" VALUES(10,6,3,'play A♣ A 12>48',NULL);
INSERT INTO "moves" VALUES(10,7,1,'play Q♥ Q 4>28',NULL);
INSERT INTO "moves" VALUES(10,8,3,'play J♦ J 4>48 12>28',NULL);
INSERT INTO "moves" VALUES(10,9,1,'play 9♣ 9 4>57',NULL);
INSERT INTO "moves" VALUES(10,10,3,'play 10♣ 10 12>38',NULL);
INSERT INTO "moves" VALUES(10,11,1,'play 9♦ 9 4>2',NULL);
INSERT INTO "moves" VALUES(10,12,3,'play 5♠ 5 12>43',NULL);
INSERT INTO "moves" VALUES(10,13,1,'play 5♥ 5 4>7','auto-play');
INSERT INTO "moves" VALUES(10,14,3,'play 2♦ 2 12>76',NULL);
INSERT INTO "moves" VALUES(10,15,NULL,'deal 0 3♦ 6♠ 7♦ joker/6♥ 7♠ 7♣ 10♣/3♠ 8♦ J♠ J♣/3♥ 5♥ 8♣ 9♥',NULL);
INSERT INTO "moves" VALUES(10,16,3,'give 3♥',NULL);
INSERT INTO "moves" VALUES(10,17,0,'give 3♦',NULL);
INSERT INTO "moves" VALUES(10,18,1,'give 7♠',NULL);
INSERT INTO "moves" VALUES(10,19,2,'give J♣',NULL);
INSERT INTO "moves" VALUES(10,20,1,'play 7♣ 7 4>69',NULL);
INSERT INTO "moves" VALUES(10,21,0,'play joker K 0>0',NULL);
INSERT INTO "moves" VALUES(10,22,0,'play 7♦ 7 0>7',NULL);
INSERT INTO "moves" VALUES(10,23,0,'play 6♠ 6 0>13',NULL);
INSERT INTO "moves" VALUES(10,24,NULL,'deal 0 4♠ 7♥ 10♠ J♥/2♦ 8♥ 9♠ Q♣/4♣ 8♣ 10♦ K♥/A♠ 9♣ Q♠ Q♦',NULL);
INSERT INTO "moves" VALUES(10,25,3,'give Q♦',NULL);
INSERT INTO "moves" VALUES(10,26,0,'give 10♠',NULL);
INSERT INTO "moves" VALUES(10,27,1,'give Q♣',NULL);
INSERT INTO "moves" VALUES(10,28,2,'give 8♣',NULL);
INSERT INTO "moves" VALUES(10,29,2,'play K♥ K 8>32',NULL);
INSERT INTO "moves" VALUES(10,30,3,'play A♠ A 13>48',NULL);
INSERT INTO "moves" VALUES(10,31,0,'play J♥ J 0>32 8>13','stand-in');
INSERT INTO "moves" VALUES(11,0,NULL,'hide 4413',NULL);
INSERT INTO "moves" VALUES(11,1,0,'guess 1111',NULL);
INSERT INTO "moves" VALUES(11,2,0,'guess 2222',NULL);
INSERT INTO "moves" VALUES(11,3,0,'guess 4413',NULL);
INSERT INTO "moves" VALUES(12,0,NULL,'hide 4413',NULL);
INSERT INTO "moves" VALUES(13,0,NULL,'hide 4563',NULL);
INSERT INTO "moves" VALUES(14,0,NULL,'hide 3636',NULL);
INSERT INTO "moves" VALUES(16,0,NULL,'deal 3 2♣ 3♦ 10♦ J♣ Q♦/A♥ 3♣ 4♦ 6♥ 10♣/A♣ 3♥ 9♦ 10♠ K♥/3♠ 5♠ 7♦ 9♠ K♣',NULL);
INSERT INTO "moves" VALUES(16,1,0,'give 2♣',NULL);
INSERT INTO "moves" VALUES(16,2,1,'give 3♣',NULL);
INSERT INTO "moves" VALUES(16,3,2,'give 3♥',NULL);
INSERT INTO "moves" VALUES(16,4,3,'give 5♠',NULL);
INSERT INTO "moves" VALUES(16,5,1,'play A♥ A 4>16',NULL);
INSERT INTO "moves" VALUES(16,6,2,'play A♣ A 8>32',NULL);
INSERT INTO "moves" VALUES(16,7,3,'play K♣ K 12>48',NULL);
INSERT INTO "moves" VALUES(16,8,1,'play 4♦ 4 4>12',NULL);
INSERT INTO "moves" VALUES(16,9,2,'play K♥ K 8>45',NULL);
INSERT INTO "moves" VALUES(16,10,3,'play 9♠ 9 12>57',NULL);
INSERT INTO "moves" VALUES(16,11,2,'play 9♦ 9 8>54',NULL);
INSERT INTO "moves" VALUES(16,12,3,'play 3♠ 3 12>60',NULL);
INSERT INTO "moves" VALUES(16,13,2,'play 10♠ 10 8>0',NULL);
INSERT INTO "moves" VALUES(16,14,3,'play 7♦ 7 12>3',NULL);
INSERT INTO "moves" VALUES(16,15,2,'play 2♣ 2 8>2',NULL);
INSERT INTO "moves" VALUES(16,16,3,'play 3♣ 3 12>6',NULL);
INSERT INTO "moves" VALUES(16,17,NULL,'deal 3 A♣ 8♥ 8♣ 8♣/5♥ 8♠ J♠ K♠/A♠ 9♣ 10♦ Q♥/A♠ 2♥ 9♥ J♦',NULL);
INSERT INTO "moves" VALUES(16,18,1,'give J♠',NULL);
INSERT INTO "moves" VALUES(16,19,2,'give Q♥',NULL);
INSERT INTO "moves" VALUES(16,20,3,'give 9♥',NULL);
INSERT INTO "moves" VALUES(18,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(19,0,NULL,'deal 2 5♣ 9♠ 9♥ 9♥ 9♣/7♦ 8♠ 8♠ 10♦ K♥/3♦ 5♣ 9♦ 10♥ J♠/3♠ 3♠ 5♠ 10♥ joker',NULL);
INSERT INTO "moves" VALUES(19,1,2,'give 9♦',NULL);
INSERT INTO "moves" VALUES(19,2,3,'give 10♥',NULL);
INSERT INTO "moves" VALUES(20,0,NULL,'deal 2 A♠ 7♦ Q♣ K♠ K♦/7♠ 7♥ 8♦ J♦ K♦/A♥ 5♥ 5♦ 6♣ K♥/2♥ 6♥ 8♥ J♠ J♦',NULL);
INSERT INTO "moves" VALUES(20,1,2,'give 5♦',NULL);
INSERT INTO "moves" VALUES(20,2,3,'give 6♥',NULL);
INSERT INTO "moves" VALUES(21,0,NULL,'deal 1 A♥ 5♦ 6♥ 6♣ 7♦/3♠ 3♣ 7♦ Q♠ K♥/5♥ 8♣ 9♠ 10♥ joker/4♥ 5♠ 7♣ Q♣ K♦',NULL);
INSERT INTO "moves" VALUES(21,1,3,'give 5♠',NULL);
INSERT INTO "moves" VALUES(22,0,NULL,'deal 1 3♦ 5♦ 9♠ 10♠ Q♦/A♥ 2♦ 5♥ J♠ K♠/2♠ 2♥ 4♠ 5♠ 6♠',NULL);
INSERT INTO "moves" VALUES(22,1,1,'play A♥ A 4>16',NULL);
INSERT INTO "moves" VALUES(22,2,1,'play 5♥ 5 4>21',NULL);
INSERT INTO "moves" VALUES(22,3,1,'play K♠ K 5>16',NULL);
INSERT INTO "moves" VALUES(22,4,1,'play 2♦ 2 4>23',NULL);
INSERT INTO "moves" VALUES(22,5,NULL,'deal 2 3♥ 6♥ 7♦ 9♦/3♠ 7♠ 9♥ K♥/A♦ 6♦ 7♥ 8♥',NULL);
INSERT INTO "moves" VALUES(22,6,1,'play 9♥ 9 5>25',NULL);
INSERT INTO "moves" VALUES(22,7,2,'play A♦ A 8>32',NULL);
INSERT INTO "moves" VALUES(22,8,1,'play 7♠ 7 5>26 4>29',NULL);
INSERT INTO "moves" VALUES(22,9,2,'play 8♥ 8 8>40',NULL);
INSERT INTO "moves" VALUES(22,10,1,'play 3♠ 3 4>32',NULL);
INSERT INTO "moves" VALUES(22,11,2,'play 7♥ 7 8>47',NULL);
INSERT INTO "moves" VALUES(22,12,2,'play 6♦ 6 8>5',NULL);
INSERT INTO "moves" VALUES(22,13,NULL,'deal 0 A♠ 8♦ 10♥ J♦/4♥ 10♦ Q♥ K♦/4♦ 8♠ J♥ Q♠',NULL);
INSERT INTO "moves" VALUES(23,0,NULL,'deal 0 A♥ 3♠ 7♥ J♠ Q♠/9♠ 9♥ 10♥ K♠ K♥',NULL);
INSERT INTO "moves" VALUES(23,1,1,'play K♥ K 4>-3',NULL);
INSERT INTO "moves" VALUES(23,2,0,'play A♥ A 0>-2','auto-play');
INSERT INTO "moves" VALUES(23,3,1,'play 10♥ 10 4>46',NULL);
INSERT INTO "moves" VALUES(23,4,0,'play J♠ J 0>46 4>0',NULL);
INSERT INTO "moves" VALUES(23,5,1,'play K♠ K 5>-3',NULL);
INSERT INTO "moves" VALUES(23,6,0,'play Q♠ Q 0>58',NULL);
INSERT INTO "moves" VALUES(23,7,1,'play 9♥ 9 4>9',NULL);
INSERT INTO "moves" VALUES(23,8,0,'play 3♠ 3 0>61',NULL);
INSERT INTO "moves" VALUES(23,9,1,'play 9♠ 9 5>45',NULL);
INSERT INTO "moves" VALUES(23,10,0,'play 7♥ 7 0>68','auto-play');
INSERT INTO "moves" VALUES(23,11,NULL,'deal 0 2♠ 4♠ 6♠ Q♥/A♠ 3♥ 7♠ 8♠',NULL);
INSERT INTO "moves" VALUES(23,12,1,'play A♠ A 4>20',NULL);
INSERT INTO "moves" VALUES(23,13,0,'play 2♠ 2 0>70',NULL);
INSERT INTO "moves" VALUES(23,14,1,'play 7♠ 7 5>52',NULL);
INSERT INTO "moves" VALUES(24,0,NULL,'deal 2 2♣ 2♣ J♠ Q♦ Q♣ joker/5♠ 6♥ 6♥ 9♥ 10♣ joker/3♥ 4♦ 5♥ 5♥ 6♦ 7♠/A♥ 2♥ 3♠ 10♠ 10♦ J♣',NULL);
INSERT INTO "moves" VALUES(24,1,2,'give 3♥',NULL);
INSERT INTO "moves" VALUES(24,2,3,'give 10♦',NULL);
INSERT INTO "moves" VALUES(24,3,0,'give J♠',NULL);
INSERT INTO "moves" VALUES(24,4,1,'give 6♥',NULL);
INSERT INTO "moves" VALUES(24,5,3,'play A♥ A 12>-5',NULL);
INSERT INTO "moves" VALUES(24,6,0,'play joker K 0>-2',NULL);
INSERT INTO "moves" VALUES(24,7,1,'play joker A 4>-3','auto-play');
INSERT INTO "moves" VALUES(24,8,3,'play 10♠ 10 12>58',NULL);
INSERT INTO "moves" VALUES(24,9,0,'play Q♣ Q 0>12',NULL);
INSERT INTO "moves" VALUES(24,10,1,'play 10♣ 10 4>26',NULL);
INSERT INTO "moves" VALUES(24,11,3,'play J♣ J 4>58 12>26',NULL);
INSERT INTO "moves" VALUES(24,12,0,'play 3♥ 3 0>15',NULL);
INSERT INTO "moves" VALUES(24,13,1,'play 10♦ 10 4>4',NULL);
INSERT INTO "moves" VALUES(24,14,3,'play 6♥ 6 12>32',NULL);
INSERT INTO "moves" VALUES(25,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(25,1,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(25,2,0,'guess 6524',NULL);
INSERT INTO "moves" VALUES(25,3,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(25,4,1,'give-up',NULL);
INSERT INTO "moves" VALUES(26,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(26,1,1,'hide 6524',NULL);
INSERT INTO "moves" VALUES(26,2,0,'give-up',NULL);
INSERT INTO "moves" VALUES(26,3,0,'hide 6524',NULL);
INSERT INTO "moves" VALUES(26,4,1,'guess 6524',NULL);
INSERT INTO "moves" VALUES(27,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(27,1,1,'hide 1464',NULL);
INSERT INTO "moves" VALUES(27,2,0,'guess 6165',NULL);
INSERT INTO "moves" VALUES(27,3,0,'guess 3645',NULL);
INSERT INTO "moves" VALUES(27,4,0,'guess 6421',NULL);
INSERT INTO "moves" VALUES(27,5,0,'guess 6213',NULL);
INSERT INTO "moves" VALUES(27,6,0,'guess 1641',NULL);
INSERT INTO "moves" VALUES(27,7,0,'guess 1466',NULL);
INSERT INTO "moves" VALUES(27,8,0,'guess 1464',NULL);
INSERT INTO "moves" VALUES(27,9,0,'hide 5211',NULL);
INSERT INTO "moves" VALUES(27,10,1,'guess 4613',NULL);
INSERT INTO "moves" VALUES(27,11,1,'guess 2223',NULL);
INSERT INTO "moves" VALUES(27,12,1,'guess 2666',NULL);
INSERT INTO "moves" VALUES(27,13,1,'guess 1124',NULL);
INSERT INTO "moves" VALUES(27,14,1,'guess 5211',NULL);
INSERT INTO "moves" VALUES(28,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(28,1,1,'hide 6512',NULL);
INSERT INTO "moves" VALUES(28,2,0,'guess 5111',NULL);
INSERT INTO "moves" VALUES(28,3,0,'guess 2541',NULL);
INSERT INTO "moves" VALUES(28,4,0,'guess 3251',NULL);
INSERT INTO "moves" VALUES(28,5,0,'guess 1526',NULL);
INSERT INTO "moves" VALUES(28,6,0,'guess 6125',NULL);
INSERT INTO "moves" VALUES(28,7,0,'guess 6512',NULL);
INSERT INTO "moves" VALUES(28,8,0,'hide 6231',NULL);
INSERT INTO "moves" VALUES(28,9,1,'guess 3433',NULL);
INSERT INTO "moves" VALUES(28,10,1,'guess 6446',NULL);
INSERT INTO "moves" VALUES(28,11,1,'guess 5451',NULL);
INSERT INTO "moves" VALUES(28,12,1,'guess 6652',NULL);
INSERT INTO "moves" VALUES(28,13,1,'guess 6335',NULL);
INSERT INTO "moves" VALUES(28,14,1,'guess 6231',NULL);
INSERT INTO "moves" VALUES(29,0,NULL,'deal 2 2♣ 5♦ 8♣ 9♥ Q♠/3♥ 4♣ 9♠ Q♥ K♠/A♣ 3♣ 6♥ J♠ Q♣/A♥ 8♠ 9♦ 10♣ K♥',NULL);
INSERT INTO "moves" VALUES(29,1,3,'play A♥ A 12>48',NULL);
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
    winner        INTEGER,
    PRIMARY KEY (tournament_id, round, number)
) WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,1,0,2,1,27,'played',0,2,1);
INSERT INTO "pairings" VALUES(1,1,1,0,NULL,NULL,'bye',2,0,0);
INSERT INTO "pairings" VALUES(2,1,0,2,1,28,'played',1,1,NULL);
INSERT INTO "pairings" VALUES(2,1,1,0,NULL,NULL,'bye',2,0,0);
INSERT INTO "pairings" VALUES(3,1,0,2,1,29,NULL,0,0,NULL);
INSERT INTO "pairings" VALUES(3,1,1,0,NULL,NULL,'bye',26,0,0);
CREATE TABLE pairs (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    partners INTEGER NOT NULL,
    other_id INTEGER NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    draws    INTEGER NOT NULL,
    losses   INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, game, partners, other_id)
) WITHOUT ROWID;
INSERT INTO "pairs" VALUES(100000000000000000,1,'codebreaker',0,100000000000000001,2,1,1,0);
INSERT INTO "pairs" VALUES(100000000000000001,1,'codebreaker',0,100000000000000000,2,0,1,1);
INSERT INTO "pairs" VALUES(1000000000000000000,1,'codebreaker',0,1000000000000000001,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000000,1,'tokken',0,1000000000000000001,1,1,0,0);
INSERT INTO "pairs" VALUES(1000000000000000000,8,'codebreaker',0,1000000000000000001,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000001,1,'codebreaker',0,1000000000000000000,1,1,0,0);
INSERT INTO "pairs" VALUES(1000000000000000001,1,'tokken',0,1000000000000000000,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000001,8,'codebreaker',0,1000000000000000000,1,1,0,0);
INSERT INTO "pairs" VALUES(1000000000000000003,1,'tokken',0,1000000000000000004,1,0,0,1);
INSERT INTO "pairs" VALUES(1000000000000000004,1,'tokken',0,1000000000000000003,1,1,0,0);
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
    wants_end  INTEGER NOT NULL, pauses INTEGER NOT NULL DEFAULT 0, has_relaxed_turn INTEGER NOT NULL DEFAULT 0, forfeited_early INTEGER NOT NULL DEFAULT 0, log_start INTEGER NOT NULL DEFAULT 0, log_end INTEGER, must_rejoin INTEGER NOT NULL DEFAULT 0, concedes INTEGER NOT NULL DEFAULT 0, had_forced_turn INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(1,1000000000000000000,'Ann',0,'playing',0,9,0,1800000000.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(2,1000000000000000000,'Ann',0,'playing',0,8,0,1800000000.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(2,1000000000000000001,'Bob',1,'playing',0,6,0,1800000000.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(3,1000000000000000000,'Ann',0,'playing',0,43,0,1800000000.0,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(3,1000000000000000001,'Bob',1,'playing',0,45,0,1800000000.0,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(4,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(4,1000000000000000001,'Bob',1,'invited',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(5,1000000000000000001,'Bob',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(5,1000000000000000002,'Cas',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(6,1000000000000000002,'Cas',0,'playing',0,2,0,1800000000.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(7,1000000000000000000,'Ann',0,'playing',0,1,0,1800000000.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(7,1000000000000000001,'Bob',1,'playing',0,2,0,1800000000.0,0,1,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(8,1000000000000000002,'Cas',0,'playing',0,1,0,1800000000.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(8,1000000000000000003,'Dee',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(9,1000000000000000000,'Ann',0,'playing',0,0,1,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(9,1000000000000000003,'Dee',1,'playing',0,0,1,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(10,1000000000000000000,'Ann',0,'playing',0,6,1,1800000000.0,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(10,1000000000000000001,'Bob',1,'playing',0,9,0,1800000000.0,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(10,1000000000000000002,'Cas',2,'left',0,4,0,1800000000.0,0,0,0,1,0,31,0,0,1);
INSERT INTO "players" VALUES(10,1000000000000000003,'Dee',2,'playing',1,0,0,0.0,0,0,0,0,31,NULL,0,0,0);
INSERT INTO "players" VALUES(11,1000000000000000000,'Ann',0,'playing',0,3,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(12,1000000000000000001,'Bob',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(13,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(14,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(15,1000000000000000004,'Ève',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(16,1000000000000000004,'Ève',0,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(17,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(18,1000000000000000002,'Cas',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(18,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(19,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,1,0,NULL,0,1,0);
INSERT INTO "players" VALUES(19,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(20,1000000000000000003,'Dee',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(20,1000000000000000004,'Ève',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(21,1000000000000000002,'Cas',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,1,0);
INSERT INTO "players" VALUES(21,1000000000000000003,'Dee',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(21,1000000000000000004,'Ève',2,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(22,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(22,1000000000000000001,'Bob',1,'playing',0,7,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(22,1000000000000000004,'Ève',2,'playing',0,4,0,1800000130.0,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(23,1000000000000000001,'Bob',0,'playing',0,6,0,1800000130.0,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(24,1000000000000000000,'Ann',0,'playing',0,4,0,1800000130.0,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(24,1000000000000000001,'Bob',1,'playing',0,4,0,1800000130.0,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(25,1000000000000000000,'Ann',0,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(25,1000000000000000001,'Bob',1,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(26,1000000000000000000,'Ann',0,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(26,1000000000000000001,'Bob',1,'playing',0,2,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(27,100000000000000000,'Player0',1,'playing',0,6,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(27,100000000000000001,'Player1',0,'playing',0,8,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(28,100000000000000000,'Player0',1,'playing',0,7,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(28,100000000000000001,'Player1',0,'playing',0,7,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(29,100000000000000001,'Player1',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(29,100000000000000002,'Player2',3,'playing',0,1,0,1800000130.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(29,100000000000000003,'Player3',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
CREATE TABLE puzzles (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,                    -- 2026-12-25
    secret   TEXT NOT NULL,                    -- read by the game
    ends_at  REAL NOT NULL, starts_at REAL NOT NULL DEFAULT 0, follows TEXT NOT NULL DEFAULT '', is_excused INTEGER NOT NULL DEFAULT 0, served INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "puzzles" VALUES(1,'2027-01-15','4413',1800054000.0,1799967600.0,'2027-01-14',0,2);
CREATE TABLE rating_changes (
    id       INTEGER PRIMARY KEY,              -- in the order in which the matches ended
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    before   INTEGER NOT NULL,
    after    INTEGER NOT NULL,
    rated_at REAL NOT NULL,
    UNIQUE (match_id, user_id)
);
INSERT INTO "rating_changes" VALUES(1,2,1000000000000000000,1,'codebreaker',1000,959,1800000000.0);
INSERT INTO "rating_changes" VALUES(2,2,1000000000000000001,1,'codebreaker',1000,1041,1800000000.0);
INSERT INTO "rating_changes" VALUES(3,3,1000000000000000000,1,'tokken',1000,1041,1800000000.0);
INSERT INTO "rating_changes" VALUES(4,3,1000000000000000001,1,'tokken',1000,959,1800000000.0);
INSERT INTO "rating_changes" VALUES(5,19,1000000000000000003,1,'tokken',1000,959,1800000130.0);
INSERT INTO "rating_changes" VALUES(8,26,1000000000000000000,8,'codebreaker',1000,954,1800000130.0);
INSERT INTO "rating_changes" VALUES(9,26,1000000000000000001,8,'codebreaker',1000,1046,1800000130.0);
INSERT INTO "rating_changes" VALUES(10,27,100000000000000000,1,'codebreaker',1000,1041,1800000130.0);
INSERT INTO "rating_changes" VALUES(11,27,100000000000000001,1,'codebreaker',1000,959,1800000130.0);
INSERT INTO "rating_changes" VALUES(12,28,100000000000000000,1,'codebreaker',1041,1035,1800000130.0);
INSERT INTO "rating_changes" VALUES(13,28,100000000000000001,1,'codebreaker',959,965,1800000130.0);
CREATE TABLE removals (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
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
INSERT INTO "scores" VALUES(1,1000000000000000000,1,'codebreaker','classic-6',0,'won','{"points": 9, "codes": 1, "rows": 9, "broken_in_9": 1}',1800000000.0);
INSERT INTO "scores" VALUES(2,1000000000000000000,1,'codebreaker','',0,'lost','{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',1800000000.0);
INSERT INTO "scores" VALUES(2,1000000000000000001,1,'codebreaker','',1,'won','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1800000000.0);
INSERT INTO "scores" VALUES(3,1000000000000000000,1,'tokken','',0,'won','{"captures": 1, "captured": 3}',1800000000.0);
INSERT INTO "scores" VALUES(3,1000000000000000001,1,'tokken','',1,'lost','{"captures": 5, "captured": 1}',1800000000.0);
INSERT INTO "scores" VALUES(11,1000000000000000000,1,'codebreaker','classic-6',0,'won','{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',1800000130.0);
INSERT INTO "scores" VALUES(19,1000000000000000003,1,'tokken','',0,'lost','{"captures": 0, "captured": 0}',1800000130.0);
INSERT INTO "scores" VALUES(19,1000000000000000004,1,'tokken','',1,'won','{"captures": 0, "captured": 0}',1800000130.0);
INSERT INTO "scores" VALUES(25,1000000000000000000,8,'codebreaker','',0,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1800000130.0);
INSERT INTO "scores" VALUES(25,1000000000000000001,8,'codebreaker','',1,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000130.0);
INSERT INTO "scores" VALUES(26,1000000000000000000,8,'codebreaker','',0,'lost','{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1800000130.0);
INSERT INTO "scores" VALUES(26,1000000000000000001,8,'codebreaker','',1,'won','{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1800000130.0);
INSERT INTO "scores" VALUES(27,100000000000000000,1,'codebreaker','',1,'won','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1800000130.0);
INSERT INTO "scores" VALUES(27,100000000000000001,1,'codebreaker','',0,'lost','{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',1800000130.0);
INSERT INTO "scores" VALUES(28,100000000000000000,1,'codebreaker','',1,'drawn','{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1800000130.0);
INSERT INTO "scores" VALUES(28,100000000000000001,1,'codebreaker','',0,'drawn','{"points": 6, "codes": 1, "rows": 6, "broken_in_6": 1}',1800000130.0);
CREATE TABLE seasons (
    guild_id  INTEGER NOT NULL,
    number    INTEGER NOT NULL,                -- from 1
    name      TEXT NOT NULL,
    closed_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(8,1,'Winter',1800000130.0);
CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    turns    INTEGER NOT NULL,
    decision INTEGER,                          -- NULL unless the seat is to move
    since    REAL NOT NULL,
    notice   INTEGER NOT NULL,
    calls    INTEGER NOT NULL,
    forced   INTEGER NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,9,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(2,0,8,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(2,1,6,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(3,0,43,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(3,1,45,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(3,2,53,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(3,3,42,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(4,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(4,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,2,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,3,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(6,0,2,103,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(7,0,1,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(7,1,2,207,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(8,0,1,NULL,1800000000.0,0,1,0);
INSERT INTO "seats" VALUES(8,1,0,203,1800000000.0,1,1,0);
INSERT INTO "seats" VALUES(9,0,1,90,1800000120.0,0,2,0);
INSERT INTO "seats" VALUES(9,1,1,NULL,1800000120.0,0,2,0);
INSERT INTO "seats" VALUES(9,2,1,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(9,3,1,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(9,4,1,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(9,5,2,NULL,1800000120.0,0,0,0);
INSERT INTO "seats" VALUES(10,0,7,NULL,1800000120.0,0,1,0);
INSERT INTO "seats" VALUES(10,1,9,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(10,2,4,134,1800000120.0,0,0,0);
INSERT INTO "seats" VALUES(10,3,9,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(11,0,3,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(12,0,0,101,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(13,0,0,101,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(14,0,0,101,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(15,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(15,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(16,0,1,80,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(16,1,4,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(16,2,7,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(16,3,7,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(17,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(17,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(18,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(18,1,0,201,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(19,0,0,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(19,1,0,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(19,2,1,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(19,3,1,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(20,0,0,40,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(20,1,0,41,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(20,2,1,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(20,3,1,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(21,0,0,40,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(21,1,0,41,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(21,2,0,42,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(21,3,1,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(22,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(22,1,7,103,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(22,2,4,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(23,0,6,46,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(23,1,7,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(24,0,4,52,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(24,1,4,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(24,2,1,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(24,3,5,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(25,0,2,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(25,1,2,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(26,0,2,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(26,1,2,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(27,0,8,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(27,1,6,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(28,0,7,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(28,1,7,NULL,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(29,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(29,1,0,61,1800000130.0,0,0,0);
INSERT INTO "seats" VALUES(29,2,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(29,3,1,NULL,1800000130.0,0,0,0);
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
CREATE TABLE standings (
    user_id     INTEGER NOT NULL,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    kind        TEXT NOT NULL,
    label       TEXT NOT NULL,                 -- which month, day or form; else empty
    merit       REAL NOT NULL,                 -- what the board ranks by, highest first
    matches     INTEGER NOT NULL,
    wins        INTEGER NOT NULL,
    draws       INTEGER NOT NULL,
    losses      INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    counters    TEXT NOT NULL,                 -- JSON: the sums of the scores' counters
    rated       INTEGER NOT NULL,              -- how many of the matches were rated
    mu          REAL,                          -- NULL until the first of them
    sigma       REAL, played_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, guild_id, game, kind, label)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(100000000000000000,1,'codebreaker','month','2027-01',1.0,2,1,1,0,0,1,'{"points": 11, "codes": 2, "rows": 11, "broken_in_5": 1, "broken_in_6": 1}',0,NULL,NULL,1800000130.0);
INSERT INTO "standings" VALUES(100000000000000000,1,'codebreaker','overall','',1035.0,2,1,1,0,0,1,'{"points": 11, "codes": 2, "rows": 11, "broken_in_5": 1, "broken_in_6": 1}',2,1.03489655786989374062e+03,1.44286151637599715513e+02,1800000130.0);
INSERT INTO "standings" VALUES(100000000000000001,1,'codebreaker','month','2027-01',0.0,2,0,1,1,0,0,'{"points": 13, "codes": 2, "rows": 13, "broken_in_7": 1, "broken_in_6": 1}',0,NULL,NULL,1800000130.0);
INSERT INTO "standings" VALUES(100000000000000001,1,'codebreaker','overall','',965.0,2,0,1,1,0,0,'{"points": 13, "codes": 2, "rows": 13, "broken_in_7": 1, "broken_in_6": 1}',2,9.65103442130106259355e+02,1.44286151637599715513e+02,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000000,1,'codebreaker','daily','',1.0,1,1,0,0,1,1,'{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',0,NULL,NULL,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000000,1,'codebreaker','day','2027-01-15',-2.75114,1,1,0,0,1,1,'{"points": 3, "codes": 1, "rows": 3, "broken_in_3": 1}',0,NULL,NULL,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000000,1,'codebreaker','month','2027-01',0.0,1,0,0,1,0,0,'{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',0,NULL,NULL,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000000,1,'codebreaker','overall','',959.0,1,0,0,1,0,0,'{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000000,1,'codebreaker','solo','classic-6',-12.2,1,1,0,0,1,1,'{"points": 9, "codes": 1, "rows": 9, "broken_in_9": 1}',0,NULL,NULL,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000000,1,'tokken','month','2027-01',1.0,1,1,0,0,1,1,'{"captures": 1, "captured": 3}',0,NULL,NULL,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000000,1,'tokken','overall','',1041.0,1,1,0,0,1,1,'{"captures": 1, "captured": 3}',1,1.04075910087828128779e+03,1.47044676684218956095e+02,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000000,8,'codebreaker','overall','',954.0,0,0,0,0,0,0,'{}',1,9.54481383661309223508e+02,1.48580238006731406132e+02,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000000,8,'codebreaker','past-rating','1',954.0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',1,9.54481383661309223508e+02,1.470764742316448519e+02,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000000,8,'codebreaker','past-wins','1',0.0,1,0,0,1,0,0,'{"points": 11, "codes": 1, "rows": 11, "unbroken": 1}',0,NULL,NULL,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000001,1,'codebreaker','month','2027-01',1.0,1,1,0,0,1,1,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',0,NULL,NULL,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000001,1,'codebreaker','overall','',1041.0,1,1,0,0,1,1,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000001,1,'tokken','month','2027-01',0.0,1,0,0,1,0,0,'{"captures": 5, "captured": 1}',0,NULL,NULL,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000001,1,'tokken','overall','',959.0,1,0,0,1,0,0,'{"captures": 5, "captured": 1}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000000.0);
INSERT INTO "standings" VALUES(1000000000000000001,8,'codebreaker','overall','',1046.0,0,0,0,0,0,0,'{}',1,1.04551861633869066278e+03,1.48580238006731406132e+02,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000001,8,'codebreaker','past-rating','1',1046.0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',1,1.04551861633869066278e+03,1.470764742316448519e+02,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000001,8,'codebreaker','past-wins','1',1.0,1,1,0,0,1,1,'{"points": 1, "codes": 1, "rows": 1, "broken_in_1": 1}',0,NULL,NULL,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000003,1,'tokken','month','2027-01',0.0,1,0,0,1,0,0,'{}',0,NULL,NULL,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000003,1,'tokken','overall','',959.0,1,0,0,1,0,0,'{}',1,9.5924089912171871218e+02,1.47044676684218956095e+02,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000004,1,'tokken','month','2027-01',1.0,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0);
INSERT INTO "standings" VALUES(1000000000000000004,1,'tokken','overall','',1000.0,1,1,0,0,1,1,'{}',0,NULL,NULL,1800000130.0);
CREATE TABLE titles (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
INSERT INTO "titles" VALUES(1,100000000000000000,1);
INSERT INTO "titles" VALUES(1,100000000000000001,3);
CREATE TABLE tournament_members (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,            -- in the order in which they signed up
    user_id       INTEGER NOT NULL,            -- negative once they have deleted their data
    name          TEXT NOT NULL,
    asked_id      INTEGER,                     -- whom they want as partner, until the start
    entrant       INTEGER,                     -- drawn at the start; partners share it
    attendance    TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
INSERT INTO "tournament_members" VALUES(1,0,100000000000000000,'Player0',NULL,1,'present');
INSERT INTO "tournament_members" VALUES(1,1,100000000000000001,'Player1',NULL,2,'present');
INSERT INTO "tournament_members" VALUES(1,2,100000000000000002,'Player2',NULL,0,'present');
INSERT INTO "tournament_members" VALUES(2,0,100000000000000000,'Player0',NULL,1,'present');
INSERT INTO "tournament_members" VALUES(2,1,100000000000000001,'Player1',NULL,2,'present');
INSERT INTO "tournament_members" VALUES(2,2,100000000000000002,'Player2',NULL,0,'present');
INSERT INTO "tournament_members" VALUES(3,0,100000000000000000,'Player0',NULL,0,'present');
INSERT INTO "tournament_members" VALUES(3,1,100000000000000001,'Player1',NULL,1,'present');
INSERT INTO "tournament_members" VALUES(3,2,100000000000000002,'Player2',NULL,1,'present');
INSERT INTO "tournament_members" VALUES(3,3,100000000000000003,'Player3',NULL,2,'present');
INSERT INTO "tournament_members" VALUES(3,4,100000000000000004,'Player4',NULL,0,'present');
INSERT INTO "tournament_members" VALUES(4,0,1000000000000000000,'Ann',1000000000000000001,NULL,'present');
CREATE TABLE tournament_posts (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    message_id    INTEGER NOT NULL DEFAULT 0,  -- the sign-up, and later the standings
    posted_at     REAL NOT NULL DEFAULT 0,
    podium_id     INTEGER NOT NULL DEFAULT 0,
    called_round  INTEGER NOT NULL DEFAULT 0,  -- the latest whose bye and absentees were told
    is_stale      INTEGER NOT NULL DEFAULT 1   -- whether the messages may be behind
);
INSERT INTO "tournament_posts" VALUES(1,0,0.0,0,0,1);
INSERT INTO "tournament_posts" VALUES(2,0,0.0,0,0,1);
INSERT INTO "tournament_posts" VALUES(3,0,0.0,0,0,1);
INSERT INTO "tournament_posts" VALUES(4,0,0.0,0,0,1);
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
);
INSERT INTO "tournaments" VALUES(1,1,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',2,NULL,NULL,1800000130.0,8,7,'Organiser','finished',1,1,1800003130.0,1800000130.0,NULL,NULL);
INSERT INTO "tournaments" VALUES(2,1,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',2,NULL,NULL,1800000130.0,8,7,'Organiser','break',2,1,1800000250.0,NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES(3,1,'','tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": true, "jack_needs_own": true, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "keezen", "board": "keezen", "deal": "suit_each", "ace_eleven": false, "king_only_enters": true, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": true, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": true, "laps": false, "no_exchange": true, "open_discards": true, "lead_rotates": true}','live',3000,'channel',2,NULL,NULL,1800000130.0,9,7,'Organiser','round',1,1,1800003130.0,NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES(4,1,'','tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": false, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','relaxed',2419200,'channel',2,NULL,NULL,1800000130.0,2,1000000000000000000,'Ann','sign-up',NULL,0,1800172930.0,NULL,NULL,NULL);
CREATE TABLE unranked (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
INSERT INTO "unranked" VALUES(8,1000000000000000003);
CREATE TABLE users (
    id               INTEGER PRIMARY KEY,
    language         TEXT,                     -- their own choice
    discord_language TEXT NOT NULL,
    turns_by_dm      INTEGER NOT NULL,
    auto_play        INTEGER NOT NULL,
    dm_channel_id    INTEGER,
    dm_closed        INTEGER NOT NULL,
    dm_explained     INTEGER NOT NULL
, takes_invitations INTEGER NOT NULL DEFAULT 1);
INSERT INTO "users" VALUES(1000000000000000001,'nl','en',1,1,NULL,0,0,1);
CREATE TABLE voids (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
INSERT INTO "voids" VALUES(25);
CREATE INDEX players_by_user ON players (user_id, match_id);
CREATE INDEX members_by_guild ON members (guild_id);
CREATE INDEX best_partners ON pairs (guild_id, user_id, game, wins DESC, matches) WHERE partners;
CREATE INDEX rating_history ON rating_changes (user_id, guild_id, game);
CREATE INDEX open_matches ON matches (guild_id) WHERE ending IS NULL;
CREATE INDEX stale_matches ON matches (id) WHERE shown_version < version;
CREATE INDEX matches_by_channel ON matches (guild_id, channel_id);
CREATE INDEX matches_by_occasion ON matches (guild_id, occasion, occasion_key)
    WHERE occasion_key != '';
CREATE INDEX matches_by_ender ON matches (ended_by_id) WHERE ended_by_id IS NOT NULL;
CREATE INDEX jobs_by_due ON jobs (due);
CREATE INDEX ranking ON standings (
    guild_id, game, kind, label, merit DESC, matches DESC, user_id, rated, played_at
);
CREATE INDEX matches_by_parent ON matches (parent_id) WHERE venue = 'own-thread';
CREATE INDEX matches_by_series ON matches (series_id) WHERE series_id IS NOT NULL;
CREATE INDEX removals_by_user ON removals (user_id);
CREATE INDEX accuracy_history ON accuracies (guild_id, user_id, game);
CREATE INDEX credits_by_user ON credits (user_id, guild_id);
CREATE INDEX credits_by_guild ON credits (guild_id);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, ended_at);
CREATE INDEX open_tournaments ON tournaments (id) WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_ender ON tournaments (ended_by_id) WHERE ended_by_id IS NOT NULL;
CREATE INDEX tournament_members_by_user ON tournament_members (user_id);
CREATE INDEX tournament_members_by_asked ON tournament_members (asked_id)
    WHERE asked_id IS NOT NULL;
CREATE UNIQUE INDEX one_table_a_pairing ON matches (occasion_key) WHERE occasion = 'tournament';
CREATE INDEX titles_by_user ON titles (user_id);
CREATE INDEX stale_tournaments ON tournament_posts (tournament_id) WHERE is_stale;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('match_ends',9);
INSERT INTO "sqlite_sequence" VALUES('matches',29);
INSERT INTO "sqlite_sequence" VALUES('tournaments',4);
COMMIT;
