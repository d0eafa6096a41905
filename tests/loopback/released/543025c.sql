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
INSERT INTO "accuracies" VALUES(1,1,1588197503059099652,419430400000000000,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(2,1,1588197503059099653,419430400000000000,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(3,3,1588197507375038464,419430400000000000,'codebreaker',NULL,NULL);
INSERT INTO "accuracies" VALUES(4,3,1588197507375038466,419430400000000000,'codebreaker',NULL,NULL);
CREATE TABLE bars (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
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
INSERT INTO "credits" VALUES(1,1,1588197503059099652,419430400000000000,1,'month','2026-12',4.07729875902907679119e+01,150.0,1.47043309815658489016e+02);
INSERT INTO "credits" VALUES(2,1,1588197503059099653,419430400000000000,1,'month','2026-12',-4.07729875902907679119e+01,150.0,1.47043309815658489016e+02);
INSERT INTO "credits" VALUES(3,3,1588197507375038464,419430400000000000,1,'month','2026-12',4.07729875902907679119e+01,150.0,1.47043309815658489016e+02);
INSERT INTO "credits" VALUES(4,3,1588197507375038466,419430400000000000,1,'month','2026-12',-4.07729875902907679119e+01,150.0,1.47043309815658489016e+02);
CREATE TABLE daily_posts (
    guild_id      INTEGER PRIMARY KEY,
    channel_id    INTEGER,                     -- NULL while it is off
    role_id       INTEGER,
    chosen_at     REAL NOT NULL,               -- when the channel was chosen
    last_day      TEXT,                        -- the latest day that needs no post any more
    sending_since REAL                         -- since when a post may have arrived unconfirmed
);
INSERT INTO "daily_posts" VALUES(419430400000000000,1588197418040557569,NULL,1.7986397801916809082e+09,'2026-12-31',NULL);
CREATE TABLE end_followers (
    name        TEXT PRIMARY KEY,
    last_number INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO "end_followers" VALUES('standings',2);
INSERT INTO "end_followers" VALUES('tournaments',2);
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
INSERT INTO "guilds" VALUES(419430400000000000,NULL,'en','UTC','live','[]','[]',NULL,NULL,1,0,'tokken','tokken','two_decks');
CREATE TABLE heartbeat (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1.7987262432526168823e+09);
CREATE TABLE jobs (
    kind    TEXT NOT NULL,
    subject INTEGER NOT NULL,                  -- the id of a match or a server, by kind
    due     REAL NOT NULL,
    PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
INSERT INTO "jobs" VALUES('match',2,1.79872624712568497662e+09);
INSERT INTO "jobs" VALUES('match',8,1.79872642271472811701e+09);
INSERT INTO "jobs" VALUES('match',10,1.79872642281870198256e+09);
INSERT INTO "jobs" VALUES('match',7,1.79872642282142305375e+09);
INSERT INTO "jobs" VALUES('match',11,1.7987264257631590366e+09);
INSERT INTO "jobs" VALUES('match',12,1.79872642576822090146e+09);
INSERT INTO "jobs" VALUES('match',13,1.79872642893284606928e+09);
INSERT INTO "jobs" VALUES('match',14,1798729831.17619);
INSERT INTO "jobs" VALUES('match',15,1798729831.1941);
INSERT INTO "jobs" VALUES('tournament',3,1.79872983722323703768e+09);
INSERT INTO "jobs" VALUES('daily-post',419430400000000000,1798762211.0);
INSERT INTO "jobs" VALUES('match',5,1.79993579767366409299e+09);
INSERT INTO "jobs" VALUES('match',6,1.79993579767487096787e+09);
INSERT INTO "jobs" VALUES('match',4,1.79993579769423890117e+09);
INSERT INTO "jobs" VALUES('match',9,1.79993579787880611424e+09);
CREATE TABLE match_ends (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches ON DELETE CASCADE
);
INSERT INTO "match_ends" VALUES(1,1);
INSERT INTO "match_ends" VALUES(2,3);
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
INSERT INTO "matches" VALUES(1,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','ordinary','',419430400000000000,NULL,1588197503063293952,1.79872619201510596277e+09,14,14,'channel',1588197503059099651,NULL,1588197503059099652,'{"rounds":[{"maker":0,"code":"1642","guesses":["1624","2614","4621","6124","1642"],"over":true},{"maker":1,"code":"1642","guesses":["1132","6122","1242","1642"],"over":true}],"resigned":null}',12,1798726192.93262,0,'played',1798726192.93262,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(2,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','relaxed','normal','ordinary','',419430400000000000,NULL,1588197503063293953,1.79872619201680803303e+09,112,112,'channel',1588197503059099648,NULL,1588197503059099649,'{"position":[65,21,66,67,26,16,70,71,72,73,74,75,43,-1,78,79],"stock":"A♠ A♠ A♥ A♦ A♦ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♥ 3♦ 3♦ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♣ 4♣ 5♠ 5♥ 5♥ 5♦ 5♦ 5♣ 6♠ 6♠ 6♥ 6♥ 6♦ 6♦ 7♠ 7♠ 7♥ 7♥ 7♦ 7♣ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♣ 8♣ 9♠ 9♥ 9♦ 9♣ 9♣ 10♠ 10♥ 10♦ 10♣ 10♣ J♠ J♠ J♥ J♥ J♦ J♦ J♣ Q♠ Q♠ Q♥ Q♦ Q♦ Q♣ Q♣ K♠ K♠ K♥ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["A♣ 3♣ 8♦ 10♥","2♠ 4♦ 6♣ 9♠ 9♥","A♥ 7♦ 9♦ 10♠ Q♥","5♠ 5♣ 10♦ joker"],"gifts":["Q♥","J♣","8♦","4♦"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[1,0,2,2],"captured":[1,2,1,1],"buried":"","played":"J♣ 6♣","deals":7,"dealer":2,"turn":1,"events":[["played",3,"5♠","5",[[12,0,5,[]]]],["played",0,"7♦","7",[[1,27,28,[]],[0,52,58,[]]]],["played",1,"9♠","9",[[4,16,25,[]]]],["played",2,"10♠","10",[[1,28,38,[]]]],["played",3,"3♠","3",[[12,5,8,[]]]],["played",0,"2♣","2",[[0,58,60,[]]]],["played",1,"A♥","A",[[5,-1,16,[]]]],["played",2,"5♦","5",[[1,38,43,[]]]],["played",3,"7♥","7",[[12,8,15,[]]]],["played",0,"2♥","2",[[0,60,65,[]]]],["played",1,"A♠","A",[[4,25,26,[]]]],["dealt",2,5],["played",3,"J♣","J",[[1,43,15,[]],[12,15,43,[]]]],["played",0,"6♣","6",[[1,15,21,[]]]]],"winning_team":null}',116,1.79872622712568497652e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(3,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','1:1:0',419430400000000000,NULL,1588197507391815680,1.79872619620553088185e+09,15,15,'own-thread',1588197520662593536,1588197507370844162,NULL,'{"rounds":[{"maker":0,"code":"2624","guesses":["2631","5331","2622","2624"],"over":true},{"maker":1,"code":"2624","guesses":["3343","4251","1114","5135","6624","6424","2624"],"over":true}],"resigned":null}',14,1.79872619650804209702e+09,0,'played',1.79872619650804209702e+09,NULL,NULL,0.0,NULL,1.79872919619665288929e+09,NULL,1,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(4,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',419430400000000000,NULL,1588197526589145088,1.79872619762487101556e+09,3,3,'channel',1588197526584950784,NULL,1588197526584950785,'{"rounds":[{"maker":null,"code":"3536","guesses":["5155","6211"],"over":false}],"resigned":null}',3,1.79872619769423890113e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(5,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',0,NULL,1588197526589145094,1798726197.62632,2,2,'dm',1588197526584950801,NULL,1588197526584950800,'{"rounds":[{"maker":null,"code":"4232","guesses":["5245"],"over":false}],"resigned":null}',2,1.79872619767366409299e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(6,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": true}','live','normal','ordinary','',419430400000000000,NULL,1588197526589145093,1.79872619762982606885e+09,2,2,'thread',1588197526584950798,1588197526584950797,1588197526584950799,'{"rounds":[{"maker":null,"code":"1541","guesses":["2335"],"over":false}],"resigned":null}',2,1.79872619767487096787e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(7,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','ordinary','',419430400000000000,NULL,1588197526589145089,1.7987261976387450695e+09,6,6,'channel',1588197526584950786,NULL,1588197526584950787,'{"rounds":[{"maker":1,"code":"6446","guesses":["2512","3333"],"over":false}],"resigned":null}',4,1.79872619782142305379e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(8,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','ordinary','',419430400000000000,NULL,1588197526589145090,1.79872619766957807544e+09,4,4,'channel',1588197526584950789,NULL,1588197526584950790,'{"rounds":[{"maker":1,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1.79872619771472811705e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(9,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','ordinary','',419430400000000000,NULL,1588197526589145091,1.79872619769904589651e+09,5,5,'channel',1588197526584950792,NULL,1588197526584950793,'{"rounds":[{"maker":1,"code":"2234","guesses":["1135","3232"],"over":false}],"resigned":null}',4,1.7987261978788061142e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(10,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','ordinary','',419430400000000000,NULL,1588197526589145092,1.79872619770835208896e+09,5,5,'channel',1588197526584950794,NULL,1588197526584950795,'{"rounds":[{"maker":1,"code":"5566","guesses":["6524"],"over":false}],"resigned":null}',3,1.79872619781870198246e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(11,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','2:1:0',419430400000000000,NULL,1588197526589145095,1.79872620065405511855e+09,4,4,'own-thread',1588197539314663424,1588197526584950802,NULL,'{"rounds":[{"maker":0,"code":"4362","guesses":["5425"],"over":false}],"resigned":null}',3,1.79872620076315903664e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,1798729200.65014,NULL,1,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(12,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','tournament','2:1:1',419430400000000000,NULL,1588197526589145095,1.79872620066201090813e+09,4,4,'own-thread',1588197539394355200,1588197526584950802,NULL,'{"rounds":[{"maker":0,"code":"2222","guesses":["3241"],"over":false}],"resigned":null}',3,1.7987262007682209015e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,1798729200.65014,NULL,1,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(13,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','ordinary','',419430400000000000,NULL,1588197552719659010,1.79872620385450410849e+09,6,6,'own-thread',1588197552799350784,1588197540103192576,1588197552719659008,'{"rounds":[{"maker":0,"code":"1133","guesses":["5621"],"over":false}],"resigned":null}',3,1.79872620393284606932e+09,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(14,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live','normal','ordinary','',419430400000000000,NULL,1588197667295461380,1798726231.17619,1,1,'channel',1588197667295461379,NULL,1588197667295461376,NULL,0,1798726231.17619,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(15,'tokken','{"seats": 4, "teams_of_three": false, "queen_enters": false, "safe_start": false, "jack_needs_own": false, "fill_home": false, "no_jokers": false, "short": true, "alone": false, "preset": "tokken", "board": "tokken", "deal": "two_decks", "ace_eleven": false, "king_only_enters": false, "king_sweeps": false, "seven_sweeps": false, "seven_two_pawns": false, "four_both_ways": false, "five_moves_any": false, "jack_frees_own": false, "laps": false, "no_exchange": false, "open_discards": false, "lead_rotates": false}','live','normal','ordinary','',419430400000000000,NULL,1588197667362570240,1798726231.1941,1,1,'channel',1588197667358375937,NULL,1588197667295461378,NULL,0,1798726231.1941,0,NULL,NULL,NULL,NULL,0.0,NULL,NULL,NULL,0,0,0,NULL,NULL,NULL);
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1588197503059099652,419430400000000000,'Player3');
INSERT INTO "members" VALUES(1588197503059099653,419430400000000000,'Player4');
INSERT INTO "members" VALUES(1588197507375038464,419430400000000000,'Player5');
INSERT INTO "members" VALUES(1588197507375038466,419430400000000000,'Player7');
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
INSERT INTO "messages" VALUES(1,'panel',1588197503059099652,1588197503092654081,1588197503210094592,1.79872619204876208302e+09,'result:cc16e51527b89793',0);
INSERT INTO "messages" VALUES(1,'panel',1588197503059099653,1588197503092654082,1588197505923809280,1.7987261926953690052e+09,'result:cc16e51527b89793',0);
INSERT INTO "messages" VALUES(1,'result',0,1588197503059099651,1588197507370844160,1.79872619304167604445e+09,'',0);
INSERT INTO "messages" VALUES(1,'table',0,1588197503059099651,1588197503092654080,1.79872619202080893515e+09,'28b013ffa627b202',0);
INSERT INTO "messages" VALUES(2,'panel',1588197503059099649,1588197503117819905,1588197505189806080,1.79872619252074193957e+09,'7204558676003a08:939e23ff6237303d',1);
INSERT INTO "messages" VALUES(2,'panel',1588197503059099650,1588197503122014208,1588197505261109248,1.79872619253784704206e+09,'ae8defee9c34ba90:c123d0ef55fdb162',1);
INSERT INTO "messages" VALUES(2,'table',0,1588197503059099648,1588197503117819904,1.79872619202843189237e+09,'1d0d0b26167424d2',0);
INSERT INTO "messages" VALUES(3,'panel',1588197507375038464,1588197520725508096,1588197521224630272,1.79872619634383606916e+09,'result:1879ae08de7cfa9a',0);
INSERT INTO "messages" VALUES(3,'panel',1588197507375038466,1588197520691953664,1588197520717119488,1.79872619622296905515e+09,'result:1879ae08de7cfa9a',0);
INSERT INTO "messages" VALUES(3,'result',0,1588197520662593536,1588197522193514496,1.79872619657434892653e+09,'',0);
INSERT INTO "messages" VALUES(3,'table',0,1588197520662593536,1588197520691953665,1.79872619621726298339e+09,'34388992a73eaf1a',0);
INSERT INTO "messages" VALUES(4,'table',0,1588197526584950784,1588197526660448257,1.79872619764072203636e+09,'171ea0c27eb803d0',0);
INSERT INTO "messages" VALUES(5,'panel',1588197526584950800,1588197526584950801,1588197526685614081,1.79872619764684295654e+09,'6f4f772815a3a18c:2b99ce01f48c8de8',0);
INSERT INTO "messages" VALUES(6,'table',0,1588197526584950798,1588197526694002689,1.79872619764940905569e+09,'8a3307c03cb6e59f',0);
INSERT INTO "messages" VALUES(7,'panel',1588197526584950788,1588197526811443202,1588197527042129920,1.7987261977305040359e+09,'77ce29958f6e9f42:81b9badab863922d',0);
INSERT INTO "messages" VALUES(7,'table',0,1588197526584950786,1588197526811443200,1.79872619767630600928e+09,'3922793f570c6b25',0);
INSERT INTO "messages" VALUES(8,'panel',1588197526584950791,1588197526916300801,1588197527079878657,1.79872619774049210552e+09,'bf16dae3c2f15e87:031cf18ccae1e652',1);
INSERT INTO "messages" VALUES(8,'table',0,1588197526584950789,1588197526912106496,1.79872619770081090925e+09,'dfa304db4bc6dd06',0);
INSERT INTO "messages" VALUES(9,'table',0,1588197526584950792,1588197526958243840,1798726197.71146,'b4598ad75440189a',0);
INSERT INTO "messages" VALUES(10,'panel',1588197526584950796,0,0,0.0,'bf16dae3c2f15e87',0);
INSERT INTO "messages" VALUES(10,'table',0,1588197526584950794,1588197527025352704,1.79872619772734594341e+09,'465e5fe05d42ee50',0);
INSERT INTO "messages" VALUES(11,'panel',1588197526584950803,1588197539356606464,1588197539385966592,1.79872620067427206038e+09,'a0f2f3ee8872e893:87d3ec3997af7228',0);
INSERT INTO "messages" VALUES(11,'table',0,1588197539314663424,1588197539364995072,1.79872620066909790033e+09,'8cf147242bd0e413',0);
INSERT INTO "messages" VALUES(12,'panel',1588197526584950806,1588197539402743810,1588197539465658368,1.79872620069298291205e+09,'e016ec8bb2e4363e:b0792aee59ef698d',0);
INSERT INTO "messages" VALUES(12,'table',0,1588197539394355200,1588197539444686848,1.79872620068888688094e+09,'eb48e4d2266cceff',0);
INSERT INTO "messages" VALUES(13,'panel',1588197552719659008,1588197552753213440,1588197552874848256,1.79872620388966608043e+09,'4245e3f1dd1c0b1c:54ab92982b492aca',0);
INSERT INTO "messages" VALUES(13,'signpost',0,1588197540103192576,1588197552749019136,1.79872620386013102526e+09,'signpost',0);
INSERT INTO "messages" VALUES(13,'table',0,1588197552799350784,1588197552853876738,1.79872620388519191742e+09,'dad9559c24abc188',0);
INSERT INTO "messages" VALUES(14,'table',0,1588197667295461379,1588197667358375936,1.79872623118761897085e+09,'680b954abbcc5602',0);
INSERT INTO "messages" VALUES(15,'table',0,1588197667358375937,1588197667421290496,1.79872623119967293744e+09,'b687bea7fd4ac1c5',0);
CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    seat     INTEGER,                          -- NULL for chance
    action   TEXT NOT NULL, made_by TEXT,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(1,1,0,'hide 1642',NULL);
INSERT INTO "moves" VALUES(1,2,1,'guess 1624',NULL);
INSERT INTO "moves" VALUES(1,3,1,'guess 2614',NULL);
INSERT INTO "moves" VALUES(1,4,1,'guess 4621',NULL);
INSERT INTO "moves" VALUES(1,5,1,'guess 6124',NULL);
INSERT INTO "moves" VALUES(1,6,1,'guess 1642',NULL);
INSERT INTO "moves" VALUES(1,7,1,'hide 1642',NULL);
INSERT INTO "moves" VALUES(1,8,0,'guess 1132',NULL);
INSERT INTO "moves" VALUES(1,9,0,'guess 6122',NULL);
INSERT INTO "moves" VALUES(1,10,0,'guess 1242',NULL);
INSERT INTO "moves" VALUES(1,11,0,'guess 1642',NULL);
INSERT INTO "moves" VALUES(2,0,NULL,'deal 0 2♦ 3♣ 7♥ K♣ joker/3♦ 4♥ 4♦ 7♦ 9♣/A♣ A♣ 6♠ Q♥ K♠/3♠ 7♠ 8♠ 8♦ K♦',NULL);
INSERT INTO "moves" VALUES(2,1,2,'give A♣',NULL);
INSERT INTO "moves" VALUES(2,2,3,'give 3♠',NULL);
INSERT INTO "moves" VALUES(2,3,0,'give 7♥',NULL);
INSERT INTO "moves" VALUES(2,4,1,'give 7♦',NULL);
INSERT INTO "moves" VALUES(2,5,2,'play K♠ K 8>32',NULL);
INSERT INTO "moves" VALUES(2,6,3,'play K♦ K 12>48',NULL);
INSERT INTO "moves" VALUES(2,7,0,'play K♣ K 0>0',NULL);
INSERT INTO "moves" VALUES(2,8,2,'play Q♥ Q 8>44',NULL);
INSERT INTO "moves" VALUES(2,9,3,'play 8♦ 8 12>56',NULL);
INSERT INTO "moves" VALUES(2,10,0,'play 2♦ 2 0>2',NULL);
INSERT INTO "moves" VALUES(2,11,2,'play 6♠ 6 8>50',NULL);
INSERT INTO "moves" VALUES(2,12,3,'play 8♠ 8 12>0',NULL);
INSERT INTO "moves" VALUES(2,13,0,'play joker 6 0>8',NULL);
INSERT INTO "moves" VALUES(2,14,2,'play A♣ A 9>32',NULL);
INSERT INTO "moves" VALUES(2,15,3,'play 7♦ 7 12>7',NULL);
INSERT INTO "moves" VALUES(2,16,0,'play 3♣ 3 0>11',NULL);
INSERT INTO "moves" VALUES(2,17,2,'play 7♥ 7 8>57',NULL);
INSERT INTO "moves" VALUES(2,18,3,'play 7♠ 7 12>14',NULL);
INSERT INTO "moves" VALUES(2,19,0,'play A♣ A 1>0',NULL);
INSERT INTO "moves" VALUES(2,20,NULL,'deal 0 3♦ 7♠ 8♠ 9♦/A♠ 5♦ Q♣ K♦/4♥ 8♥ 9♣ 10♦/8♥ 9♠ J♦ joker',NULL);
INSERT INTO "moves" VALUES(2,21,2,'give 8♥',NULL);
INSERT INTO "moves" VALUES(2,22,0,'give 9♦',NULL);
INSERT INTO "moves" VALUES(2,23,3,'give joker',NULL);
INSERT INTO "moves" VALUES(2,24,1,'give 5♦',NULL);
INSERT INTO "moves" VALUES(2,25,1,'play A♠ A 4>16',NULL);
INSERT INTO "moves" VALUES(2,26,2,'play 10♦ 10 8>3',NULL);
INSERT INTO "moves" VALUES(2,27,3,'play J♦ J 0>16 4>11',NULL);
INSERT INTO "moves" VALUES(2,28,0,'play 7♠ 7 1>5 0>18',NULL);
INSERT INTO "moves" VALUES(2,29,1,'play joker A 4>12',NULL);
INSERT INTO "moves" VALUES(2,30,2,'play 9♣ 9 8>12',NULL);
INSERT INTO "moves" VALUES(2,31,3,'play 9♠ 9 12>23',NULL);
INSERT INTO "moves" VALUES(2,32,0,'play 8♥ 8 1>13',NULL);
INSERT INTO "moves" VALUES(2,33,1,'play K♦ K 4>16',NULL);
INSERT INTO "moves" VALUES(2,34,2,'play 9♦ 9 8>21',NULL);
INSERT INTO "moves" VALUES(2,35,3,'play 8♥ 8 12>31',NULL);
INSERT INTO "moves" VALUES(2,36,0,'play 3♦ 3 1>16',NULL);
INSERT INTO "moves" VALUES(2,37,2,'play 4♥ 4 9>28',NULL);
INSERT INTO "moves" VALUES(2,38,3,'play 5♦ 5 12>36',NULL);
INSERT INTO "moves" VALUES(2,39,0,'play 8♠ 8 0>26',NULL);
INSERT INTO "moves" VALUES(2,40,NULL,'deal 0 2♥ 10♠ 10♠ Q♠/3♣ 4♣ 10♦ Q♦/A♥ 7♣ J♠ K♥/3♠ 6♦ 9♥ Q♣',NULL);
INSERT INTO "moves" VALUES(2,41,2,'give A♥',NULL);
INSERT INTO "moves" VALUES(2,42,3,'give 3♠',NULL);
INSERT INTO "moves" VALUES(2,43,0,'give Q♠',NULL);
INSERT INTO "moves" VALUES(2,44,1,'give 10♦',NULL);
INSERT INTO "moves" VALUES(2,45,2,'play J♠ J 1>36 12>16',NULL);
INSERT INTO "moves" VALUES(2,46,3,'play Q♣ Q 12>28',NULL);
INSERT INTO "moves" VALUES(2,47,0,'play 10♠ 10 0>36',NULL);
INSERT INTO "moves" VALUES(2,48,2,'play 7♣ 7 8>28',NULL);
INSERT INTO "moves" VALUES(2,49,0,'play A♥ A 1>0',NULL);
INSERT INTO "moves" VALUES(2,50,2,'play K♥ K 9>32',NULL);
INSERT INTO "moves" VALUES(2,51,0,'play 10♠ 10 1>10',NULL);
INSERT INTO "moves" VALUES(2,52,2,'play Q♠ Q 9>44',NULL);
INSERT INTO "moves" VALUES(2,53,0,'play 2♥ 2 1>12',NULL);
INSERT INTO "moves" VALUES(2,54,NULL,'deal 1 A♦ 5♦ 8♥ 8♣ J♦/4♦ 4♣ 5♥ 6♣ J♠/3♣ 8♦ 9♠ J♠ J♦/2♦ 3♥ 8♥ 9♥ joker',NULL);
INSERT INTO "moves" VALUES(2,55,2,'give 3♣',NULL);
INSERT INTO "moves" VALUES(2,56,3,'give 2♦',NULL);
INSERT INTO "moves" VALUES(2,57,0,'give A♦',NULL);
INSERT INTO "moves" VALUES(2,58,1,'give 4♦',NULL);
INSERT INTO "moves" VALUES(2,59,2,'play J♦ J 1>44 9>12',NULL);
INSERT INTO "moves" VALUES(2,60,3,'play joker K 12>48',NULL);
INSERT INTO "moves" VALUES(2,61,0,'play J♦ J 8>48 12>28',NULL);
INSERT INTO "moves" VALUES(2,62,1,'play J♠ J 0>48 8>36',NULL);
INSERT INTO "moves" VALUES(2,63,2,'play J♠ J 8>28 12>36',NULL);
INSERT INTO "moves" VALUES(2,64,3,'play 8♥ 8 12>44',NULL);
INSERT INTO "moves" VALUES(2,65,0,'play 8♣ 8 0>56',NULL);
INSERT INTO "moves" VALUES(2,66,2,'play 9♠ 9 9>21',NULL);
INSERT INTO "moves" VALUES(2,67,3,'play 4♦ 4 12>40',NULL);
INSERT INTO "moves" VALUES(2,68,0,'play 3♣ 3 0>59',NULL);
INSERT INTO "moves" VALUES(2,69,2,'play 8♦ 8 9>72',NULL);
INSERT INTO "moves" VALUES(2,70,3,'play 3♥ 3 12>43',NULL);
INSERT INTO "moves" VALUES(2,71,2,'play A♦ A 9>73',NULL);
INSERT INTO "moves" VALUES(2,72,NULL,'deal 1 4♣ 6♦ J♥ joker/2♠ 9♣ Q♥ joker/5♣ 6♥ 8♠ J♣/4♦ 9♣ 10♠ Q♠',NULL);
INSERT INTO "moves" VALUES(2,73,2,'give 5♣',NULL);
INSERT INTO "moves" VALUES(2,74,3,'give 9♣',NULL);
INSERT INTO "moves" VALUES(2,75,0,'give J♥',NULL);
INSERT INTO "moves" VALUES(2,76,1,'give 2♠',NULL);
INSERT INTO "moves" VALUES(2,77,2,'play J♣ J 0>43 12>59',NULL);
INSERT INTO "moves" VALUES(2,78,3,'play Q♠ Q 12>7',NULL);
INSERT INTO "moves" VALUES(2,79,0,'play 4♣ 4 0>39',NULL);
INSERT INTO "moves" VALUES(2,80,1,'play joker J 0>7 12>39',NULL);
INSERT INTO "moves" VALUES(2,81,2,'play J♥ J 0>39 12>7',NULL);
INSERT INTO "moves" VALUES(2,82,3,'play 10♠ 10 12>17',NULL);
INSERT INTO "moves" VALUES(2,83,0,'play 5♣ 5 0>44',NULL);
INSERT INTO "moves" VALUES(2,84,3,'play 2♠ 2 12>19',NULL);
INSERT INTO "moves" VALUES(2,85,0,'play 6♦ 6 0>50',NULL);
INSERT INTO "moves" VALUES(2,86,3,'play 4♦ 4 12>15',NULL);
INSERT INTO "moves" VALUES(2,87,0,'play joker 4 0>46',NULL);
INSERT INTO "moves" VALUES(2,88,NULL,'deal 1 A♣ 2♣ 7♠ 7♦/A♠ 3♠ 9♠ K♣/2♥ 5♦ 10♠ J♣/A♥ 5♠ 7♥ Q♦',NULL);
INSERT INTO "moves" VALUES(2,89,2,'give 2♥',NULL);
INSERT INTO "moves" VALUES(2,90,3,'give A♥',NULL);
INSERT INTO "moves" VALUES(2,91,0,'give 7♠',NULL);
INSERT INTO "moves" VALUES(2,92,1,'give 3♠',NULL);
INSERT INTO "moves" VALUES(2,93,2,'play 7♠ 7 8>72 0>52',NULL);
INSERT INTO "moves" VALUES(2,94,3,'play Q♦ Q 12>27',NULL);
INSERT INTO "moves" VALUES(2,95,0,'play A♣ A 1>0',NULL);
INSERT INTO "moves" VALUES(2,96,1,'play K♣ K 4>16',NULL);
INSERT INTO "moves" VALUES(2,97,2,'play J♣ J 1>27 12>0',NULL);
INSERT INTO "moves" VALUES(2,98,3,'play 5♠ 5 12>5',NULL);
INSERT INTO "moves" VALUES(2,99,0,'play 7♦ 7 1>28 0>58',NULL);
INSERT INTO "moves" VALUES(2,100,1,'play 9♠ 9 4>25',NULL);
INSERT INTO "moves" VALUES(2,101,2,'play 10♠ 10 1>38',NULL);
INSERT INTO "moves" VALUES(2,102,3,'play 3♠ 3 12>8',NULL);
INSERT INTO "moves" VALUES(2,103,0,'play 2♣ 2 0>60',NULL);
INSERT INTO "moves" VALUES(2,104,1,'play A♥ A 5>16',NULL);
INSERT INTO "moves" VALUES(2,105,2,'play 5♦ 5 1>43',NULL);
INSERT INTO "moves" VALUES(2,106,3,'play 7♥ 7 12>15',NULL);
INSERT INTO "moves" VALUES(2,107,0,'play 2♥ 2 0>65',NULL);
INSERT INTO "moves" VALUES(2,108,1,'play A♠ A 4>26',NULL);
INSERT INTO "moves" VALUES(2,109,NULL,'deal 2 A♣ 3♣ 6♣ 10♥ Q♥/2♠ 6♣ 9♠ 9♥ J♣/A♥ 7♦ 8♦ 9♦ 10♠/4♦ 5♠ 5♣ 10♦ joker',NULL);
INSERT INTO "moves" VALUES(2,110,2,'give 8♦',NULL);
INSERT INTO "moves" VALUES(2,111,3,'give 4♦',NULL);
INSERT INTO "moves" VALUES(2,112,1,'give J♣',NULL);
INSERT INTO "moves" VALUES(2,113,0,'give Q♥',NULL);
INSERT INTO "moves" VALUES(2,114,3,'play J♣ J 1>15 12>43',NULL);
INSERT INTO "moves" VALUES(2,115,0,'play 6♣ 6 1>21',NULL);
INSERT INTO "moves" VALUES(3,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(3,1,0,'hide 2624',NULL);
INSERT INTO "moves" VALUES(3,2,1,'guess 2631',NULL);
INSERT INTO "moves" VALUES(3,3,1,'guess 5331',NULL);
INSERT INTO "moves" VALUES(3,4,1,'guess 2622',NULL);
INSERT INTO "moves" VALUES(3,5,1,'guess 2624',NULL);
INSERT INTO "moves" VALUES(3,6,1,'hide 2624',NULL);
INSERT INTO "moves" VALUES(3,7,0,'guess 3343',NULL);
INSERT INTO "moves" VALUES(3,8,0,'guess 4251',NULL);
INSERT INTO "moves" VALUES(3,9,0,'guess 1114',NULL);
INSERT INTO "moves" VALUES(3,10,0,'guess 5135',NULL);
INSERT INTO "moves" VALUES(3,11,0,'guess 6624',NULL);
INSERT INTO "moves" VALUES(3,12,0,'guess 6424',NULL);
INSERT INTO "moves" VALUES(3,13,0,'guess 2624',NULL);
INSERT INTO "moves" VALUES(4,0,NULL,'hide 3536',NULL);
INSERT INTO "moves" VALUES(4,1,0,'guess 5155',NULL);
INSERT INTO "moves" VALUES(4,2,0,'guess 6211',NULL);
INSERT INTO "moves" VALUES(5,0,NULL,'hide 4232',NULL);
INSERT INTO "moves" VALUES(5,1,0,'guess 5245',NULL);
INSERT INTO "moves" VALUES(6,0,NULL,'hide 1541',NULL);
INSERT INTO "moves" VALUES(6,1,0,'guess 2335',NULL);
INSERT INTO "moves" VALUES(7,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(7,1,1,'hide 6446',NULL);
INSERT INTO "moves" VALUES(7,2,0,'guess 2512',NULL);
INSERT INTO "moves" VALUES(7,3,0,'guess 3333',NULL);
INSERT INTO "moves" VALUES(8,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(9,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(9,1,1,'hide 2234',NULL);
INSERT INTO "moves" VALUES(9,2,0,'guess 1135',NULL);
INSERT INTO "moves" VALUES(9,3,0,'guess 3232',NULL);
INSERT INTO "moves" VALUES(10,0,NULL,'maker 1',NULL);
INSERT INTO "moves" VALUES(10,1,1,'hide 5566',NULL);
INSERT INTO "moves" VALUES(10,2,0,'guess 6524',NULL);
INSERT INTO "moves" VALUES(11,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(11,1,0,'hide 4362',NULL);
INSERT INTO "moves" VALUES(11,2,1,'guess 5425',NULL);
INSERT INTO "moves" VALUES(12,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(12,1,0,'hide 2222',NULL);
INSERT INTO "moves" VALUES(12,2,1,'guess 3241',NULL);
INSERT INTO "moves" VALUES(13,0,NULL,'maker 0',NULL);
INSERT INTO "moves" VALUES(13,1,0,'hide 1133',NULL);
INSERT INTO "moves" VALUES(13,2,1,'guess 5621',NULL);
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
INSERT INTO "pairings" VALUES(1,1,0,2,1,3,'played',0,2,1);
INSERT INTO "pairings" VALUES(1,1,1,0,NULL,NULL,'bye',2,0,0);
INSERT INTO "pairings" VALUES(2,1,0,1,4,11,NULL,0,0,NULL);
INSERT INTO "pairings" VALUES(2,1,1,2,3,12,NULL,0,0,NULL);
INSERT INTO "pairings" VALUES(2,1,2,0,NULL,NULL,'bye',2,0,0);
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
INSERT INTO "pairs" VALUES(1588197503059099652,419430400000000000,'codebreaker',0,1588197503059099653,1,1,0,0);
INSERT INTO "pairs" VALUES(1588197503059099653,419430400000000000,'codebreaker',0,1588197503059099652,1,0,0,1);
INSERT INTO "pairs" VALUES(1588197507375038464,419430400000000000,'codebreaker',0,1588197507375038466,1,1,0,0);
INSERT INTO "pairs" VALUES(1588197507375038466,419430400000000000,'codebreaker',0,1588197507375038464,1,0,0,1);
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
INSERT INTO "players" VALUES(1,1588197503059099652,'Player3',0,'playing',0,5,0,1798726192.93262,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(1,1588197503059099653,'Player4',1,'playing',0,6,0,1.79872619271854400639e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(2,1588197503059099649,'Player1',0,'playing',0,32,0,1.79872622712568497652e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(2,1588197503059099650,'Player2',1,'playing',0,16,0,1.79872622308951711652e+09,0,0,0,0,0,NULL,0,0,1);
INSERT INTO "players" VALUES(3,1588197507375038464,'Player5',1,'playing',0,5,0,1798726196.36181,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(3,1588197507375038466,'Player7',0,'playing',0,8,0,1.79872619650804209702e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(4,1588197526584950785,'Player8',0,'playing',0,2,0,1.79872619769423890113e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(5,1588197526584950800,'Player17',0,'playing',0,1,0,1.79872619767366409299e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(6,1588197526584950799,'Player16',0,'playing',0,1,0,1.79872619767487096787e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(7,1588197526584950787,'Player9',0,'playing',0,2,0,1.79872619782142305379e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(7,1588197526584950788,'Player10',1,'playing',0,1,0,1.79872619775779509542e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(8,1588197526584950790,'Player11',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(8,1588197526584950791,'Player12',1,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(9,1588197526584950793,'Player13',0,'playing',0,2,0,1.7987261978788061142e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(10,1588197526584950795,'Player14',0,'playing',0,1,0,1.79872619781870198246e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(10,1588197526584950796,'Player15',1,'playing',0,1,0,1798726197.77958,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(11,1588197526584950803,'Player18',0,'playing',0,1,0,1.79872620068958306307e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(11,1588197526584950805,'Player20',1,'playing',0,1,0,1.79872620076315903664e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(12,1588197526584950806,'Player21',0,'playing',0,1,0,1.79872620070561504363e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(12,1588197526584950807,'Player22',1,'playing',0,1,0,1.7987262007682209015e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(13,1588197552719659008,'Player23',0,'playing',0,1,0,1.79872620390680694577e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(13,1588197552719659009,'Player24',1,'playing',0,1,0,1.79872620393284606932e+09,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(14,1588197667295461376,'Ada',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(15,1588197667295461377,'Bob',2,'invited',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
INSERT INTO "players" VALUES(15,1588197667295461378,'Cas',0,'playing',0,0,0,0.0,0,0,0,0,0,NULL,0,0,0);
CREATE TABLE puzzles (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,                    -- 2026-12-25
    secret   TEXT NOT NULL,                    -- read by the game
    ends_at  REAL NOT NULL, starts_at REAL NOT NULL DEFAULT 0, follows TEXT NOT NULL DEFAULT '', is_excused INTEGER NOT NULL DEFAULT 0, served INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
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
INSERT INTO "rating_changes" VALUES(1,1,1588197503059099652,419430400000000000,'codebreaker',1000,1041,1798726192.93262);
INSERT INTO "rating_changes" VALUES(2,1,1588197503059099653,419430400000000000,'codebreaker',1000,959,1798726192.93262);
INSERT INTO "rating_changes" VALUES(3,3,1588197507375038464,419430400000000000,'codebreaker',1000,1041,1.79872619650804209702e+09);
INSERT INTO "rating_changes" VALUES(4,3,1588197507375038466,419430400000000000,'codebreaker',1000,959,1.79872619650804209702e+09);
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
INSERT INTO "scores" VALUES(1,1588197503059099652,419430400000000000,'codebreaker','',0,'won','{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1798726192.93262);
INSERT INTO "scores" VALUES(1,1588197503059099653,419430400000000000,'codebreaker','',1,'lost','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1798726192.93262);
INSERT INTO "scores" VALUES(3,1588197507375038464,419430400000000000,'codebreaker','',1,'won','{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1.79872619650804209702e+09);
INSERT INTO "scores" VALUES(3,1588197507375038466,419430400000000000,'codebreaker','',0,'lost','{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',1.79872619650804209702e+09);
CREATE TABLE seasons (
    guild_id  INTEGER NOT NULL,
    number    INTEGER NOT NULL,                -- from 1
    name      TEXT NOT NULL,
    closed_at REAL NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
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
INSERT INTO "seats" VALUES(1,0,5,NULL,1798726192.93262,0,0,0);
INSERT INTO "seats" VALUES(1,1,6,NULL,1.79872619271854400639e+09,0,0,0);
INSERT INTO "seats" VALUES(2,0,32,NULL,1.79872622712568497652e+09,0,1,0);
INSERT INTO "seats" VALUES(2,1,16,301,1.79872622712568497652e+09,0,1,0);
INSERT INTO "seats" VALUES(2,2,31,NULL,1.79872622107335901255e+09,0,0,0);
INSERT INTO "seats" VALUES(2,3,30,NULL,1.79872622511025905605e+09,0,0,0);
INSERT INTO "seats" VALUES(3,0,8,NULL,1.79872619650804209702e+09,0,0,0);
INSERT INTO "seats" VALUES(3,1,5,NULL,1798726196.36181,0,0,0);
INSERT INTO "seats" VALUES(4,0,2,103,1.79872619769423890113e+09,0,0,0);
INSERT INTO "seats" VALUES(5,0,1,102,1.79872619767366409299e+09,0,0,0);
INSERT INTO "seats" VALUES(6,0,1,102,1.79872619767487096787e+09,0,0,0);
INSERT INTO "seats" VALUES(7,0,2,206,1.79872619782142305379e+09,0,0,0);
INSERT INTO "seats" VALUES(7,1,1,NULL,1.79872619775779509542e+09,0,0,0);
INSERT INTO "seats" VALUES(8,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(8,1,0,201,1.79872619771472811705e+09,1,1,0);
INSERT INTO "seats" VALUES(9,0,2,206,1.7987261978788061142e+09,0,0,0);
INSERT INTO "seats" VALUES(9,1,1,NULL,1.79872619784835910796e+09,0,0,0);
INSERT INTO "seats" VALUES(10,0,1,204,1.79872619781870198246e+09,0,0,0);
INSERT INTO "seats" VALUES(10,1,1,NULL,1798726197.77958,0,0,0);
INSERT INTO "seats" VALUES(11,0,1,NULL,1.79872620068958306307e+09,0,0,0);
INSERT INTO "seats" VALUES(11,1,1,205,1.79872620076315903664e+09,0,0,0);
INSERT INTO "seats" VALUES(12,0,1,NULL,1.79872620070561504363e+09,0,0,0);
INSERT INTO "seats" VALUES(12,1,1,205,1.7987262007682209015e+09,0,0,0);
INSERT INTO "seats" VALUES(13,0,1,NULL,1.79872620390680694577e+09,0,0,0);
INSERT INTO "seats" VALUES(13,1,1,205,1.79872620393284606932e+09,0,0,0);
INSERT INTO "seats" VALUES(14,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(14,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(15,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(15,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(15,2,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(15,3,0,NULL,0.0,0,0,0);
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
INSERT INTO "standings" VALUES(1588197503059099652,419430400000000000,'codebreaker','month','2026-12',1.0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',0,NULL,NULL,1798726192.93262);
INSERT INTO "standings" VALUES(1588197503059099652,419430400000000000,'codebreaker','overall','',1041.0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1798726192.93262);
INSERT INTO "standings" VALUES(1588197503059099653,419430400000000000,'codebreaker','month','2026-12',0.0,1,0,0,1,0,0,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',0,NULL,NULL,1798726192.93262);
INSERT INTO "standings" VALUES(1588197503059099653,419430400000000000,'codebreaker','overall','',959.0,1,0,0,1,0,0,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1798726192.93262);
INSERT INTO "standings" VALUES(1588197507375038464,419430400000000000,'codebreaker','month','2026-12',1.0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',0,NULL,NULL,1.79872619650804209702e+09);
INSERT INTO "standings" VALUES(1588197507375038464,419430400000000000,'codebreaker','overall','',1041.0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02,1.79872619650804209702e+09);
INSERT INTO "standings" VALUES(1588197507375038466,419430400000000000,'codebreaker','month','2026-12',0.0,1,0,0,1,0,0,'{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',0,NULL,NULL,1.79872619650804209702e+09);
INSERT INTO "standings" VALUES(1588197507375038466,419430400000000000,'codebreaker','overall','',959.0,1,0,0,1,0,0,'{"points": 7, "codes": 1, "rows": 7, "broken_in_7": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02,1.79872619650804209702e+09);
CREATE TABLE titles (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id       INTEGER NOT NULL,
    place         INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
INSERT INTO "titles" VALUES(1,1588197507375038464,1);
INSERT INTO "titles" VALUES(1,1588197507375038466,3);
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
INSERT INTO "tournament_members" VALUES(1,1,1588197507375038464,'Player5',NULL,1,'present');
INSERT INTO "tournament_members" VALUES(1,2,1588197507375038465,'Player6',NULL,0,'present');
INSERT INTO "tournament_members" VALUES(1,3,1588197507375038466,'Player7',NULL,2,'present');
INSERT INTO "tournament_members" VALUES(2,1,1588197526584950803,'Player18',NULL,1,'present');
INSERT INTO "tournament_members" VALUES(2,2,1588197526584950804,'Player19',NULL,0,'present');
INSERT INTO "tournament_members" VALUES(2,3,1588197526584950805,'Player20',NULL,4,'present');
INSERT INTO "tournament_members" VALUES(2,4,1588197526584950806,'Player21',NULL,2,'present');
INSERT INTO "tournament_members" VALUES(2,5,1588197526584950807,'Player22',NULL,3,'present');
INSERT INTO "tournament_members" VALUES(3,1,1588197667295461376,'Ada',NULL,NULL,'present');
INSERT INTO "tournament_members" VALUES(3,2,1588197667295461377,'Bob',NULL,NULL,'present');
CREATE TABLE tournament_posts (
    tournament_id INTEGER PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    message_id    INTEGER NOT NULL DEFAULT 0,  -- the sign-up, and later the standings
    posted_at     REAL NOT NULL DEFAULT 0,
    podium_id     INTEGER NOT NULL DEFAULT 0,
    called_round  INTEGER NOT NULL DEFAULT 0,  -- the latest whose bye and absentees were told
    is_stale      INTEGER NOT NULL DEFAULT 1   -- whether the messages may be behind
);
INSERT INTO "tournament_posts" VALUES(1,1588197507467313152,1.79872619306512594216e+09,1588197522168348672,1,0);
INSERT INTO "tournament_posts" VALUES(2,1588197526614310912,1.79872619762911510471e+09,0,1,0);
INSERT INTO "tournament_posts" VALUES(3,1588197692704555008,1798726237.22971,0,0,0);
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
INSERT INTO "tournaments" VALUES(1,419430400000000000,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',1588197507370844162,NULL,1588197507391815680,1.79872619305828309061e+09,8,1588197507375038464,'Player5','finished',1,1,1.79872919619665288929e+09,1.79872619650804209702e+09,NULL,NULL);
INSERT INTO "tournaments" VALUES(2,419430400000000000,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',1588197526584950802,NULL,1588197526589145095,1.79872619762674307818e+09,10,1588197526584950803,'Player18','round',2,1,1798729200.65014,NULL,NULL,NULL);
INSERT INTO "tournaments" VALUES(3,419430400000000000,'','codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false, "solo": false}','live',3000,'channel',1588197692666806272,NULL,1588197692666806273,1.79872623722323703764e+09,3,1588197667295461376,'Ada','sign-up',1,0,1.79872983722323703768e+09,NULL,NULL,NULL);
CREATE TABLE unranked (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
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
INSERT INTO "users" VALUES(1588197503059099649,NULL,'en',1,0,1588197503117819905,0,0,1);
INSERT INTO "users" VALUES(1588197503059099650,NULL,'en',1,0,1588197503122014208,0,0,1);
INSERT INTO "users" VALUES(1588197503059099652,NULL,'en',1,0,1588197503092654081,0,0,1);
INSERT INTO "users" VALUES(1588197503059099653,NULL,'en',1,0,1588197503092654082,0,0,1);
INSERT INTO "users" VALUES(1588197507375038464,NULL,'en',1,0,1588197520725508096,0,0,1);
INSERT INTO "users" VALUES(1588197507375038466,NULL,'en',1,0,1588197520691953664,0,0,1);
INSERT INTO "users" VALUES(1588197526584950788,NULL,'en',1,0,1588197526811443202,0,0,1);
INSERT INTO "users" VALUES(1588197526584950791,NULL,'en',1,0,1588197526916300801,0,0,1);
INSERT INTO "users" VALUES(1588197526584950796,NULL,'en',1,0,1588197527025352706,1,1,1);
INSERT INTO "users" VALUES(1588197526584950803,NULL,'en',1,0,1588197539356606464,0,0,1);
INSERT INTO "users" VALUES(1588197526584950806,NULL,'en',1,0,1588197539402743810,0,0,1);
INSERT INTO "users" VALUES(1588197552719659008,NULL,'en',1,0,1588197552753213440,0,0,1);
CREATE TABLE voids (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE
);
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
INSERT INTO "sqlite_sequence" VALUES('match_ends',2);
INSERT INTO "sqlite_sequence" VALUES('matches',15);
INSERT INTO "sqlite_sequence" VALUES('tournaments',3);
COMMIT;
