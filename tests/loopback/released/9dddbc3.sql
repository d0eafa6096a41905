PRAGMA application_id = 1397769548;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE deadlines (
    match_id INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    due      REAL NOT NULL
);
INSERT INTO "deadlines" VALUES(2,1.79872619814778709418e+09);
INSERT INTO "deadlines" VALUES(3,1799935778.28519);
INSERT INTO "deadlines" VALUES(4,1.79872640341433691975e+09);
INSERT INTO "deadlines" VALUES(5,1.79872619823107409474e+09);
INSERT INTO "deadlines" VALUES(6,1.79993577844240903854e+09);
INSERT INTO "deadlines" VALUES(7,1.79872640344300794602e+09);
INSERT INTO "deadlines" VALUES(8,1.79993577833942389491e+09);
INSERT INTO "deadlines" VALUES(9,1.79872978958572411539e+09);
INSERT INTO "deadlines" VALUES(10,1.79872978958903098102e+09);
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
CREATE TABLE heartbeat (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    seen_at REAL NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1798726195.59671);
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
INSERT INTO "matches" VALUES(1,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false}','live','normal',0,0,'',419430400000000000,1588197436378054658,NULL,1.79872617611593389515e+09,14,14,1588197436378054659,'{"rounds":[{"maker":0,"code":"1642","guesses":["1624","2614","4621","6124","1642"],"over":true},{"maker":1,"code":"1642","guesses":["1132","6122","1242","1642"],"over":true}],"resigned":null}',12,1.7987261769601929187e+09,0,'played',1.7987261769601929187e+09,NULL,NULL);
INSERT INTO "matches" VALUES(2,'tokken','{"seats": 4, "teams_of_three": false, "short": true}','relaxed','normal',0,0,'',419430400000000000,1588197436373860352,NULL,1798726176.1196,85,85,1588197436378054656,'{"position":[-1,48,66,67,69,62,70,71,73,52,74,75,77,26,78,79],"stock":"A♠ A♥ A♥ A♣ A♣ 2♠ 2♥ 2♥ 2♦ 2♦ 2♣ 2♣ 3♠ 3♥ 3♦ 3♣ 3♣ 4♠ 4♥ 4♥ 4♦ 4♦ 4♣ 5♠ 5♠ 5♥ 5♥ 5♦ 5♦ 5♣ 6♠ 6♥ 6♥ 6♦ 6♦ 6♣ 6♣ 7♠ 7♠ 7♥ 7♦ 7♦ 7♣ 7♣ 8♠ 8♥ 8♦ 8♣ 9♠ 9♠ 9♥ 9♦ 9♦ 9♣ 9♣ 10♠ 10♥ J♠ J♥ J♥ J♦ J♦ Q♦ Q♣ Q♣ K♠ K♥ K♦ K♣ joker joker joker","hands":["2♠ 7♥ 9♥ K♣","8♠ J♣ K♥","3♠ 6♠ 10♣","4♣ 8♣ K♦"],"gifts":["3♠","K♦","K♣","8♦"],"discarded":["","","",""],"discarded_before":["","","",""],"captures":[1,1,0,0],"captured":[1,1,0,0],"buried":"","played":"A♦ 10♦ A♠ 3♥ 10♠ K♠ joker 4♠ 3♦ J♣ Q♥ Q♥ Q♠ A♦ 10♣ J♠ 10♦ 8♥ 5♣ 10♥ 8♦ Q♠ Q♦","deals":5,"dealer":0,"turn":0,"events":[["played",3,"Q♥","Q",[[13,51,63,null]]],["played",0,"Q♥","Q",[[1,32,44,null]]],["played",1,"Q♠","Q",[[5,26,38,0]]],["played",2,"A♦","A",[[9,-1,32,null]]],["played",3,"10♣","10",[[13,63,9,null]]],["played",0,"J♠","J",[[1,44,38,null],[5,38,44,null]]],["played",1,"10♦","10",[[5,44,54,null]]],["played",2,"8♥","8",[[9,32,40,null]]],["played",3,"5♣","5",[[13,9,14,null]]],["played",0,"10♥","10",[[1,38,48,null]]],["dealt",0,4],["played",1,"8♦","8",[[5,54,62,null]]],["played",2,"Q♠","Q",[[9,40,52,null]]],["played",3,"Q♦","Q",[[13,14,26,null]]]],"winning_team":null}',87,1.7987261781147489548e+09,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(3,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "solo": true}','live','normal',0,0,'',419430400000000000,1588197445056069632,NULL,1.79872617818824911115e+09,3,3,1588197445056069633,'{"rounds":[{"maker":null,"code":"4146","guesses":["5155","5462"],"over":false}],"resigned":null}',3,1798726178.28519,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(4,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false}','live','normal',0,0,'',419430400000000000,1588197445056069634,NULL,1.79872617819131302833e+09,6,6,1588197445056069635,'{"rounds":[{"maker":0,"code":"2624","guesses":["2631","5331"],"over":false}],"resigned":null}',4,1.79872617841433691979e+09,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(5,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false}','live','normal',0,0,'',419430400000000000,1588197445056069637,NULL,1.79872617819608592989e+09,3,3,1588197445056069638,'{"rounds":[{"maker":1,"code":null,"guesses":[],"over":false}],"resigned":null}',1,1.79872617823107409473e+09,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(6,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false}','live','normal',0,0,'',419430400000000000,1588197445056069640,NULL,1.79872617821171593664e+09,5,5,1588197445056069641,'{"rounds":[{"maker":1,"code":"6145","guesses":["2335","4155"],"over":false}],"resigned":null}',4,1.7987261784424090385e+09,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(7,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false}','live','normal',0,0,'',419430400000000000,1588197445056069642,NULL,1.79872617822501897812e+09,5,5,1588197445056069643,'{"rounds":[{"maker":0,"code":"6446","guesses":["2512"],"over":false}],"resigned":null}',3,1.79872617844300794606e+09,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(8,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "solo": true}','live','normal',0,0,'',419430400000000000,1588197445060263936,NULL,1.79872617826614809031e+09,2,2,1588197445060263937,'{"rounds":[{"maker":null,"code":"5611","guesses":["6656"],"over":false}],"resigned":null}',2,1.79872617833942389491e+09,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(9,'codebreaker','{"repeats": true, "empty": false, "colours": 6, "rows": 10, "rounds": 2, "unbroken_to_maker": false}','live','normal',0,0,'',419430400000000000,1588197492871135235,NULL,1.79872618958572411543e+09,1,1,1588197492871135232,NULL,0,1.79872618958572411543e+09,0,NULL,NULL,NULL,NULL);
INSERT INTO "matches" VALUES(10,'tokken','{"seats": 4, "teams_of_three": false, "short": true}','live','normal',0,0,'',419430400000000000,1588197492892106752,NULL,1.79872618958903098106e+09,1,1,1588197492871135234,NULL,0,1.79872618958903098106e+09,0,NULL,NULL,NULL,NULL);
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1588197436378054659,419430400000000000,'Player3');
INSERT INTO "members" VALUES(1588197436378054660,419430400000000000,'Player4');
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
INSERT INTO "messages" VALUES(1,'panel',1588197436378054659,1588197436403220481,1588197436466135040,1.79872617613667202e+09,'result:41cf646cc290114d',0);
INSERT INTO "messages" VALUES(1,'panel',1588197436378054660,1588197436403220482,1588197439263735808,1.79872617680368304246e+09,'result:41cf646cc290114d',0);
INSERT INTO "messages" VALUES(1,'result',0,1588197436378054658,1588197440358449153,1.79872617706437206265e+09,'',0);
INSERT INTO "messages" VALUES(1,'table',0,1588197436378054658,1588197436403220480,1.79872617612165093415e+09,'31787d21a4e5563d',0);
INSERT INTO "messages" VALUES(2,'panel',1588197436378054656,1588197436415803393,1588197438387126274,1.79872617659435391421e+09,'36b2d4a4bfac166d:003c00db5986c6d2',1);
INSERT INTO "messages" VALUES(2,'panel',1588197436378054657,1588197436415803394,1588197438508761090,1.79872617662300705908e+09,'dffcfc900b68d498:d5719598f2d5f90f',1);
INSERT INTO "messages" VALUES(2,'table',0,1588197436373860352,1588197436415803392,1.79872617612392306325e+09,'40ca9371dbfa0566',0);
INSERT INTO "messages" VALUES(3,'table',0,1588197445056069632,1588197445118984193,1.79872617819973707204e+09,'481fd1606d581e35',0);
INSERT INTO "messages" VALUES(4,'panel',1588197445056069635,1588197445102206976,1588197445349670912,1.7987261782551240921e+09,'58fde13ec7ebb2e6:cb0fa25e5b9b6624',0);
INSERT INTO "messages" VALUES(4,'table',0,1588197445056069634,1588197445098012672,1.79872617819577193263e+09,'99099a0cfeefa117',0);
INSERT INTO "messages" VALUES(5,'panel',1588197445056069639,1588197445169315843,1588197445395808256,1.79872617826451897627e+09,'0eb816bd4487c0c8:db2526debba62bdd',0);
INSERT INTO "messages" VALUES(5,'table',0,1588197445056069637,1588197445169315840,1.79872617821136808391e+09,'0920a3b2997facc1',0);
INSERT INTO "messages" VALUES(6,'table',0,1588197445056069640,1588197445236424704,1.79872617822942399974e+09,'5ecd2ec60b6a13f6',0);
INSERT INTO "messages" VALUES(7,'panel',1588197445056069643,0,0,0.0,'328aeaafef964dce',0);
INSERT INTO "messages" VALUES(7,'table',0,1588197445056069642,1588197445379031040,1798726178.26366,'1b71a5928e78df9c',0);
INSERT INTO "messages" VALUES(8,'table',0,1588197445060263936,1588197445550997505,1.79872617830465388296e+09,'b5af13b14e3f723f',0);
INSERT INTO "messages" VALUES(9,'table',0,1588197492871135235,1588197492887912448,1.79872618958820295331e+09,'e6422f6e6d1e8421',0);
INSERT INTO "messages" VALUES(10,'table',0,1588197492892106752,1588197492900495360,1.79872618959120392796e+09,'a315eab5e387ae11',0);
CREATE TABLE moves (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    seat     INTEGER,                          -- NULL for chance
    action   TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,NULL,'maker 0');
INSERT INTO "moves" VALUES(1,1,0,'hide 1642');
INSERT INTO "moves" VALUES(1,2,1,'guess 1624');
INSERT INTO "moves" VALUES(1,3,1,'guess 2614');
INSERT INTO "moves" VALUES(1,4,1,'guess 4621');
INSERT INTO "moves" VALUES(1,5,1,'guess 6124');
INSERT INTO "moves" VALUES(1,6,1,'guess 1642');
INSERT INTO "moves" VALUES(1,7,1,'hide 1642');
INSERT INTO "moves" VALUES(1,8,0,'guess 1132');
INSERT INTO "moves" VALUES(1,9,0,'guess 6122');
INSERT INTO "moves" VALUES(1,10,0,'guess 1242');
INSERT INTO "moves" VALUES(1,11,0,'guess 1642');
INSERT INTO "moves" VALUES(2,0,NULL,'deal 3 5♦ 7♥ 7♦ 10♦ J♥/2♦ 5♥ 6♦ 8♣ joker/A♠ 3♣ 6♥ J♦ J♣/3♥ 4♣ 7♥ 10♠ Q♥');
INSERT INTO "moves" VALUES(2,1,2,'give 3♣');
INSERT INTO "moves" VALUES(2,2,3,'give 3♥');
INSERT INTO "moves" VALUES(2,3,0,'give 7♦');
INSERT INTO "moves" VALUES(2,4,1,'give 8♣');
INSERT INTO "moves" VALUES(2,5,1,'play joker A 4>16');
INSERT INTO "moves" VALUES(2,6,2,'play A♠ A 8>32');
INSERT INTO "moves" VALUES(2,7,1,'play 3♥ 3 4>19');
INSERT INTO "moves" VALUES(2,8,2,'play J♣ J 4>32 8>19');
INSERT INTO "moves" VALUES(2,9,1,'play 5♥ 5 4>37');
INSERT INTO "moves" VALUES(2,10,2,'play 6♥ 6 8>25');
INSERT INTO "moves" VALUES(2,11,1,'play 6♦ 6 4>43');
INSERT INTO "moves" VALUES(2,12,2,'play J♦ J 4>25 8>43');
INSERT INTO "moves" VALUES(2,13,1,'play 2♦ 2 4>27');
INSERT INTO "moves" VALUES(2,14,2,'play 7♦ 7 8>50');
INSERT INTO "moves" VALUES(2,15,NULL,'deal 3 A♣ 8♥ Q♣ joker/A♥ 7♦ J♣ Q♣/A♠ 2♣ 9♠ 10♥/A♣ 6♥ 10♦ K♦');
INSERT INTO "moves" VALUES(2,16,2,'give A♠');
INSERT INTO "moves" VALUES(2,17,3,'give A♣');
INSERT INTO "moves" VALUES(2,18,1,'give Q♣');
INSERT INTO "moves" VALUES(2,19,0,'give Q♣');
INSERT INTO "moves" VALUES(2,20,0,'play A♣ A 0>0');
INSERT INTO "moves" VALUES(2,21,1,'play J♣ J 0>27 4>0');
INSERT INTO "moves" VALUES(2,22,2,'play Q♣ Q 8>62');
INSERT INTO "moves" VALUES(2,23,3,'play K♦ K 12>48');
INSERT INTO "moves" VALUES(2,24,0,'play A♠ A 1>0');
INSERT INTO "moves" VALUES(2,25,1,'play A♣ A 4>16');
INSERT INTO "moves" VALUES(2,26,2,'play 10♥ 10 8>8');
INSERT INTO "moves" VALUES(2,27,3,'play 10♦ 10 12>58');
INSERT INTO "moves" VALUES(2,28,0,'play joker J 4>58 12>16');
INSERT INTO "moves" VALUES(2,29,1,'play A♥ A 4>59');
INSERT INTO "moves" VALUES(2,30,2,'play 9♠ 9 8>17');
INSERT INTO "moves" VALUES(2,31,3,'play 6♥ 6 12>22');
INSERT INTO "moves" VALUES(2,32,0,'play 8♥ 8 1>8');
INSERT INTO "moves" VALUES(2,33,1,'play 7♦ 7 4>2');
INSERT INTO "moves" VALUES(2,34,2,'play 2♣ 2 8>19');
INSERT INTO "moves" VALUES(2,35,3,'play Q♣ Q 12>34');
INSERT INTO "moves" VALUES(2,36,NULL,'deal 3 3♥ 6♣ Q♥ K♥/3♦ 6♠ 9♦ joker/4♠ 4♣ 5♣ 6♣/4♦ 5♠ 6♠ 10♥');
INSERT INTO "moves" VALUES(2,37,2,'give 5♣');
INSERT INTO "moves" VALUES(2,38,3,'give 5♠');
INSERT INTO "moves" VALUES(2,39,0,'give 3♥');
INSERT INTO "moves" VALUES(2,40,1,'give 9♦');
INSERT INTO "moves" VALUES(2,41,0,'play K♥ K 1>21');
INSERT INTO "moves" VALUES(2,42,1,'play joker 9 4>11');
INSERT INTO "moves" VALUES(2,43,2,'play 6♣ 6 8>25');
INSERT INTO "moves" VALUES(2,44,3,'play 10♥ 10 12>44');
INSERT INTO "moves" VALUES(2,45,0,'play 5♣ 5 0>32');
INSERT INTO "moves" VALUES(2,46,1,'play 3♦ 3 4>69');
INSERT INTO "moves" VALUES(2,47,2,'play 3♥ 3 8>28');
INSERT INTO "moves" VALUES(2,48,3,'play 4♦ 4 12>40');
INSERT INTO "moves" VALUES(2,49,0,'play 6♣ 6 0>38');
INSERT INTO "moves" VALUES(2,50,2,'play 4♣ 4 8>24');
INSERT INTO "moves" VALUES(2,51,3,'play 6♠ 6 12>77');
INSERT INTO "moves" VALUES(2,52,0,'play Q♥ Q 1>33');
INSERT INTO "moves" VALUES(2,53,2,'play 4♠ 4 8>20');
INSERT INTO "moves" VALUES(2,54,NULL,'deal 0 3♥ 4♠ 8♥ J♠ Q♥/A♠ A♦ 10♠ 10♦ Q♠/A♦ 10♥ 10♦ J♣ K♠/3♦ 5♣ 10♣ Q♥ joker');
INSERT INTO "moves" VALUES(2,55,2,'give 10♥');
INSERT INTO "moves" VALUES(2,56,3,'give 3♦');
INSERT INTO "moves" VALUES(2,57,0,'give 8♥');
INSERT INTO "moves" VALUES(2,58,1,'give A♠');
INSERT INTO "moves" VALUES(2,59,1,'play A♦ A 5>16');
INSERT INTO "moves" VALUES(2,60,2,'play 10♦ 10 8>73');
INSERT INTO "moves" VALUES(2,61,3,'play A♠ A 13>48');
INSERT INTO "moves" VALUES(2,62,0,'play 3♥ 3 1>36');
INSERT INTO "moves" VALUES(2,63,1,'play 10♠ 10 5>26');
INSERT INTO "moves" VALUES(2,64,2,'play K♠ K 9>32');
INSERT INTO "moves" VALUES(2,65,3,'play joker J 5>48 13>26');
INSERT INTO "moves" VALUES(2,66,0,'play 4♠ 4 1>32');
INSERT INTO "moves" VALUES(2,67,1,'play 3♦ 3 5>51');
INSERT INTO "moves" VALUES(2,68,2,'play J♣ J 5>26 13>51');
INSERT INTO "moves" VALUES(2,69,3,'play Q♥ Q 13>63');
INSERT INTO "moves" VALUES(2,70,0,'play Q♥ Q 1>44');
INSERT INTO "moves" VALUES(2,71,1,'play Q♠ Q 5>38');
INSERT INTO "moves" VALUES(2,72,2,'play A♦ A 9>32');
INSERT INTO "moves" VALUES(2,73,3,'play 10♣ 10 13>9');
INSERT INTO "moves" VALUES(2,74,0,'play J♠ J 1>38 5>44');
INSERT INTO "moves" VALUES(2,75,1,'play 10♦ 10 5>54');
INSERT INTO "moves" VALUES(2,76,2,'play 8♥ 8 9>40');
INSERT INTO "moves" VALUES(2,77,3,'play 5♣ 5 13>14');
INSERT INTO "moves" VALUES(2,78,0,'play 10♥ 10 1>48');
INSERT INTO "moves" VALUES(2,79,NULL,'deal 0 2♠ 3♠ 7♥ 9♥/8♠ J♣ K♥ K♦/6♠ 10♣ Q♠ K♣/4♣ 8♦ 8♣ Q♦');
INSERT INTO "moves" VALUES(2,80,2,'give K♣');
INSERT INTO "moves" VALUES(2,81,3,'give 8♦');
INSERT INTO "moves" VALUES(2,82,0,'give 3♠');
INSERT INTO "moves" VALUES(2,83,1,'give K♦');
INSERT INTO "moves" VALUES(2,84,1,'play 8♦ 8 5>62');
INSERT INTO "moves" VALUES(2,85,2,'play Q♠ Q 9>52');
INSERT INTO "moves" VALUES(2,86,3,'play Q♦ Q 13>26');
INSERT INTO "moves" VALUES(3,0,NULL,'hide 4146');
INSERT INTO "moves" VALUES(3,1,0,'guess 5155');
INSERT INTO "moves" VALUES(3,2,0,'guess 5462');
INSERT INTO "moves" VALUES(4,0,NULL,'maker 0');
INSERT INTO "moves" VALUES(4,1,0,'hide 2624');
INSERT INTO "moves" VALUES(4,2,1,'guess 2631');
INSERT INTO "moves" VALUES(4,3,1,'guess 5331');
INSERT INTO "moves" VALUES(5,0,NULL,'maker 1');
INSERT INTO "moves" VALUES(6,0,NULL,'maker 1');
INSERT INTO "moves" VALUES(6,1,1,'hide 6145');
INSERT INTO "moves" VALUES(6,2,0,'guess 2335');
INSERT INTO "moves" VALUES(6,3,0,'guess 4155');
INSERT INTO "moves" VALUES(7,0,NULL,'maker 0');
INSERT INTO "moves" VALUES(7,1,0,'hide 6446');
INSERT INTO "moves" VALUES(7,2,1,'guess 2512');
INSERT INTO "moves" VALUES(8,0,NULL,'hide 5611');
INSERT INTO "moves" VALUES(8,1,0,'guess 6656');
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
INSERT INTO "pairs" VALUES(1588197436378054659,419430400000000000,'codebreaker',0,1588197436378054660,1,1,0,0);
INSERT INTO "pairs" VALUES(1588197436378054660,419430400000000000,'codebreaker',0,1588197436378054659,1,0,0,1);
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
INSERT INTO "players" VALUES(1,1588197436378054659,'Player3',0,'playing',0,5,0,1.7987261769601929187e+09,0);
INSERT INTO "players" VALUES(1,1588197436378054660,'Player4',1,'playing',0,6,0,1.79872617682480597498e+09,0);
INSERT INTO "players" VALUES(2,1588197436378054656,'Player1',0,'playing',0,18,0,1.79872617806056904789e+09,0);
INSERT INTO "players" VALUES(2,1588197436378054657,'Player2',1,'playing',0,22,0,1.7987261781147489548e+09,0);
INSERT INTO "players" VALUES(3,1588197445056069633,'Player5',0,'playing',0,2,0,1798726178.28519,0);
INSERT INTO "players" VALUES(4,1588197445056069635,'Player6',0,'playing',0,1,0,1.7987261783006908894e+09,0);
INSERT INTO "players" VALUES(4,1588197445056069636,'Player7',1,'playing',0,2,0,1.79872617841433691979e+09,0);
INSERT INTO "players" VALUES(5,1588197445056069638,'Player8',0,'playing',0,0,0,0.0,0);
INSERT INTO "players" VALUES(5,1588197445056069639,'Player9',1,'playing',0,0,0,0.0,0);
INSERT INTO "players" VALUES(6,1588197445056069641,'Player10',0,'playing',0,2,0,1.7987261784424090385e+09,0);
INSERT INTO "players" VALUES(7,1588197445056069643,'Player11',0,'playing',0,1,0,1.79872617839193296436e+09,0);
INSERT INTO "players" VALUES(7,1588197445056069644,'Player12',1,'playing',0,1,0,1.79872617844300794606e+09,0);
INSERT INTO "players" VALUES(8,1588197445060263937,'Player13',0,'playing',0,1,0,1.79872617833942389491e+09,0);
INSERT INTO "players" VALUES(9,1588197492871135232,'Ada',0,'playing',0,0,0,0.0,0);
INSERT INTO "players" VALUES(10,1588197492871135233,'Bob',2,'invited',0,0,0,0.0,0);
INSERT INTO "players" VALUES(10,1588197492871135234,'Cas',0,'playing',0,0,0,0.0,0);
CREATE TABLE puzzles (
    guild_id INTEGER NOT NULL,
    day      TEXT NOT NULL,                    -- 2026-12-25
    secret   TEXT NOT NULL,                    -- read by the game
    ends_at  REAL NOT NULL,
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
INSERT INTO "rating_changes" VALUES(1,1,1588197436378054659,419430400000000000,'codebreaker',1000,1041,1.7987261769601929187e+09);
INSERT INTO "rating_changes" VALUES(2,1,1588197436378054660,419430400000000000,'codebreaker',1000,959,1.7987261769601929187e+09);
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
INSERT INTO "scores" VALUES(1,1588197436378054659,419430400000000000,'codebreaker','',0,'won','{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1.7987261769601929187e+09);
INSERT INTO "scores" VALUES(1,1588197436378054660,419430400000000000,'codebreaker','',1,'lost','{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1.7987261769601929187e+09);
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
INSERT INTO "seats" VALUES(1,0,5,NULL,1.7987261769601929187e+09,0,0,0);
INSERT INTO "seats" VALUES(1,1,6,NULL,1.79872617682480597498e+09,0,0,0);
INSERT INTO "seats" VALUES(2,0,18,216,1.79872617814778709404e+09,0,1,0);
INSERT INTO "seats" VALUES(2,1,22,NULL,1.7987261781147489548e+09,0,1,0);
INSERT INTO "seats" VALUES(2,2,24,NULL,1.79872617813076496121e+09,0,0,0);
INSERT INTO "seats" VALUES(2,3,18,NULL,1.79872617814778709404e+09,0,0,0);
INSERT INTO "seats" VALUES(3,0,2,103,1798726178.28519,0,0,0);
INSERT INTO "seats" VALUES(4,0,1,NULL,1.7987261783006908894e+09,0,0,0);
INSERT INTO "seats" VALUES(4,1,2,207,1.79872617841433691979e+09,0,0,0);
INSERT INTO "seats" VALUES(5,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(5,1,0,201,1.79872617823107409473e+09,0,0,0);
INSERT INTO "seats" VALUES(6,0,2,206,1.7987261784424090385e+09,0,0,0);
INSERT INTO "seats" VALUES(6,1,1,NULL,1.79872617832528400427e+09,0,0,0);
INSERT INTO "seats" VALUES(7,0,1,NULL,1.79872617839193296436e+09,0,0,0);
INSERT INTO "seats" VALUES(7,1,1,205,1.79872617844300794606e+09,0,0,0);
INSERT INTO "seats" VALUES(8,0,1,102,1.79872617833942389491e+09,0,0,0);
INSERT INTO "seats" VALUES(9,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(9,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(10,0,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(10,1,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(10,2,0,NULL,0.0,0,0,0);
INSERT INTO "seats" VALUES(10,3,0,NULL,0.0,0,0,0);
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
    sigma       REAL,
    PRIMARY KEY (user_id, guild_id, game, kind, label)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1588197436378054659,419430400000000000,'codebreaker','month','2026-12',1.0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',0,NULL,NULL);
INSERT INTO "standings" VALUES(1588197436378054659,419430400000000000,'codebreaker','overall','',1041.0,1,1,0,0,1,1,'{"points": 4, "codes": 1, "rows": 4, "broken_in_4": 1}',1,1.04077298759029076788e+03,1.47043309815658489016e+02);
INSERT INTO "standings" VALUES(1588197436378054660,419430400000000000,'codebreaker','month','2026-12',0.0,1,0,0,1,0,0,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',0,NULL,NULL);
INSERT INTO "standings" VALUES(1588197436378054660,419430400000000000,'codebreaker','overall','',959.0,1,0,0,1,0,0,'{"points": 5, "codes": 1, "rows": 5, "broken_in_5": 1}',1,9.59227012409709232053e+02,1.47043309815658489016e+02);
CREATE TABLE uncounted (
    match_id  INTEGER PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    scored_at REAL NOT NULL
);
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
INSERT INTO "users" VALUES(1588197436378054656,NULL,'en',1,0,1588197436415803393,0,0);
INSERT INTO "users" VALUES(1588197436378054657,NULL,'en',1,0,1588197436415803394,0,0);
INSERT INTO "users" VALUES(1588197436378054659,NULL,'en',1,0,1588197436403220481,0,0);
INSERT INTO "users" VALUES(1588197436378054660,NULL,'en',1,0,1588197436403220482,0,0);
INSERT INTO "users" VALUES(1588197445056069635,NULL,'en',1,0,1588197445102206976,0,0);
INSERT INTO "users" VALUES(1588197445056069639,NULL,'en',1,0,1588197445169315843,0,0);
INSERT INTO "users" VALUES(1588197445056069643,NULL,'en',1,0,1588197445391613952,1,1);
CREATE INDEX open_matches ON matches (guild_id) WHERE ending IS NULL;
CREATE INDEX stale_matches ON matches (id) WHERE shown_version < version;
CREATE INDEX players_by_user ON players (user_id, match_id);
CREATE INDEX deadlines_by_due ON deadlines (due);
CREATE INDEX ranking ON standings (guild_id, game, kind, label, merit DESC, matches DESC);
CREATE INDEX members_by_guild ON members (guild_id);
CREATE INDEX best_partners ON pairs (guild_id, user_id, game, wins DESC, matches) WHERE partners;
CREATE INDEX rating_history ON rating_changes (user_id, guild_id, game);
CREATE INDEX uncounted_by_time ON uncounted (scored_at);
CREATE INDEX matches_by_channel ON matches (guild_id, channel_id);
CREATE INDEX matches_by_event ON matches (host_id, guild_id, event) WHERE event != '';
CREATE INDEX matches_by_ender ON matches (ended_by_id) WHERE ended_by_id IS NOT NULL;
CREATE INDEX removed_guilds ON guilds (removed_at) WHERE removed_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('matches',10);
COMMIT;
