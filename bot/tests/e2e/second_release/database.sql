PRAGMA journal_mode = WAL;
PRAGMA application_id = 1399813699;
PRAGMA user_version = 2;
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE announcements (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    topic    TEXT NOT NULL,
    side     INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL
, interaction INTEGER, token TEXT, token_expires_at INTEGER, by_follow_up INTEGER, from_browser INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE bulletins (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild    INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    subject  INTEGER NOT NULL,
    detail   INTEGER NOT NULL,
    version  INTEGER NOT NULL,         -- rises each time that it is owed anew
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL,
    UNIQUE (kind, subject, detail)
) STRICT;
INSERT INTO "bulletins" VALUES(46,500,'next-daily',500,0,0,0,1798394400000);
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
, computer_level INTEGER, rematch_of INTEGER) STRICT;
INSERT INTO "challenges" VALUES(5,500,103,1,'P1',NULL,'random','en','-',1,0,'royale cqcrvbvqbrbnbbbkbqbbbnbrynyroboq/cbnnnpvpbpbpbpbpbpbpbpbpyprprnor/grnp12rppb/gngp12pppq/arap12spsr/anap12spsn/abap12spsb/akap12spsq/aqap12spsk/abap12spsb/anap12spsn/arap12spsr/yqyp12vpvn/ybop12cpvr/rronopppwpwpwpwpwpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwqwkwbwnwrgqgbnrnq 1 w a s b c1,e1,l1,o1,a2,a5,a12,a14,p3,p5,p12,p15,b16,e16,l16,n16 0','',1798400187272,4,NULL);
CREATE TABLE clubs (
    guild           INTEGER PRIMARY KEY,
    clock           TEXT,
    language        TEXT,
    rated           INTEGER,
    in_thread       INTEGER,
    results_channel INTEGER,
    puzzle_channel  INTEGER,
    puzzle_hour     INTEGER            -- in UTC
) STRICT;
INSERT INTO "clubs" VALUES(500,'1/259200','en',0,1,700,701,18);
CREATE TABLE conditional_lines (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side  INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, side, moves)
) STRICT, WITHOUT ROWID;
INSERT INTO "conditional_lines" VALUES(9,1,'k15k13 k4k5');
CREATE TABLE daily_puzzles (
    guild    INTEGER NOT NULL,
    day      INTEGER NOT NULL,         -- since 1970, in UTC
    puzzle   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    language TEXT NOT NULL,
    message  INTEGER,
    PRIMARY KEY (guild, day)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_puzzles" VALUES(500,20813,2760873306,701,'en',1000000007972);
CREATE TABLE daily_solvers (
    guild  INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    name   TEXT NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (guild, day, user)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_solvers" VALUES(500,20813,2,'P2',1);
CREATE TABLE deadlines (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at INTEGER NOT NULL
) STRICT;
INSERT INTO "deadlines" VALUES(4,1798521145481);
INSERT INTO "deadlines" VALUES(5,1798521145576);
INSERT INTO "deadlines" VALUES(7,1798521145995);
CREATE TABLE entrants (
    tournament    INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    user          INTEGER,             -- NULL once forgotten
    name          TEXT NOT NULL,
    has_withdrawn INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,0,3,'P3',0);
INSERT INTO "entrants" VALUES(1,1,1,'P1',0);
INSERT INTO "entrants" VALUES(1,2,2,'P2',0);
INSERT INTO "entrants" VALUES(2,0,1,'P1',0);
INSERT INTO "entrants" VALUES(2,1,2,'P2',0);
INSERT INTO "entrants" VALUES(2,2,4,'P4',0);
INSERT INTO "entrants" VALUES(2,3,5,'P5',0);
INSERT INTO "entrants" VALUES(2,4,3,'P3',0);
CREATE TABLE events (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    event    TEXT NOT NULL,
    at       INTEGER NOT NULL, clocks TEXT,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO "events" VALUES(1,1,'e2e4',1798313783927,'1800000 1800000');
INSERT INTO "events" VALUES(1,2,'e15e13',1798313783948,'1819949 1800000');
INSERT INTO "events" VALUES(1,3,'end',1798313783966,NULL);
INSERT INTO "events" VALUES(2,1,'e2e4',1798313784089,'1800000 1800000');
INSERT INTO "events" VALUES(2,2,'e15e13',1798313784103,'1819950 1800000');
INSERT INTO "events" VALUES(2,3,'end',1798313784122,NULL);
INSERT INTO "events" VALUES(3,1,'e2e4',1798313784232,'1800000 1800000');
INSERT INTO "events" VALUES(3,2,'e15e13',1798313784251,'1819966 1800000');
INSERT INTO "events" VALUES(3,3,'end',1798313784265,NULL);
INSERT INTO "events" VALUES(6,1,'h2h4',1798313785721,'0 0 0 0');
INSERT INTO "events" VALUES(6,2,'b9d9',1798313785741,'0 0 0 0');
INSERT INTO "events" VALUES(6,3,'o8m8',1798313785762,'0 0 0 0');
INSERT INTO "events" VALUES(6,4,'i15i13',1798313785788,'0 0 0 0');
INSERT INTO "events" VALUES(6,5,'leave:1',1798313785804,'0 0 0 0');
INSERT INTO "events" VALUES(6,6,'leave:2',1798313785832,'0 0 0 0');
INSERT INTO "events" VALUES(6,7,'leave:4',1798313785868,'0 0 0 0');
INSERT INTO "events" VALUES(7,1,'h2h4',1798313785943,'259200000 259200000 259200000 259200000');
INSERT INTO "events" VALUES(7,2,'b9d9',1798313785964,'259200000 259200000 259200000 259200000');
INSERT INTO "events" VALUES(7,3,'o8m8',1798313785978,'259200000 259200000 259200000 259200000');
INSERT INTO "events" VALUES(7,4,'i15i13',1798313785995,'259200000 259200000 259200000 259200000');
INSERT INTO "events" VALUES(7,5,'leave:2',1798313786010,'259200000 259200000 259200000 259200000');
INSERT INTO "events" VALUES(8,1,'e2e4',1798313786050,'600000 600000');
INSERT INTO "events" VALUES(8,2,'e15e13',1798313786060,'599985 600000');
INSERT INTO "events" VALUES(8,3,'end',1798313786125,NULL);
INSERT INTO "events" VALUES(9,1,'e2e4',1798313787209,'259200000 259200000');
INSERT INTO "events" VALUES(9,2,'e15e13',1798313787221,'259200000 259200000');
INSERT INTO "events" VALUES(9,3,'k2k4',1798313787229,'259200000 259200000');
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
, variant TEXT NOT NULL DEFAULT 'two-player', obstacle TEXT, ended_by INTEGER, tournament INTEGER, paused_after INTEGER) STRICT;
INSERT INTO "games" VALUES(1,500,1000000007788,'en','1800+20',1,NULL,0,1798313783702,3,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 1','e15e13',X'',2,'gone',1798313783948,0,1,'resignation',1,1798313783966,'two-player',NULL,NULL,1,NULL);
INSERT INTO "games" VALUES(2,500,1000000007799,'en','1800+20',1,NULL,0,1798313784021,3,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 1','e15e13',X'',2,'gone',1798313784103,0,1,'resignation',1,1798313784122,'two-player',NULL,NULL,1,NULL);
INSERT INTO "games" VALUES(3,500,1000000007810,'en','1800+20',1,NULL,0,1798313784182,3,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 1','e15e13',X'',2,'gone',1798313784251,0,1,'resignation',2,1798313784265,'two-player',NULL,NULL,1,NULL);
INSERT INTO "games" VALUES(4,500,1000000007839,'en','1/259200',1,NULL,0,1798313785466,0,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 0',NULL,NULL,X'',0,'ahead',1798313785481,0,1,NULL,NULL,NULL,'two-player',NULL,NULL,2,NULL);
INSERT INTO "games" VALUES(5,500,1000000007841,'en','1/259200',1,NULL,0,1798313785564,0,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 0',NULL,NULL,X'',0,'ahead',1798313785576,0,1,NULL,NULL,NULL,'two-player',NULL,NULL,2,NULL);
INSERT INTO "games" VALUES(6,500,100,'en','-',1,'royale cqcrvbvqbrbnbbbkbqbbbnbrynyroboq/cbnnnpvpbpbpbpbpbpbpbpbpyprprnor/grnp12rppb/gngp12pppq/arap12spsr/anap12spsn/abap12spsb/akap12spsq/aqap12spsk/abap12spsb/anap12spsn/arap12spsr/yqyp12vpvn/ybop12cpvr/rronopppwpwpwpwpwpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwqwkwbwnwrgqgbnrnq 1 w a s b c1,e1,l1,o1,a2,a5,a12,a14,p3,p5,p12,p15,b16,e16,l16,n16 0',0,1798313785656,7,'royale cqcrvbvqbrbnbb1bqbbbnbrynyroboq/cbnnnpvpbpbpbpbp1bpbpbpyprprnor/grnp12rppb/gngp6bp5pppq/arap12spsr/anap12spsn/abap12spsb/3ap10spsq/aqap10sp2sk/abap12spsb/anap12spsn/arap12spsr/yqyp5wp6vpvn/ybop12cpvr/rronopppwpwpwp1wpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwq1wbwnwrgqgbnrnq 3 - - s - p3,p5,p12,p15 4','royale cqcrvbvqbrbnbbbkbqbbbnbrynyroboq/cbnnnpvpbpbpbpbp1bpbpbpyprprnor/grnp12rppb/gngp6bp5pppq/arap12spsr/anap12spsn/abap12spsb/3ap10spsq/aqap10sp2sk/abap12spsb/anap12spsn/arap12spsr/yqyp5wp6vpvn/ybop12cpvr/rronopppwpwpwp1wpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwq1wbwnwrgqgbnrnq 3 - - s b p3,p5,p12,p15,b16,e16,l16,n16 4','leave:4',X'',7,'gone',1798313785832,0,1,'last-king',3,1798313785868,'royale',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(7,500,101,'en','1/259200',1,'royale cqcrvbvqbrbnbbbkbqbbbnbrynyroboq/cbnnnpvpbpbpbpbpbpbpbpbpyprprnor/grnp12rppb/gngp12pppq/arap12spsr/anap12spsn/abap12spsb/akap12spsq/aqap12spsk/abap12spsb/anap12spsn/arap12spsr/yqyp12vpvn/ybop12cpvr/rronopppwpwpwpwpwpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwqwkwbwnwrgqgbnrnq 1 w a s b c1,e1,l1,o1,a2,a5,a12,a14,p3,p5,p12,p15,b16,e16,l16,n16 0',0,1798313785924,5,'royale cqcrvbvqbrbnbbbkbqbbbnbrynyroboq/cbnnnpvpbpbpbpbp1bpbpbpyprprnor/grnp12rppb/gngp6bp5pppq/arap12spsr/anap12spsn/abap12spsb/3ap10spsq/aqap10sp2sk/abap12spsb/anap12spsn/arap12spsr/yqyp5wp6vpvn/ybop12cpvr/rronopppwpwpwp1wpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwqwkwbwnwrgqgbnrnq 1 w - s b c1,e1,l1,o1,p3,p5,p12,p15,b16,e16,l16,n16 4','royale cqcrvbvqbrbnbbbkbqbbbnbrynyroboq/cbnnnpvpbpbpbpbp1bpbpbpyprprnor/grnp12rppb/gngp6bp5pppq/arap12spsr/anap12spsn/abap12spsb/ak2ap10spsq/aqap10sp2sk/abap12spsb/anap12spsn/arap12spsr/yqyp5wp6vpvn/ybop12cpvr/rronopppwpwpwp1wpwpwpwpgpcpcnnb/rqrbprpnwrwnwbwqwkwbwnwrgqgbnrnq 1 w a s b c1,e1,l1,o1,a2,a5,a12,a14,p3,p5,p12,p15,b16,e16,l16,n16 4','leave:2',X'',5,'gone',1798313785995,0,1,NULL,NULL,NULL,'royale',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(8,500,102,'en','600+0',0,NULL,0,1798313786035,3,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 1','e15e13',X'',2,'gone',1798313786060,0,1,'awarded',2,1798313786125,'two-player',NULL,NULL,NULL,NULL);
INSERT INTO "games" VALUES(9,500,102,'en','1/259200',1,NULL,0,1798313787193,3,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp5wp3cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwp1wpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 3','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','k2k4',X'',3,'gone',1798313787229,0,1,NULL,NULL,NULL,'two-player',NULL,NULL,NULL,28);
CREATE TABLE guests (
    challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user      INTEGER NOT NULL,
    name      TEXT NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (challenge, user)
) STRICT, WITHOUT ROWID;
INSERT INTO "guests" VALUES(5,2,'P2',1);
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
INSERT INTO "heartbeat" VALUES(1,1798313792758);
CREATE TABLE imports (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user       INTEGER NOT NULL,
    start_fen  TEXT,
    acts       TEXT NOT NULL,
    result     TEXT,                  -- 1-0, 0-1 or 1/2-1/2
    expires_at INTEGER NOT NULL
) STRICT;
CREATE TABLE interactions (
    id         INTEGER PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT;
INSERT INTO "interactions" VALUES(1000000007777,1798317382597);
INSERT INTO "interactions" VALUES(1000000007779,1798317382605);
INSERT INTO "interactions" VALUES(1000000007781,1798317382617);
INSERT INTO "interactions" VALUES(1000000007783,1798317382623);
INSERT INTO "interactions" VALUES(1000000007785,1798317382628);
INSERT INTO "interactions" VALUES(1000000007790,1798317383927);
INSERT INTO "interactions" VALUES(1000000007792,1798317383948);
INSERT INTO "interactions" VALUES(1000000007796,1798317383966);
INSERT INTO "interactions" VALUES(1000000007801,1798317384089);
INSERT INTO "interactions" VALUES(1000000007803,1798317384103);
INSERT INTO "interactions" VALUES(1000000007807,1798317384122);
INSERT INTO "interactions" VALUES(1000000007812,1798317384232);
INSERT INTO "interactions" VALUES(1000000007814,1798317384251);
INSERT INTO "interactions" VALUES(1000000007818,1798317384265);
INSERT INTO "interactions" VALUES(1000000007823,1798317384324);
INSERT INTO "interactions" VALUES(1000000007825,1798317384329);
INSERT INTO "interactions" VALUES(1000000007827,1798317384335);
INSERT INTO "interactions" VALUES(1000000007829,1798317384343);
INSERT INTO "interactions" VALUES(1000000007831,1798317384347);
INSERT INTO "interactions" VALUES(1000000007833,1798317384351);
INSERT INTO "interactions" VALUES(1000000007835,1798317384355);
INSERT INTO "interactions" VALUES(1000000007843,1798317385629);
INSERT INTO "interactions" VALUES(1000000007845,1798317385643);
INSERT INTO "interactions" VALUES(1000000007847,1798317385650);
INSERT INTO "interactions" VALUES(1000000007849,1798317385656);
INSERT INTO "interactions" VALUES(1000000007852,1798317385721);
INSERT INTO "interactions" VALUES(1000000007854,1798317385741);
INSERT INTO "interactions" VALUES(1000000007857,1798317385762);
INSERT INTO "interactions" VALUES(1000000007859,1798317385788);
INSERT INTO "interactions" VALUES(1000000007863,1798317385804);
INSERT INTO "interactions" VALUES(1000000007868,1798317385832);
INSERT INTO "interactions" VALUES(1000000007873,1798317385868);
INSERT INTO "interactions" VALUES(1000000007878,1798317385903);
INSERT INTO "interactions" VALUES(1000000007880,1798317385912);
INSERT INTO "interactions" VALUES(1000000007882,1798317385918);
INSERT INTO "interactions" VALUES(1000000007884,1798317385924);
INSERT INTO "interactions" VALUES(1000000007887,1798317385943);
INSERT INTO "interactions" VALUES(1000000007889,1798317385964);
INSERT INTO "interactions" VALUES(1000000007892,1798317385978);
INSERT INTO "interactions" VALUES(1000000007894,1798317385995);
INSERT INTO "interactions" VALUES(1000000007898,1798317386010);
INSERT INTO "interactions" VALUES(1000000007901,1798317386020);
INSERT INTO "interactions" VALUES(1000000007903,1798317386028);
INSERT INTO "interactions" VALUES(1000000007905,1798317386035);
INSERT INTO "interactions" VALUES(1000000007908,1798317386050);
INSERT INTO "interactions" VALUES(1000000007910,1798317386060);
INSERT INTO "interactions" VALUES(1000000007915,1798317386076);
INSERT INTO "interactions" VALUES(1000000007920,1798317386125);
INSERT INTO "interactions" VALUES(1000000007925,1798317386154);
INSERT INTO "interactions" VALUES(1000000007931,1798317387187);
INSERT INTO "interactions" VALUES(1000000007933,1798317387193);
INSERT INTO "interactions" VALUES(1000000007936,1798317387209);
INSERT INTO "interactions" VALUES(1000000007939,1798317387221);
INSERT INTO "interactions" VALUES(1000000007942,1798317387229);
INSERT INTO "interactions" VALUES(1000000007944,1798317387243);
INSERT INTO "interactions" VALUES(1000000007951,1798317387257);
INSERT INTO "interactions" VALUES(1000000007954,1798317387272);
INSERT INTO "interactions" VALUES(1000000007956,1798317387278);
INSERT INTO "interactions" VALUES(1000000007958,1798317387283);
INSERT INTO "interactions" VALUES(1000000007968,1798317387384);
INSERT INTO "interactions" VALUES(1000000007970,1798317387390);
INSERT INTO "interactions" VALUES(1000000007985,1798317388522);
CREATE TABLE links (
    digest     BLOB PRIMARY KEY,   -- SHA-256 of the secret
    user       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    language   TEXT NOT NULL,
    game       INTEGER REFERENCES games ON DELETE CASCADE,
    import     INTEGER,            -- what the analysis opens with
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO "links" VALUES(X'EE6D7141CFCF1AA57D0B833A6D8FD3FC8C4685EE9A659D2C9FDCE177BC366305',1,'P1','en',9,NULL,1798918587248);
CREATE TABLE messages (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    kind             TEXT NOT NULL,    -- challenge, draw, takeback, board, picker or spent
    subject          INTEGER NOT NULL, -- the challenge or the game; 0 if spent
    revision         INTEGER NOT NULL, -- that it shows, or at which the offer was made; else 0
    language         TEXT NOT NULL,
    channel          INTEGER NOT NULL,
    message          INTEGER,          -- NULL until Discord has been asked
    token            TEXT,             -- of the interaction that it came by
    token_expires_at INTEGER,
    is_first_answer  INTEGER NOT NULL,
    line             TEXT,             -- what a board shrinks to; an offer's answer
    is_over          INTEGER NOT NULL  -- whether a later board has come
, run_at INTEGER) STRICT;
INSERT INTO "messages" VALUES(13,'board',4,0,'en',1000000007839,1000000007840,NULL,NULL,0,'The game began.',0,NULL);
INSERT INTO "messages" VALUES(14,'board',5,0,'en',1000000007841,1000000007842,NULL,NULL,0,'The game began.',0,NULL);
INSERT INTO "messages" VALUES(33,'board',7,5,'en',101,1000000007900,'token-1000000007898',1798314626010,0,'🔲 Ash resigns, and <b>leaves</b> the game.',0,NULL);
INSERT INTO "messages" VALUES(34,'draw',7,5,'en',101,1000000007902,'token-1000000007901',1798314626021,1,NULL,0,NULL);
INSERT INTO "messages" VALUES(43,'board',9,3,'en',102,1000000007943,'token-1000000007942',1798314627230,1,'⚪ <b>White pawn k2 to k4</b> (<code>2. wPk2-k4</code>)',0,NULL);
INSERT INTO "messages" VALUES(44,'challenge',5,0,'en',103,1000000007955,'token-1000000007954',1798314627273,1,NULL,0,NULL);
CREATE TABLE outages (
    shard  INTEGER PRIMARY KEY,
    shards INTEGER NOT NULL,
    since  INTEGER NOT NULL
) STRICT;
CREATE TABLE pairings (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    first      INTEGER NOT NULL,       -- the entrant who moves first
    second     INTEGER,                -- NULL for a bye
    thread     INTEGER,                -- also the id of the message that it hangs from
    game       INTEGER REFERENCES games ON DELETE SET NULL,
    decision   TEXT,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,0,1,1,2,1000000007788,1,'first-wins');
INSERT INTO "pairings" VALUES(1,1,2,2,0,1000000007799,2,'first-wins');
INSERT INTO "pairings" VALUES(1,2,3,0,1,1000000007810,3,'second-wins');
INSERT INTO "pairings" VALUES(2,0,1,0,2,1000000007839,4,NULL);
INSERT INTO "pairings" VALUES(2,1,1,3,1,1000000007841,5,NULL);
INSERT INTO "pairings" VALUES(2,2,1,4,NULL,NULL,NULL,'first-wins');
CREATE TABLE puzzle_attempts (
    user        INTEGER NOT NULL,
    puzzle      INTEGER NOT NULL,
    times_given INTEGER NOT NULL,
    is_rated    INTEGER NOT NULL,      -- only the first try is
    PRIMARY KEY (user, puzzle)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_attempts" VALUES(2,2760873306,1,1);
CREATE TABLE puzzle_ratings (
    id         INTEGER PRIMARY KEY,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL
) STRICT;
INSERT INTO "puzzle_ratings" VALUES(2760873306,1.52826758053086246037e+03,1.87385584746845466948e+02,6.0000426706586083847e-02,1);
CREATE TABLE ratings (
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1,500,1.70931495168522087618e+03,2.33847698287281360765e+02,6.00002214360913638246e-02,2);
INSERT INTO "ratings" VALUES(2,500,1.50254914768577259569e+03,228.433528409144,0.0600014077249263,2);
INSERT INTO "ratings" VALUES(3,500,1.22188510318053249648e+03,2.62413312699905816312e+02,5.99996798718656632054e-02,2);
CREATE TABLE restored_games (
    epoch    INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (epoch, game)
) STRICT, WITHOUT ROWID;
CREATE TABLE restores (
    epoch          INTEGER PRIMARY KEY,
    last_game      INTEGER NOT NULL,
    last_challenge INTEGER NOT NULL,
    last_import    INTEGER NOT NULL,
    last_tournament INTEGER NOT NULL
) STRICT;
CREATE TABLE royale_ratings (
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO "royale_ratings" VALUES(1,500,1.38932028189410675621e+03,3.15051200914648802612e+02,0.0,1);
INSERT INTO "royale_ratings" VALUES(2,500,1.38932028189410675621e+03,3.15051200914648802612e+02,0.0,1);
INSERT INTO "royale_ratings" VALUES(3,500,1.83203915431767973137e+03,3.15051200914648802612e+02,0.0,1);
INSERT INTO "royale_ratings" VALUES(4,500,1.38932028189410675621e+03,3.15051200914648802612e+02,0.0,1);
CREATE TABLE rulings (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,          -- from 0
    ruling  TEXT NOT NULL,
    arbiter INTEGER,                   -- NULL once forgotten
    name    TEXT NOT NULL,
    move    INTEGER NOT NULL,          -- the number of the move that was to come
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "rulings" VALUES(8,0,'time:300:1',9,'P9',2);
INSERT INTO "rulings" VALUES(8,1,'award:2',9,'P9',2);
INSERT INTO "rulings" VALUES(8,2,'void',9,'P9',2);
INSERT INTO "rulings" VALUES(9,0,'pause',9,'P9',2);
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
    rating_after     REAL, takeback_consent INTEGER, has_offered_draw INTEGER NOT NULL DEFAULT 0, has_asked_takeback INTEGER NOT NULL DEFAULT 0, departure TEXT, placing TEXT,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,1,1,'P1',NULL,1819949,NULL,NULL,1500.0,1.66231089390629767875e+03,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(1,2,2,'P2',NULL,1819979,NULL,NULL,1500.0,1.33768910609370232124e+03,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,2,'P2',NULL,1819950,NULL,NULL,1.33768910609370232124e+03,1.50254914768577259569e+03,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(2,2,3,'P3',NULL,1819986,NULL,NULL,1500.0,1.26811510100422106001e+03,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,3,'P3',NULL,1819966,NULL,NULL,1.26811510100422106001e+03,1.22188510318053249648e+03,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(3,2,1,'P1',NULL,1819981,NULL,NULL,1.66231089390629767875e+03,1.70931495168522087618e+03,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,1,'P1',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(4,2,4,'P4',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,1,5,'P5',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(5,2,2,'P2',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(6,1,1,'@everyone **"1\] <@3>',NULL,0,NULL,NULL,1500.0,1.38932028189410675621e+03,NULL,0,0,'resignation','left');
INSERT INTO "seats" VALUES(6,2,2,'@everyone **"2\] <@3>',NULL,0,NULL,NULL,1500.0,1.38932028189410675621e+03,NULL,0,0,'resignation','left');
INSERT INTO "seats" VALUES(6,3,3,'@everyone **"3\] <@3>',NULL,0,NULL,NULL,1500.0,1.83203915431767973137e+03,NULL,0,0,NULL,'win');
INSERT INTO "seats" VALUES(6,4,4,'@everyone **"4\] <@3>',NULL,0,NULL,NULL,1500.0,1.38932028189410675621e+03,NULL,0,0,'resignation','left');
INSERT INTO "seats" VALUES(7,1,1,'P1',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,2,2,'@everyone **"2\] <@3>',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,'resignation',NULL);
INSERT INTO "seats" VALUES(7,3,3,'@everyone **"3\] <@3>',NULL,259200000,5,NULL,NULL,NULL,NULL,1,0,NULL,NULL);
INSERT INTO "seats" VALUES(7,4,4,'@everyone **"4\] <@3>',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,1,1,'P1',NULL,899985,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(8,2,2,'P2',NULL,599990,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,1,1,'P1',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
INSERT INTO "seats" VALUES(9,2,2,'P2',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL);
CREATE TABLE settings (
    user        INTEGER PRIMARY KEY,
    orientation TEXT NOT NULL,
    theme       TEXT NOT NULL,
    color_blind INTEGER NOT NULL,
    pings       INTEGER NOT NULL
, confirms INTEGER NOT NULL DEFAULT 1) STRICT;
INSERT INTO "settings" VALUES(1,'own','light',0,1,0);
CREATE TABLE solved_lessons (
    user   INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user, lesson)
) STRICT, WITHOUT ROWID;
INSERT INTO "solved_lessons" VALUES(1,'range');
CREATE TABLE solver_ratings (
    id         INTEGER PRIMARY KEY,    -- the user
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL
) STRICT;
INSERT INTO "solver_ratings" VALUES(2,1.72436983117191471133e+03,2.70581740593041160988e+02,6.00000256822089267361e-02,1);
CREATE TABLE tournaments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    guild     INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    message   INTEGER,                 -- the sign-up, and then the standings; NULL until it is known
    organizer INTEGER,                 -- NULL once forgotten
    name      TEXT NOT NULL,
    format    TEXT NOT NULL,
    language  TEXT NOT NULL,
    clock     TEXT NOT NULL,
    rated     INTEGER NOT NULL,
    rounds    INTEGER,                 -- settled at the start, if not before
    starts_at INTEGER,
    phase     TEXT NOT NULL
) STRICT;
INSERT INTO "tournaments" VALUES(1,500,100,1000000007778,800,'Cup','round-robin','en','1800+20',1,3,NULL,'finished');
INSERT INTO "tournaments" VALUES(2,500,100,1000000007824,800,'Open','swiss','en','1/259200',1,2,NULL,'running');
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel) WHERE ending IS NULL;
CREATE INDEX games_by_channel ON games (channel);
CREATE INDEX seats_by_user ON seats (user, game);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX deadlines_by_time ON deadlines (due_at);
CREATE INDEX announcements_by_game ON announcements (game);
CREATE INDEX leaderboards ON ratings (guild, rating DESC);
CREATE INDEX games_by_ender ON games (ended_by) WHERE ended_by IS NOT NULL;
CREATE INDEX royale_leaderboards ON royale_ratings (guild, rating DESC);
CREATE INDEX guests_by_user ON guests (user);
CREATE INDEX messages_by_subject ON messages (kind, subject);
CREATE INDEX messages_to_tend ON messages (id) WHERE is_over OR message IS NULL;
CREATE INDEX messages_by_token ON messages (token_expires_at) WHERE token IS NOT NULL;
CREATE INDEX links_by_user ON links (user, expires_at);
CREATE INDEX links_by_game ON links (game);
CREATE INDEX daily_solvers_by_user ON daily_solvers (user);
CREATE INDEX tournaments_by_guild ON tournaments (guild, phase);
CREATE INDEX entrants_by_user ON entrants (user);
CREATE INDEX pairings_by_game ON pairings (game);
CREATE INDEX live_games_by_guild ON games (guild) WHERE ending IS NULL;
CREATE INDEX rulings_by_arbiter ON rulings (arbiter);
CREATE INDEX bulletins_by_time ON bulletins (due_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tournaments',2);
INSERT INTO "sqlite_sequence" VALUES('bulletins',48);
INSERT INTO "sqlite_sequence" VALUES('games',9);
INSERT INTO "sqlite_sequence" VALUES('announcements',37);
INSERT INTO "sqlite_sequence" VALUES('messages',44);
INSERT INTO "sqlite_sequence" VALUES('challenges',5);
COMMIT;
