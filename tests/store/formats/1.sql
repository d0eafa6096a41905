PRAGMA application_id = 1397769548;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE deadlines (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    due      REAL NOT NULL
);
INSERT INTO "deadlines" VALUES(4,1800003600.0);
INSERT INTO "deadlines" VALUES(5,1800003600.0);
INSERT INTO "deadlines" VALUES(6,1801209600.0);
INSERT INTO "deadlines" VALUES(7,1801209600.0);
INSERT INTO "deadlines" VALUES(8,1800064800.0);
INSERT INTO "deadlines" VALUES(9,1800000140.0);
INSERT INTO "deadlines" VALUES(10,1800000140.0);
CREATE TABLE guilds (
    id               INTEGER PRIMARY KEY,
    language         TEXT,
    discord_language TEXT NOT NULL,
    time_zone        TEXT NOT NULL,
    pace             TEXT NOT NULL,
    channel_ids      TEXT NOT NULL,            -- JSON; empty means every channel
    house_rules      TEXT NOT NULL,            -- JSON: the names that are on by default
    removed_at       REAL
);
INSERT INTO "guilds" VALUES(1,NULL,'en','Europe/Brussels','live','[]','["short"]',NULL);
CREATE TABLE heartbeat (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1800000130.0);
CREATE TABLE matches (
    -- AUTOINCREMENT, because posted buttons name a match by id and so none may be used again.
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    game          TEXT NOT NULL,
    options       TEXT NOT NULL,               -- JSON, read by the game
    pace          TEXT NOT NULL,
    level         TEXT NOT NULL,
    practice      INTEGER NOT NULL,
    private       INTEGER NOT NULL,
    event         TEXT NOT NULL,               -- such as a daily puzzle; usually empty
    guild_id      INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    rematch_of    INTEGER,
    opened_at     REAL NOT NULL,

    version       INTEGER NOT NULL,
    shown_version INTEGER NOT NULL DEFAULT 0,  -- the newest that all its messages have reached
    host_id       INTEGER NOT NULL,
    state         TEXT,                        -- JSON, read by the game; NULL in a lobby
    log_length    INTEGER NOT NULL,
    touched_at    REAL NOT NULL,               -- when a person last did something
    paused        INTEGER NOT NULL,
    ending        TEXT,
    ended_at      REAL,
    ended_by_id   INTEGER,
    ended_by_name TEXT
);
INSERT INTO "matches" VALUES(1,'codebreaker','{"solo": true}','live','normal',0,0,'',1,2,NULL,1800000000.0,11,0,1000000000000000000,'{"rounds":[{"maker":null,"code":"2246","guesses":["6332","5624","1265","3236","3535","1246","4246","4226","2246"],"over":true}],"resigned":null}',10,1800000000.0,0,'played',1800000000.0,NULL,NULL);
INSERT INTO "matches" VALUES(2,'codebreaker','{}','live','easy',0,0,'',1,2,NULL,1800000000.0,17,0,1000000000000000000,'{"rounds":[{"maker":1,"code":"1223","guesses":["4651","6266","2212","5221","1224","3224","1223"],"over":true},{"maker":0,"code":"4643","guesses":["2461","4655","4633","4634","4643"],"over":true}],"resigned":null}',15,1800000000.0,0,'played',1800000000.0,NULL,NULL);
INSERT INTO "matches" VALUES(3,'tokken','{"short": true}','live','easy',0,0,'',1,2,NULL,1800000000.0,141,0,1000000000000000000,'{"position":[65,64,66,67,69,38,70,71,73,72,74,75,77,76,78,79],"stock":"A♠ A♠ A♥ A♥ A♦ A♦ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♥ 3♥ 3♦ 3♣ 4♠ 4♠ 4♥ 4♣ 5♠ 5♠ 5♥ 5♦ 5♣ 6♠ 6♦ 6♦ 7♠ 7♠ 7♥ 7♥ 7♦ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♣ 9♥ 9♥ 9♦ 9♣ 10♠ 10♠ 10♥ 10♦ 10♦ 10♣ J♠ J♠ J♦ J♣ Q♠ Q♠ Q♥ Q♣ Q♣ K♠ K♥ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["3♠ 10♥","6♣ 9♠","5♣ J♦","4♥ 4♦"],"gifts":["5♣","3♦","3♠","7♣"],"discarded":["","","",""],"captures":[1,0,0,0],"captured":[0,0,0,1],"buried":"","played":"9♣ Q♥ 7♦ J♥ 8♦ 10♣ Q♦ 2♠ 8♣ 9♠ K♠ J♥ 5♥ 6♥ 6♣ J♣ 4♣ 6♠ A♣ 4♦ 9♦ Q♦ 3♦ 6♥ 7♣ 3♣ 5♦ joker","deals":8,"dealer":0,"turn":null,"events":[["played",0,"J♣","J",[[5,28,17,null],[9,17,28,null]]],["played",1,"4♣","4",[[5,17,13,null]]],["played",2,"6♠","6",[[8,1,7,null]]],["played",3,"A♣","A",[[5,13,14,null]]],["played",0,"4♦","4",[[8,7,3,null]]],["dealt",0,4],["played",1,"9♦","9",[[5,14,23,null]]],["played",2,"Q♦","Q",[[8,3,15,null]]],["played",3,"3♦","3",[[5,23,26,null]]],["played",0,"6♥","6",[[8,15,21,null]]],["played",1,"7♣","7",[[5,26,33,null]]],["played",2,"3♣","3",[[8,21,24,null]]],["played",3,"5♦","5",[[5,33,38,null]]],["played",0,"joker","7",[[8,24,73,null],[9,28,72,null]]]],"winning_team":0}',146,1800000000.0,0,'played',1800000000.0,NULL,NULL);
INSERT INTO "matches" VALUES(4,'codebreaker','{}','live','easy',0,0,'',1,2,NULL,1800000000.0,1,0,1000000000000000000,NULL,0,1800000000.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(5,'tokken','{"short": true}','live','easy',0,0,'',1,2,NULL,1800000000.0,2,0,1000000000000000001,NULL,0,1800000000.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(6,'codebreaker','{"solo": true}','live','normal',0,0,'',1,2,NULL,1800000000.0,4,0,1000000000000000002,'{"rounds":[{"maker":null,"code":"5324","guesses":["6521","6313"],"over":false}],"resigned":null}',3,1800000000.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(7,'codebreaker','{}','live','easy',0,0,'',1,2,NULL,1800000000.0,7,0,1000000000000000000,'{"rounds":[{"maker":1,"code":"3632","guesses":["2451","6262"],"over":false}],"resigned":null}',4,1800000000.0,1,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(8,'codebreaker','{"empty": true}','relaxed','easy',0,0,'',1,2,NULL,1800000000.0,4,0,1000000000000000002,'{"rounds":[{"maker":0,"code":"4202","guesses":[],"over":false}],"resigned":null}',2,1800000000.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(9,'tokken','{"short": true, "seats": 6}','live','easy',0,0,'',1,2,NULL,1800000000.0,13,0,1000000000000000000,'{"position":[-1,-1,98,99,-1,-1,102,103,-1,-1,106,107,-1,-1,110,111,-1,-1,114,115,80,-1,118,119],"stock":"A♥ A♦ A♦ A♣ A♣ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♠ 3♥ 3♦ 3♦ 3♣ 4♠ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 5♠ 5♠ 5♥ 5♦ 5♣ 5♣ 6♠ 6♠ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♦ 7♣ 8♠ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 9♠ 9♠ 9♥ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♠ 10♥ 10♦ 10♣ J♥ J♦ J♦ J♣ Q♠ Q♥ Q♥ Q♣ K♠ K♥ K♥ K♦ K♦ K♣ K♣ joker joker joker","hands":["A♠ 6♥ 7♥ J♠ J♠","A♥ 8♣ 10♣ J♣ Q♠","3♣ 4♣ 7♠ Q♦ joker","2♠ 2♠ 10♥ Q♦ K♠","3♥ 5♥ 7♣ 10♦ J♥","5♦ 7♥ 7♦ Q♣"],"gifts":["2♠","5♥","7♦","J♠","Q♠","Q♦"],"discarded":["","","","","",""],"captures":[0,0,0,0,0,0],"captured":[0,0,0,0,0,0],"buried":"","played":"A♠","deals":1,"dealer":4,"turn":0,"events":[["dealt",4,5],["played",5,"A♠","A",[[20,-1,80,null]]]],"winning_team":null}',8,1800000000.0,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(10,'tokken','{"short": true}','live','easy',0,0,'',1,2,NULL,1800000000.0,39,0,1000000000000000000,'{"position":[16,-1,66,67,35,-1,70,71,47,-1,74,75,10,57,78,79],"stock":"A♠ A♠ A♥ A♣ A♣ 2♠ 2♥ 2♦ 2♣ 3♠ 3♠ 3♥ 3♥ 3♣ 3♣ 4♠ 4♥ 4♥ 4♦ 4♣ 5♠ 5♠ 5♥ 5♦ 5♦ 5♣ 6♠ 6♠ 6♥ 6♦ 6♣ 6♣ 7♠ 7♥ 7♦ 7♦ 7♣ 8♠ 8♥ 8♥ 8♦ 8♦ 8♣ 9♥ 9♥ 9♦ 9♣ 10♠ 10♠ 10♥ 10♦ 10♦ 10♣ 10♣ J♠ J♥ J♥ J♦ J♣ J♣ Q♠ Q♥ Q♦ Q♣ K♠ K♠ K♦ K♣ K♣ joker joker joker","hands":["","","2♣","A♦"],"gifts":["6♥","5♣","7♠","4♠"],"discarded":["","","",""],"captures":[0,0,0,0],"captured":[0,0,0,0],"buried":"3♦ 7♥ 9♠ Q♠ Q♣ 5♥ 6♦ 7♣ 8♠ Q♥","played":"A♦ A♥ J♠ 2♠ 10♥ 3♦ 9♠ 2♦ 2♥ J♦ K♥ Q♦ joker K♦ K♥ 8♣ 9♣ 5♣ 7♠ 4♣ 6♥ 9♦ 4♦ 4♠","deals":2,"dealer":3,"turn":2,"events":[["played",0,"K♥","K",[[0,-1,0,null]]],["played",1,"Q♦","Q",[[4,23,35,null]]],["played",2,"joker","A",[[8,-1,32,null]]],["played",3,"K♦","K",[[13,-1,48,null]]],["played",0,"K♥","K",[[0,0,13,null]]],["played",1,"8♣","8",[[4,35,43,null]]],["played",2,"9♣","9",[[8,32,41,null]]],["played",3,"5♣","5",[[12,5,10,null]]],["played",0,"7♠","7",[[0,13,20,null]]],["played",1,"4♣","4",[[4,43,39,null]]],["played",2,"6♥","6",[[8,41,47,null]]],["played",3,"9♦","9",[[13,48,57,null]]],["played",0,"4♦","4",[[0,20,16,null]]],["played",1,"4♠","4",[[4,39,35,null]]]],"winning_team":null}',34,1800000000.0,0,NULL,NULL,NULL,NULL);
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
    action   TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,NULL,'hide 2246');
INSERT INTO "moves" VALUES(1,1,0,'guess 6332');
INSERT INTO "moves" VALUES(1,2,0,'guess 5624');
INSERT INTO "moves" VALUES(1,3,0,'guess 1265');
INSERT INTO "moves" VALUES(1,4,0,'guess 3236');
INSERT INTO "moves" VALUES(1,5,0,'guess 3535');
INSERT INTO "moves" VALUES(1,6,0,'guess 1246');
INSERT INTO "moves" VALUES(1,7,0,'guess 4246');
INSERT INTO "moves" VALUES(1,8,0,'guess 4226');
INSERT INTO "moves" VALUES(1,9,0,'guess 2246');
INSERT INTO "moves" VALUES(2,0,NULL,'maker 1');
INSERT INTO "moves" VALUES(2,1,1,'hide 1223');
INSERT INTO "moves" VALUES(2,2,0,'guess 4651');
INSERT INTO "moves" VALUES(2,3,0,'guess 6266');
INSERT INTO "moves" VALUES(2,4,0,'guess 2212');
INSERT INTO "moves" VALUES(2,5,0,'guess 5221');
INSERT INTO "moves" VALUES(2,6,0,'guess 1224');
INSERT INTO "moves" VALUES(2,7,0,'guess 3224');
INSERT INTO "moves" VALUES(2,8,0,'guess 1223');
INSERT INTO "moves" VALUES(2,9,0,'hide 4643');
INSERT INTO "moves" VALUES(2,10,1,'guess 2461');
INSERT INTO "moves" VALUES(2,11,1,'guess 4655');
INSERT INTO "moves" VALUES(2,12,1,'guess 4633');
INSERT INTO "moves" VALUES(2,13,1,'guess 4634');
INSERT INTO "moves" VALUES(2,14,1,'guess 4643');
INSERT INTO "moves" VALUES(3,0,NULL,'deal 2 A♦ 3♦ 8♣ 10♥ K♥/4♠ 5♣ 9♠ 10♥ Q♦/A♥ 4♦ 7♥ 9♦ Q♥/A♠ 8♦ 9♣ 10♣ J♥');
INSERT INTO "moves" VALUES(3,1,2,'give 7♥');
INSERT INTO "moves" VALUES(3,2,3,'give A♠');
INSERT INTO "moves" VALUES(3,3,0,'give 10♥');
INSERT INTO "moves" VALUES(3,4,1,'give 9♠');
INSERT INTO "moves" VALUES(3,5,0,'play A♦ A 0>0');
INSERT INTO "moves" VALUES(3,6,1,'play A♠ A 4>16');
INSERT INTO "moves" VALUES(3,7,2,'play A♥ A 8>32');
INSERT INTO "moves" VALUES(3,8,0,'play K♥ K 0>13');
INSERT INTO "moves" VALUES(3,9,1,'play 4♠ 4 4>12');
INSERT INTO "moves" VALUES(3,10,2,'play 4♦ 4 8>28');
INSERT INTO "moves" VALUES(3,11,0,'play 3♦ 3 0>16');
INSERT INTO "moves" VALUES(3,12,0,'play 8♣ 8 0>24');
INSERT INTO "moves" VALUES(3,13,0,'play 7♥ 7 0>31');
INSERT INTO "moves" VALUES(3,14,NULL,'deal 2 A♦ A♣ 4♦ 5♦/6♠ 7♦ 9♦ joker/A♥ 2♦ 3♠ 6♦/2♥ 2♦ 6♥ K♥');
INSERT INTO "moves" VALUES(3,15,2,'give A♥');
INSERT INTO "moves" VALUES(3,16,3,'give 2♥');
INSERT INTO "moves" VALUES(3,17,0,'give 4♦');
INSERT INTO "moves" VALUES(3,18,1,'give joker');
INSERT INTO "moves" VALUES(3,19,3,'play joker J 0>28 8>31');
INSERT INTO "moves" VALUES(3,20,0,'play 5♦ 5 0>33');
INSERT INTO "moves" VALUES(3,21,1,'play 2♥ 2 4>69');
INSERT INTO "moves" VALUES(3,22,2,'play 3♠ 3 8>34');
INSERT INTO "moves" VALUES(3,23,3,'play K♥ K 12>48');
INSERT INTO "moves" VALUES(3,24,0,'play A♦ A 1>0');
INSERT INTO "moves" VALUES(3,25,2,'play 2♦ 2 8>36');
INSERT INTO "moves" VALUES(3,26,3,'play 2♦ 2 12>50');
INSERT INTO "moves" VALUES(3,27,0,'play A♥ A 0>34');
INSERT INTO "moves" VALUES(3,28,2,'play 6♦ 6 8>42');
INSERT INTO "moves" VALUES(3,29,3,'play 6♥ 6 12>56');
INSERT INTO "moves" VALUES(3,30,0,'play A♣ A 0>35');
INSERT INTO "moves" VALUES(3,31,2,'play 4♦ 4 8>38');
INSERT INTO "moves" VALUES(3,32,NULL,'deal 2 3♥ 4♣ 9♠ Q♠/6♣ J♦ Q♦ joker/2♥ 2♣ 3♠ 10♦/3♦ 5♠ 8♥ 8♦');
INSERT INTO "moves" VALUES(3,33,2,'give 10♦');
INSERT INTO "moves" VALUES(3,34,3,'give 8♦');
INSERT INTO "moves" VALUES(3,35,0,'give 3♥');
INSERT INTO "moves" VALUES(3,36,1,'give J♦');
INSERT INTO "moves" VALUES(3,37,3,'play J♦ J 8>56 12>38');
INSERT INTO "moves" VALUES(3,38,0,'play Q♠ Q 0>47');
INSERT INTO "moves" VALUES(3,39,1,'play joker K 5>16');
INSERT INTO "moves" VALUES(3,40,2,'play 3♥ 3 8>59');
INSERT INTO "moves" VALUES(3,41,3,'play 5♠ 5 12>43');
INSERT INTO "moves" VALUES(3,42,0,'play 4♣ 4 0>43');
INSERT INTO "moves" VALUES(3,43,1,'play 6♣ 6 5>22');
INSERT INTO "moves" VALUES(3,44,2,'play 3♠ 3 8>62');
INSERT INTO "moves" VALUES(3,45,0,'play 10♦ 10 1>10');
INSERT INTO "moves" VALUES(3,46,1,'play Q♦ Q 5>34');
INSERT INTO "moves" VALUES(3,47,2,'play 2♣ 2 8>0');
INSERT INTO "moves" VALUES(3,48,0,'play 9♠ 9 0>52');
INSERT INTO "moves" VALUES(3,49,1,'play 8♦ 8 5>42');
INSERT INTO "moves" VALUES(3,50,2,'play 2♥ 2 8>2');
INSERT INTO "moves" VALUES(3,51,NULL,'deal 3 3♠ 5♥ 6♥ 9♠ 10♦/2♣ 3♦ K♠ K♥ joker/5♠ 5♦ 6♥ 9♦ Q♥/4♥ 4♣ 6♣ 8♣ 10♦');
INSERT INTO "moves" VALUES(3,52,2,'give 5♠');
INSERT INTO "moves" VALUES(3,53,3,'give 8♣');
INSERT INTO "moves" VALUES(3,54,0,'give 3♠');
INSERT INTO "moves" VALUES(3,55,1,'give K♥');
INSERT INTO "moves" VALUES(3,56,0,'play 10♦ 10 0>65');
INSERT INTO "moves" VALUES(3,57,1,'play K♠ K 5>55');
INSERT INTO "moves" VALUES(3,58,2,'play 3♠ 3 8>5');
INSERT INTO "moves" VALUES(3,59,3,'play K♥ K 12>48');
INSERT INTO "moves" VALUES(3,60,0,'play 9♠ 9 1>19');
INSERT INTO "moves" VALUES(3,61,1,'play 8♣ 8 5>63');
INSERT INTO "moves" VALUES(3,62,2,'play Q♥ Q 8>17');
INSERT INTO "moves" VALUES(3,63,3,'play 4♥ 4 12>44');
INSERT INTO "moves" VALUES(3,64,0,'play 6♥ 6 1>25');
INSERT INTO "moves" VALUES(3,65,1,'play 3♦ 3 5>2');
INSERT INTO "moves" VALUES(3,66,2,'play 5♦ 5 8>22');
INSERT INTO "moves" VALUES(3,67,3,'play 4♣ 4 12>40');
INSERT INTO "moves" VALUES(3,68,0,'play 5♥ 5 1>30');
INSERT INTO "moves" VALUES(3,69,1,'play joker J 1>22 8>30');
INSERT INTO "moves" VALUES(3,70,2,'play 9♦ 9 8>39');
INSERT INTO "moves" VALUES(3,71,3,'play 6♣ 6 12>77');
INSERT INTO "moves" VALUES(3,72,0,'play 5♠ 5 1>27');
INSERT INTO "moves" VALUES(3,73,1,'play 2♣ 2 5>4');
INSERT INTO "moves" VALUES(3,74,2,'play 6♥ 6 8>45');
INSERT INTO "moves" VALUES(3,75,NULL,'deal 3 2♥ 5♣ J♦ K♦/4♣ 7♣ 8♠ 9♣/2♥ 5♦ 7♥ K♣/4♦ 6♦ 8♦ Q♠');
INSERT INTO "moves" VALUES(3,76,2,'give 5♦');
INSERT INTO "moves" VALUES(3,77,3,'give Q♠');
INSERT INTO "moves" VALUES(3,78,0,'give J♦');
INSERT INTO "moves" VALUES(3,79,1,'give 7♣');
INSERT INTO "moves" VALUES(3,80,0,'play K♦ K 1>40');
INSERT INTO "moves" VALUES(3,81,1,'play 8♠ 8 5>12');
INSERT INTO "moves" VALUES(3,82,2,'play K♣ K 9>32');
INSERT INTO "moves" VALUES(3,83,0,'play 2♥ 2 1>42');
INSERT INTO "moves" VALUES(3,84,1,'play 4♣ 4 5>8');
INSERT INTO "moves" VALUES(3,85,2,'play 7♥ 7 8>49 9>35');
INSERT INTO "moves" VALUES(3,86,0,'play 5♣ 5 1>47');
INSERT INTO "moves" VALUES(3,87,2,'play J♦ J 5>35 9>8');
INSERT INTO "moves" VALUES(3,88,0,'play 5♦ 5 1>52');
INSERT INTO "moves" VALUES(3,89,2,'play 2♥ 2 9>10');
INSERT INTO "moves" VALUES(3,90,NULL,'deal 3 A♦ 8♥ 8♣ J♣/3♦ 8♦ 10♥ joker/3♠ 4♠ 6♠ 10♣/3♣ 9♥ J♠ K♠');
INSERT INTO "moves" VALUES(3,91,2,'give 4♠');
INSERT INTO "moves" VALUES(3,92,3,'give J♠');
INSERT INTO "moves" VALUES(3,93,0,'give 8♥');
INSERT INTO "moves" VALUES(3,94,1,'give 10♥');
INSERT INTO "moves" VALUES(3,95,0,'play 8♣ 8 1>60');
INSERT INTO "moves" VALUES(3,96,1,'play 8♦ 8 5>43');
INSERT INTO "moves" VALUES(3,97,2,'play 10♣ 10 8>59');
INSERT INTO "moves" VALUES(3,98,3,'play K♠ K 13>48');
INSERT INTO "moves" VALUES(3,99,0,'play A♦ A 1>64');
INSERT INTO "moves" VALUES(3,100,1,'play joker J 5>48 13>43');
INSERT INTO "moves" VALUES(3,101,2,'play 8♥ 8 8>3');
INSERT INTO "moves" VALUES(3,102,0,'play J♣ J 5>43 13>48');
INSERT INTO "moves" VALUES(3,103,1,'play J♠ J 5>48 13>43');
INSERT INTO "moves" VALUES(3,104,2,'play 6♠ 6 9>16');
INSERT INTO "moves" VALUES(3,105,0,'play 4♠ 4 9>12');
INSERT INTO "moves" VALUES(3,106,1,'play 3♦ 3 5>51');
INSERT INTO "moves" VALUES(3,107,2,'play 3♠ 3 8>6');
INSERT INTO "moves" VALUES(3,108,NULL,'deal 0 2♠ 4♦ 6♥ J♥ J♣/4♣ 5♥ 8♦ 9♣ K♠/6♠ 9♠ 10♣ J♥ Q♥/A♣ 6♣ 7♦ 8♣ Q♦');
INSERT INTO "moves" VALUES(3,109,2,'give J♥');
INSERT INTO "moves" VALUES(3,110,3,'give 8♣');
INSERT INTO "moves" VALUES(3,111,0,'give 6♥');
INSERT INTO "moves" VALUES(3,112,1,'give K♠');
INSERT INTO "moves" VALUES(3,113,1,'play 9♣ 9 5>60');
INSERT INTO "moves" VALUES(3,114,2,'play Q♥ Q 9>24');
INSERT INTO "moves" VALUES(3,115,3,'play 7♦ 7 13>76 5>1');
INSERT INTO "moves" VALUES(3,116,0,'play J♥ J 5>24 9>1');
INSERT INTO "moves" VALUES(3,117,1,'play 8♦ 8 5>32');
INSERT INTO "moves" VALUES(3,118,2,'play 10♣ 10 9>11');
INSERT INTO "moves" VALUES(3,119,3,'play Q♦ Q 5>44');
INSERT INTO "moves" VALUES(3,120,0,'play 2♠ 2 8>8');
INSERT INTO "moves" VALUES(3,121,1,'play 8♣ 8 5>52');
INSERT INTO "moves" VALUES(3,122,2,'play 9♠ 9 8>17');
INSERT INTO "moves" VALUES(3,123,3,'play K♠ K 5>1');
INSERT INTO "moves" VALUES(3,124,0,'play J♥ J 5>17 8>1');
INSERT INTO "moves" VALUES(3,125,1,'play 5♥ 5 5>22');
INSERT INTO "moves" VALUES(3,126,2,'play 6♥ 6 9>17');
INSERT INTO "moves" VALUES(3,127,3,'play 6♣ 6 5>28');
INSERT INTO "moves" VALUES(3,128,0,'play J♣ J 5>17 9>28');
INSERT INTO "moves" VALUES(3,129,1,'play 4♣ 4 5>13');
INSERT INTO "moves" VALUES(3,130,2,'play 6♠ 6 8>7');
INSERT INTO "moves" VALUES(3,131,3,'play A♣ A 5>14');
INSERT INTO "moves" VALUES(3,132,0,'play 4♦ 4 8>3');
INSERT INTO "moves" VALUES(3,133,NULL,'deal 0 5♣ 6♥ 10♥ joker/3♦ 6♣ 9♠ 9♦/3♠ 3♣ J♦ Q♦/4♥ 4♦ 5♦ 7♣');
INSERT INTO "moves" VALUES(3,134,2,'give 3♠');
INSERT INTO "moves" VALUES(3,135,3,'give 7♣');
INSERT INTO "moves" VALUES(3,136,0,'give 5♣');
INSERT INTO "moves" VALUES(3,137,1,'give 3♦');
INSERT INTO "moves" VALUES(3,138,1,'play 9♦ 9 5>23');
INSERT INTO "moves" VALUES(3,139,2,'play Q♦ Q 8>15');
INSERT INTO "moves" VALUES(3,140,3,'play 3♦ 3 5>26');
INSERT INTO "moves" VALUES(3,141,0,'play 6♥ 6 8>21');
INSERT INTO "moves" VALUES(3,142,1,'play 7♣ 7 5>33');
INSERT INTO "moves" VALUES(3,143,2,'play 3♣ 3 8>24');
INSERT INTO "moves" VALUES(3,144,3,'play 5♦ 5 5>38');
INSERT INTO "moves" VALUES(3,145,0,'play joker 7 8>73 9>72');
INSERT INTO "moves" VALUES(6,0,NULL,'hide 5324');
INSERT INTO "moves" VALUES(6,1,0,'guess 6521');
INSERT INTO "moves" VALUES(6,2,0,'guess 6313');
INSERT INTO "moves" VALUES(7,0,NULL,'maker 1');
INSERT INTO "moves" VALUES(7,1,1,'hide 3632');
INSERT INTO "moves" VALUES(7,2,0,'guess 2451');
INSERT INTO "moves" VALUES(7,3,0,'guess 6262');
INSERT INTO "moves" VALUES(8,0,NULL,'maker 0');
INSERT INTO "moves" VALUES(8,1,0,'hide 4202');
INSERT INTO "moves" VALUES(9,0,NULL,'deal 4 A♠ 2♠ 6♥ 7♥ J♠/A♥ 5♥ 8♣ 10♣ J♣/3♣ 4♣ 7♠ 7♦ joker/2♠ 10♥ J♠ Q♦ K♠/3♥ 7♣ 10♦ J♥ Q♠/A♠ 5♦ 7♥ Q♦ Q♣');
INSERT INTO "moves" VALUES(9,1,2,'give 7♦');
INSERT INTO "moves" VALUES(9,2,3,'give J♠');
INSERT INTO "moves" VALUES(9,3,4,'give Q♠');
INSERT INTO "moves" VALUES(9,4,5,'give Q♦');
INSERT INTO "moves" VALUES(9,5,0,'give 2♠');
INSERT INTO "moves" VALUES(9,6,1,'give 5♥');
INSERT INTO "moves" VALUES(9,7,5,'play A♠ A 20>80');
INSERT INTO "moves" VALUES(10,0,NULL,'deal 3 3♦ 6♦ 9♠ Q♠ Q♣/A♦ 2♥ 9♠ 10♥ J♦/5♥ 7♥ 7♣ 8♠ Q♥/A♥ 2♠ 2♦ 3♦ J♠');
INSERT INTO "moves" VALUES(10,1,3,'give J♠');
INSERT INTO "moves" VALUES(10,2,0,'give 6♦');
INSERT INTO "moves" VALUES(10,3,1,'give J♦');
INSERT INTO "moves" VALUES(10,4,2,'give 7♥');
INSERT INTO "moves" VALUES(10,5,1,'play A♦ A 4>16');
INSERT INTO "moves" VALUES(10,6,3,'play A♥ A 12>48');
INSERT INTO "moves" VALUES(10,7,1,'play J♠ J 4>48 12>16');
INSERT INTO "moves" VALUES(10,8,3,'play 2♠ 2 12>18');
INSERT INTO "moves" VALUES(10,9,1,'play 10♥ 10 4>58');
INSERT INTO "moves" VALUES(10,10,3,'play 3♦ 3 12>21');
INSERT INTO "moves" VALUES(10,11,1,'play 9♠ 9 4>3');
INSERT INTO "moves" VALUES(10,12,3,'play 2♦ 2 12>23');
INSERT INTO "moves" VALUES(10,13,1,'play 2♥ 2 4>5');
INSERT INTO "moves" VALUES(10,14,3,'play J♦ J 4>23 12>5');
INSERT INTO "moves" VALUES(10,15,NULL,'deal 3 4♦ 6♥ K♥ K♥/4♣ 5♣ 8♣ Q♦/2♣ 7♠ 9♣ joker/A♦ 4♠ 9♦ K♦');
INSERT INTO "moves" VALUES(10,16,3,'give 4♠');
INSERT INTO "moves" VALUES(10,17,0,'give 6♥');
INSERT INTO "moves" VALUES(10,18,1,'give 5♣');
INSERT INTO "moves" VALUES(10,19,2,'give 7♠');
INSERT INTO "moves" VALUES(10,20,0,'play K♥ K 0>0');
INSERT INTO "moves" VALUES(10,21,1,'play Q♦ Q 4>35');
INSERT INTO "moves" VALUES(10,22,2,'play joker A 8>32');
INSERT INTO "moves" VALUES(10,23,3,'play K♦ K 13>48');
INSERT INTO "moves" VALUES(10,24,0,'play K♥ K 0>13');
INSERT INTO "moves" VALUES(10,25,1,'play 8♣ 8 4>43');
INSERT INTO "moves" VALUES(10,26,2,'play 9♣ 9 8>41');
INSERT INTO "moves" VALUES(10,27,3,'play 5♣ 5 12>10');
INSERT INTO "moves" VALUES(10,28,0,'play 7♠ 7 0>20');
INSERT INTO "moves" VALUES(10,29,1,'play 4♣ 4 4>39');
INSERT INTO "moves" VALUES(10,30,2,'play 6♥ 6 8>47');
INSERT INTO "moves" VALUES(10,31,3,'play 9♦ 9 13>57');
INSERT INTO "moves" VALUES(10,32,0,'play 4♦ 4 0>16');
INSERT INTO "moves" VALUES(10,33,1,'play 4♠ 4 4>35');
CREATE TABLE players (
    match_id   INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    seat       INTEGER NOT NULL,
    standing   TEXT NOT NULL,
    substitute INTEGER NOT NULL,
    moves      INTEGER NOT NULL,
    misses     INTEGER NOT NULL,
    moved_at   REAL NOT NULL,
    wants_end  INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
) WITHOUT ROWID;
INSERT INTO "players" VALUES(1,1000000000000000000,'Ann',0,'playing',0,9,0,1800000000.0,0);
INSERT INTO "players" VALUES(2,1000000000000000000,'Ann',0,'playing',0,8,0,1800000000.0,0);
INSERT INTO "players" VALUES(2,1000000000000000001,'Bob',1,'playing',0,6,0,1800000000.0,0);
INSERT INTO "players" VALUES(3,1000000000000000000,'Ann',0,'playing',0,41,0,1800000000.0,0);
INSERT INTO "players" VALUES(3,1000000000000000001,'Bob',1,'playing',0,33,0,1800000000.0,0);
INSERT INTO "players" VALUES(4,1000000000000000000,'Ann',0,'playing',0,0,0,0.0,0);
INSERT INTO "players" VALUES(4,1000000000000000001,'Bob',1,'invited',0,0,0,0.0,0);
INSERT INTO "players" VALUES(5,1000000000000000001,'Bob',0,'playing',0,0,0,0.0,0);
INSERT INTO "players" VALUES(5,1000000000000000002,'Cas',1,'playing',0,0,0,0.0,0);
INSERT INTO "players" VALUES(6,1000000000000000002,'Cas',0,'playing',0,2,0,1800000000.0,0);
INSERT INTO "players" VALUES(7,1000000000000000000,'Ann',0,'playing',0,2,0,1800000000.0,0);
INSERT INTO "players" VALUES(7,1000000000000000001,'Bob',1,'playing',0,1,0,1800000000.0,0);
INSERT INTO "players" VALUES(8,1000000000000000002,'Cas',0,'playing',0,1,0,1800000000.0,0);
INSERT INTO "players" VALUES(8,1000000000000000003,'Dee',1,'playing',0,0,0,0.0,0);
INSERT INTO "players" VALUES(9,1000000000000000000,'Ann',0,'playing',0,0,1,0.0,0);
INSERT INTO "players" VALUES(9,1000000000000000003,'Dee',1,'playing',0,0,1,0.0,0);
INSERT INTO "players" VALUES(10,1000000000000000000,'Ann',0,'playing',0,5,1,1800000000.0,0);
INSERT INTO "players" VALUES(10,1000000000000000001,'Bob',1,'playing',0,11,0,1800000000.0,0);
INSERT INTO "players" VALUES(10,1000000000000000002,'Cas',2,'left',0,4,0,1800000000.0,0);
INSERT INTO "players" VALUES(10,1000000000000000003,'Dee',2,'playing',1,0,0,0.0,0);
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
INSERT INTO "scores" VALUES(3,1000000000000000000,1,'tokken','',0,'won','{"captures": 1, "captured": 0}',1800000000.0);
INSERT INTO "scores" VALUES(3,1000000000000000001,1,'tokken','',1,'lost','{"captures": 0, "captured": 0}',1800000000.0);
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
INSERT INTO "seats" VALUES(3,0,41,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(3,1,33,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(3,2,38,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(3,3,26,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(4,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(4,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,2,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,3,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(6,0,2,103,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(7,0,2,206,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(7,1,1,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(8,0,1,NULL,1800000000.0,0,1,0);
INSERT INTO "seats" VALUES(8,1,0,203,1800000000.0,1,1,0);
INSERT INTO "seats" VALUES(9,0,1,90,1800000120.0,0,2,0);
INSERT INTO "seats" VALUES(9,1,1,NULL,1800000120.0,0,2,0);
INSERT INTO "seats" VALUES(9,2,1,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(9,3,1,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(9,4,1,NULL,1800000000.0,0,0,0);
INSERT INTO "seats" VALUES(9,5,2,NULL,1800000120.0,0,0,0);
INSERT INTO "seats" VALUES(10,0,6,NULL,1800000120.0,0,1,0);
INSERT INTO "seats" VALUES(10,1,11,NULL,1800000120.0,0,0,0);
INSERT INTO "seats" VALUES(10,2,5,86,1800000120.0,0,0,0);
INSERT INTO "seats" VALUES(10,3,10,NULL,1800000000.0,0,0,0);
CREATE TABLE users (
    id               INTEGER PRIMARY KEY,
    language         TEXT,                     -- their own choice
    discord_language TEXT NOT NULL,
    turns_by_dm      INTEGER NOT NULL,
    auto_play        INTEGER NOT NULL,
    dm_channel_id    INTEGER,
    dm_closed        INTEGER NOT NULL,
    dm_explained     INTEGER NOT NULL
);
INSERT INTO "users" VALUES(1000000000000000001,'nl','en',1,1,NULL,0,0);
CREATE INDEX open_matches ON matches (guild_id) WHERE ending IS NULL;
CREATE INDEX stale_matches ON matches (id) WHERE shown_version < version;
CREATE INDEX players_by_user ON players (user_id, match_id);
CREATE INDEX deadlines_by_due ON deadlines (due);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',10);
COMMIT;
