PRAGMA application_id = 1399813699;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    guild           INTEGER,          -- NULL in a DM
    channel         INTEGER NOT NULL,
    language        TEXT NOT NULL,
    clock           TEXT NOT NULL,
    rated           INTEGER NOT NULL,
    start_fen       TEXT,             -- NULL for the standard start
    imported_acts   INTEGER NOT NULL,
    started_at      INTEGER NOT NULL,
    revision        INTEGER NOT NULL,
    -- What replaying the events would give, so that a move need not.
    fen             TEXT NOT NULL,
    previous_fen    TEXT,
    last_move       TEXT,
    earlier_keys    BLOB NOT NULL,    -- eight little-endian bytes a position
    turns           INTEGER NOT NULL,
    swap            TEXT NOT NULL,
    turn_started_at INTEGER NOT NULL,
    reminders       INTEGER NOT NULL, -- sent during this turn
    reachable       INTEGER NOT NULL, -- whether the bot can post in the channel on its own
    ending          TEXT,             -- NULL while the game is live
    winner          INTEGER,
    ended_at        INTEGER
) STRICT;
INSERT INTO games VALUES(1,500,100,'en','1/259200',1,NULL,0,1798198520428,24,'aqabvrvnbrbnbbbqnkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbp1ypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp9bp2rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp5wk6vpvb/onop8np4nn/orop10wp2nr/rqrp12cpcq/rbrp7wnwp3cpcb/srsnppppwpwpwp1wpwpwb1gpgpanar/sqsbprpnwrwnwbwq1wr2gngrabaq 1 w n celn 20','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbp1ypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp9bp2rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp5wk6vpvb/onop8np4nn/orop10wp2nr/rqrp12cpcq/rbrp7wnwp3cpcb/srsnppppwpwpwp1wpwpwb1gpgpanar/sqsbprpnwrwnwbwq1wr2gngrabaq 2 w b celn 19','defect:navy',X'69a6f4a989eb6907',20,'taken',1798198522103,0,1,'resignation',1,1798198522139);
INSERT INTO games VALUES(2,500,101,'ja','604800+30',1,NULL,0,1798198522162,3,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp4wn7cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwr1wbwqwkwbwnwrgngrabaq 2 w b CELNceln 3','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','f1g3',X'5e596e6b83c74c82',3,'gone',1798198524120,0,1,NULL,NULL,NULL);
INSERT INTO games VALUES(3,NULL,102,'en','-',0,'8bk7/16/16/16/16/16/16/16/16/5rp10/7wk8/11wp4/16/16/16/16 1 w b - 40',0,1798198522209,2,'9bk6/16/16/16/16/16/16/16/16/5rp10/16/7vk3wp4/16/16/16/16 1 v b - 42','8bk7/16/16/16/16/16/16/16/16/5rp10/16/7vk3wp4/16/16/16/16 2 v b - 41','i16j16',X'441c3bb818f8490a9a391b1748e564eb',2,'gone',1798198522777,0,1,NULL,NULL,NULL);
INSERT INTO games VALUES(4,500,103,'en','-',1,NULL,0,1798198522824,1,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 0',NULL,NULL,X'',0,'ahead',1798198522824,0,1,'aborted',NULL,1798198522840);
INSERT INTO games VALUES(5,NULL,104,'en','-',0,NULL,2,1798198522896,2,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 1','e15e13',X'',2,'gone',1798198522896,0,0,NULL,NULL,NULL);
CREATE TABLE seats (
    game             INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side             INTEGER NOT NULL,
    user             INTEGER,
    name             TEXT NOT NULL,
    computer_level   INTEGER,
    time_left        INTEGER NOT NULL,
    draw_offer       INTEGER,         -- the revision at which it was made
    takeback_request INTEGER,         -- likewise
    rating_before    REAL,
    rating_after     REAL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,1,2,'ボブ',NULL,259200000,NULL,NULL,1500.0,1662.3108939062976787);
INSERT INTO seats VALUES(1,2,1,'Alice "A]" \',NULL,259200000,NULL,NULL,1500.0,1337.6891060937023212);
INSERT INTO seats VALUES(2,1,1,'Alice "A]" \',NULL,604858058,2,NULL,NULL,NULL);
INSERT INTO seats VALUES(2,2,2,'ボブ',NULL,604829984,NULL,3,NULL,NULL);
INSERT INTO seats VALUES(3,1,1,'user1',NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO seats VALUES(3,2,NULL,'',3,0,NULL,NULL,NULL,NULL);
INSERT INTO seats VALUES(4,1,NULL,'',NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO seats VALUES(4,2,2,'ボブ',NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO seats VALUES(5,1,1,'user1',NULL,0,NULL,NULL,NULL,NULL);
INSERT INTO seats VALUES(5,2,2,'user2',NULL,0,NULL,NULL,NULL,NULL);
CREATE TABLE events (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    event    TEXT NOT NULL,
    at       INTEGER NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO events VALUES(1,1,'h2h4',1798198521505);
INSERT INTO events VALUES(1,2,'swap',1798198521585);
INSERT INTO events VALUES(1,3,'l15l13',1798198521597);
INSERT INTO events VALUES(1,4,'f2f4',1798198521622);
INSERT INTO events VALUES(1,5,'takeback:1',1798198521651);
INSERT INTO events VALUES(1,6,'h4h5',1798198521663);
INSERT INTO events VALUES(1,7,'l13l12',1798198521682);
INSERT INTO events VALUES(1,8,'h5h6',1798198521728);
INSERT INTO events VALUES(1,9,'e15e13',1798198521773);
INSERT INTO events VALUES(1,10,'k1j3',1798198521796);
INSERT INTO events VALUES(1,11,'o5n5',1798198521821);
INSERT INTO events VALUES(1,12,'k2k3',1798198521846);
INSERT INTO events VALUES(1,13,'n5m5',1798198521868);
INSERT INTO events VALUES(1,14,'j1k2',1798198521890);
INSERT INTO events VALUES(1,15,'o6n6',1798198521911);
INSERT INTO events VALUES(1,16,'castle:k1',1798198521934);
INSERT INTO events VALUES(1,17,'n6m6',1798198521964);
INSERT INTO events VALUES(1,18,'l2l4',1798198521987);
INSERT INTO events VALUES(1,19,'m6l6',1798198522004);
INSERT INTO events VALUES(1,20,'l4m5',1798198522027);
INSERT INTO events VALUES(1,21,'l6k6',1798198522045);
INSERT INTO events VALUES(1,22,'h6h7k',1798198522085);
INSERT INTO events VALUES(1,23,'defect:navy',1798198522103);
INSERT INTO events VALUES(1,24,'end',1798198522139);
INSERT INTO events VALUES(2,1,'e2e4',1798198522175);
INSERT INTO events VALUES(2,2,'e15e13',1798198522191);
INSERT INTO events VALUES(2,3,'f1g3',1798198524120);
INSERT INTO events VALUES(3,1,'defect:violet:h5',1798198522749);
INSERT INTO events VALUES(3,2,'i16j16',1798198522777);
INSERT INTO events VALUES(4,1,'end',1798198522840);
INSERT INTO events VALUES(5,1,'e2e4',1798198522896);
INSERT INTO events VALUES(5,2,'e15e13',1798198522896);
CREATE TABLE challenges (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    guild           INTEGER,
    channel         INTEGER NOT NULL,
    challenger      INTEGER NOT NULL,
    challenger_name TEXT NOT NULL,
    opponent        INTEGER,          -- NULL for anyone
    first           TEXT NOT NULL,
    language        TEXT NOT NULL,
    clock           TEXT NOT NULL,
    rated           INTEGER NOT NULL,
    in_thread       INTEGER NOT NULL,
    start_fen       TEXT,
    acts            TEXT NOT NULL,    -- those of an imported game, separated by spaces
    expires_at      INTEGER NOT NULL
) STRICT;
INSERT INTO challenges VALUES(5,500,105,1,'Alice "A]" \',2,'random','en','1800+20',1,1,NULL,'',1798284922909);
CREATE TABLE imports (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user       INTEGER NOT NULL,
    start_fen  TEXT,
    acts       TEXT NOT NULL,
    result     TEXT,                  -- 1-0, 0-1 or 1/2-1/2
    expires_at INTEGER NOT NULL
) STRICT;
INSERT INTO imports VALUES(1,1,NULL,'e2e4 e15e13','1-0',1798803322870);
CREATE TABLE deadlines (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at INTEGER NOT NULL
) STRICT;
INSERT INTO deadlines VALUES(2,1798682388107);
INSERT INTO deadlines VALUES(3,1798457722777);
CREATE TABLE announcements (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    topic    TEXT NOT NULL,
    side     INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL
) STRICT;
INSERT INTO announcements VALUES(37,2,3,'move',1,0,1798198614120);
CREATE TABLE interactions (
    id         INTEGER PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT;
INSERT INTO interactions VALUES(1099511627777,1798202120422);
INSERT INTO interactions VALUES(1099511627779,1798202120428);
INSERT INTO interactions VALUES(1099511627782,1798202121505);
INSERT INTO interactions VALUES(1099511627784,1798202121585);
INSERT INTO interactions VALUES(1099511627786,1798202121597);
INSERT INTO interactions VALUES(1099511627788,1798202121622);
INSERT INTO interactions VALUES(1099511627790,1798202121646);
INSERT INTO interactions VALUES(1099511627792,1798202121651);
INSERT INTO interactions VALUES(1099511627794,1798202121663);
INSERT INTO interactions VALUES(1099511627797,1798202121682);
INSERT INTO interactions VALUES(1099511627799,1798202121728);
INSERT INTO interactions VALUES(1099511627801,1798202121773);
INSERT INTO interactions VALUES(1099511627803,1798202121796);
INSERT INTO interactions VALUES(1099511627805,1798202121821);
INSERT INTO interactions VALUES(1099511627807,1798202121846);
INSERT INTO interactions VALUES(1099511627809,1798202121868);
INSERT INTO interactions VALUES(1099511627811,1798202121890);
INSERT INTO interactions VALUES(1099511627813,1798202121911);
INSERT INTO interactions VALUES(1099511627815,1798202121934);
INSERT INTO interactions VALUES(1099511627817,1798202121964);
INSERT INTO interactions VALUES(1099511627819,1798202121987);
INSERT INTO interactions VALUES(1099511627821,1798202122004);
INSERT INTO interactions VALUES(1099511627823,1798202122027);
INSERT INTO interactions VALUES(1099511627825,1798202122045);
INSERT INTO interactions VALUES(1099511627827,1798202122085);
INSERT INTO interactions VALUES(1099511627829,1798202122103);
INSERT INTO interactions VALUES(1099511627833,1798202122139);
INSERT INTO interactions VALUES(1099511627838,1798202122157);
INSERT INTO interactions VALUES(1099511627840,1798202122162);
INSERT INTO interactions VALUES(1099511627843,1798202122175);
INSERT INTO interactions VALUES(1099511627845,1798202122191);
INSERT INTO interactions VALUES(1099511627847,1798202122209);
INSERT INTO interactions VALUES(1099511627849,1798202122749);
INSERT INTO interactions VALUES(1099511627854,1798202122819);
INSERT INTO interactions VALUES(1099511627856,1798202122824);
INSERT INTO interactions VALUES(1099511627861,1798202122840);
INSERT INTO interactions VALUES(1099511627865,1798202122870);
INSERT INTO interactions VALUES(1099511627868,1798202122884);
INSERT INTO interactions VALUES(1099511627870,1798202122896);
INSERT INTO interactions VALUES(1099511627873,1798202122909);
INSERT INTO interactions VALUES(1099511627875,1798202122914);
INSERT INTO interactions VALUES(1099511627877,1798202124063);
INSERT INTO interactions VALUES(1099511627879,1798202124120);
INSERT INTO interactions VALUES(1099511627880,1798202124449);
CREATE TABLE settings (
    user        INTEGER PRIMARY KEY,
    orientation TEXT NOT NULL,
    theme       TEXT NOT NULL,
    color_blind INTEGER NOT NULL,
    pings       INTEGER NOT NULL
) STRICT;
INSERT INTO settings VALUES(2,'fixed','dark',1,0);
CREATE TABLE ratings (
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings VALUES(1,500,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1);
INSERT INTO ratings VALUES(2,500,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1);
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
INSERT INTO heartbeat VALUES(1,1798198520394);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('challenges',5);
INSERT INTO sqlite_sequence VALUES('games',5);
INSERT INTO sqlite_sequence VALUES('announcements',38);
INSERT INTO sqlite_sequence VALUES('imports',1);
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel) WHERE ending IS NULL;
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX seats_by_user ON seats (user, game);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX deadlines_by_time ON deadlines (due_at);
CREATE INDEX announcements_by_game ON announcements (game);
CREATE INDEX leaderboards ON ratings (guild, rating DESC);
COMMIT;
