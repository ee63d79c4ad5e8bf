PRAGMA journal_mode = WAL;
PRAGMA application_id = 1399813699;
PRAGMA user_version = 3;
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
CREATE TABLE blocks (
    user INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (user, blocked)
) STRICT, WITHOUT ROWID;
INSERT INTO "blocks" VALUES(2,7);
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
INSERT INTO "bulletins" VALUES(11,500,'progress',1,0,2,0,1799216094777);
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
, computer_level INTEGER, rematch_of INTEGER, rated_with_computer INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE climbers (
    user        INTEGER PRIMARY KEY,
    rung        INTEGER NOT NULL,
    steps       INTEGER NOT NULL, -- how many games have counted as a step, up or down
    best_win    INTEGER,          -- the highest rung beaten with no help
    moves_first INTEGER NOT NULL  -- in the next game
) STRICT;
INSERT INTO "climbers" VALUES(1,7,1,3,0);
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
INSERT INTO "clubs" VALUES(500,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE conditional_lines (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side  INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, side, moves)
) STRICT, WITHOUT ROWID;
CREATE TABLE daily_puzzles (
    guild    INTEGER NOT NULL,
    day      INTEGER NOT NULL,         -- since 1970, in UTC
    puzzle   INTEGER NOT NULL,
    channel  INTEGER NOT NULL,
    language TEXT NOT NULL,
    message  INTEGER,
    PRIMARY KEY (guild, day)
) STRICT, WITHOUT ROWID;
CREATE TABLE daily_solvers (
    guild  INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    user   INTEGER NOT NULL,
    name   TEXT NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (guild, day, user)
) STRICT, WITHOUT ROWID;
CREATE TABLE deadlines (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at INTEGER NOT NULL
) STRICT;
INSERT INTO "deadlines" VALUES(3,1798818653602);
INSERT INTO "deadlines" VALUES(4,1799064894800);
CREATE TABLE drafted_reasons (
    arbiter    INTEGER NOT NULL,
    game       INTEGER NOT NULL,
    ruling     TEXT NOT NULL,
    reason     TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (arbiter, game, ruling)
) STRICT, WITHOUT ROWID;
INSERT INTO "drafted_reasons" VALUES(9,1,'award:1','A test of the ladder',1798697692846);
CREATE TABLE entrants (
    tournament    INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    user          INTEGER,             -- NULL once forgotten
    name          TEXT NOT NULL,
    has_withdrawn INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "entrants" VALUES(1,0,1,'P1',0);
INSERT INTO "entrants" VALUES(1,1,3,'P3',0);
INSERT INTO "entrants" VALUES(1,2,2,'P2',0);
CREATE TABLE events (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    event    TEXT NOT NULL,
    at       INTEGER NOT NULL, clocks TEXT,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO "events" VALUES(1,1,'e2e4',1798611292772,'0 0');
INSERT INTO "events" VALUES(1,2,'i15i14',1798611292804,'0 0');
INSERT INTO "events" VALUES(1,3,'end',1798611292852,NULL);
INSERT INTO "events" VALUES(2,1,'h2h4',1798611292920,'0 0');
INSERT INTO "events" VALUES(2,2,'h15h13',1798611292949,'0 0');
INSERT INTO "events" VALUES(2,3,'h4h5',1798611293021,'0 0');
INSERT INTO "events" VALUES(2,4,'h13h12',1798611293073,'0 0');
INSERT INTO "events" VALUES(2,5,'h5h6',1798611293116,'0 0');
INSERT INTO "events" VALUES(2,6,'h12h11',1798611293189,'0 0');
INSERT INTO "events" VALUES(2,7,'end',1798611293284,NULL);
INSERT INTO "events" VALUES(3,1,'e2e4',1798611293464,'259200000 345600000');
INSERT INTO "events" VALUES(3,2,'e15e13',1798611293581,'259200000 345600000');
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
, variant TEXT NOT NULL DEFAULT 'two-player', obstacle TEXT, ended_by INTEGER, tournament INTEGER, paused_after INTEGER, needs_gateway INTEGER NOT NULL DEFAULT 1, parent_channel INTEGER, in_private_thread INTEGER NOT NULL DEFAULT 0, rematch_of INTEGER REFERENCES games ON DELETE SET NULL, begin_by INTEGER, opened_thread INTEGER NOT NULL DEFAULT 0, rung INTEGER, is_assisted INTEGER NOT NULL DEFAULT 0, rung_after INTEGER, opening TEXT) STRICT;
INSERT INTO "games" VALUES(1,500,100,'en','-',0,NULL,0,1798611292461,3,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbp1bpbpbpypypsnsr/nbnp6bp5opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 1','i15i14',X'',2,'gone',1798611292804,0,1,'awarded',1,1798611292852,'two-player',NULL,NULL,NULL,NULL,1,NULL,0,NULL,NULL,0,3,0,7,'navy');
INSERT INTO "games" VALUES(2,500,101,'en','-',1,NULL,0,1798611292903,7,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbp1bpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp5bp6rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop5wp6npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwp1wpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 6','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbp1bpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp5bp6rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop5wp6npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwp1wpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 5','h12h11',X'',6,'gone',1798611293203,0,1,'resignation',1,1798611293284,'two-player',NULL,NULL,NULL,NULL,1,NULL,0,NULL,NULL,0,NULL,0,NULL,'violet');
INSERT INTO "games" VALUES(3,500,102,'en','1/259200',0,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwb1wkwbwnwrgngrabaq 1 w b CELNceln 0',0,1798611293404,2,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvp1bpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp2bp9opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwb1wkwbwnwrgngrabaq 1 w b CELNceln 2','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwb1wkwbwnwrgngrabaq 2 w b CELNceln 1','e15e13',X'',2,'gone',1798611293602,0,1,NULL,NULL,NULL,'two-player',NULL,NULL,NULL,NULL,1,NULL,0,NULL,NULL,0,NULL,0,NULL,NULL);
INSERT INTO "games" VALUES(4,500,1099511627846,'en','900+10',1,NULL,0,1798611294868,0,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 0',NULL,NULL,X'',0,'ahead',1798611294889,0,1,NULL,NULL,NULL,'two-player',NULL,NULL,1,0,1,100,0,NULL,1799216094777,0,NULL,0,NULL,NULL);
CREATE TABLE guests (
    challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user      INTEGER NOT NULL,
    name      TEXT NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (challenge, user)
) STRICT, WITHOUT ROWID;
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
INSERT INTO "heartbeat" VALUES(1,1798611292420);
CREATE TABLE imports (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user       INTEGER NOT NULL,
    start_fen  TEXT,
    acts       TEXT NOT NULL,
    result     TEXT,                  -- 1-0, 0-1 or 1/2-1/2
    expires_at INTEGER NOT NULL
) STRICT;
INSERT INTO "imports" VALUES(1,1,NULL,'h2h4 h15h13 h4h5 h13h12 h5h6 h12h11',NULL,1799216093792);
CREATE TABLE interactions (
    id         INTEGER PRIMARY KEY,
    expires_at INTEGER NOT NULL
, outcome INTEGER) STRICT;
INSERT INTO "interactions" VALUES(1099511627777,1798614892461,1);
INSERT INTO "interactions" VALUES(1099511627779,1798614892772,NULL);
INSERT INTO "interactions" VALUES(1099511627784,1798614892852,NULL);
INSERT INTO "interactions" VALUES(1099511627788,1798614892897,NULL);
INSERT INTO "interactions" VALUES(1099511627790,1798614892903,2);
INSERT INTO "interactions" VALUES(1099511627793,1798614892920,NULL);
INSERT INTO "interactions" VALUES(1099511627795,1798614892949,NULL);
INSERT INTO "interactions" VALUES(1099511627797,1798614893021,NULL);
INSERT INTO "interactions" VALUES(1099511627799,1798614893073,NULL);
INSERT INTO "interactions" VALUES(1099511627801,1798614893116,NULL);
INSERT INTO "interactions" VALUES(1099511627803,1798614893189,NULL);
INSERT INTO "interactions" VALUES(1099511627807,1798614893284,NULL);
INSERT INTO "interactions" VALUES(1099511627810,1798614893343,NULL);
INSERT INTO "interactions" VALUES(1099511627812,1798614893404,3);
INSERT INTO "interactions" VALUES(1099511627815,1798614893464,NULL);
INSERT INTO "interactions" VALUES(1099511627822,1798614893704,NULL);
INSERT INTO "interactions" VALUES(1099511627824,1798614893735,NULL);
INSERT INTO "interactions" VALUES(1099511627827,1798614893753,NULL);
INSERT INTO "interactions" VALUES(1099511627829,1798614893780,NULL);
INSERT INTO "interactions" VALUES(1099511627831,1798614893792,NULL);
INSERT INTO "interactions" VALUES(1099511627833,1798614893851,NULL);
INSERT INTO "interactions" VALUES(1099511627835,1798614893876,NULL);
INSERT INTO "interactions" VALUES(1099511627837,1798614893892,NULL);
INSERT INTO "interactions" VALUES(1099511627839,1798614893916,NULL);
INSERT INTO "interactions" VALUES(1099511627841,1798614893938,NULL);
INSERT INTO "interactions" VALUES(1099511627843,1798614893957,NULL);
INSERT INTO "interactions" VALUES(1099511627849,1798614894915,NULL);
CREATE TABLE links (
    digest     BLOB PRIMARY KEY,   -- SHA-256 of the secret
    user       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    language   TEXT NOT NULL,
    game       INTEGER REFERENCES games ON DELETE CASCADE,
    import     INTEGER,            -- what the analysis opens with
    expires_at INTEGER NOT NULL
, kind TEXT NOT NULL DEFAULT 'personal', signs_in_until INTEGER) STRICT, WITHOUT ROWID;
INSERT INTO "links" VALUES(X'11E20C2EBE05BE93BDF3D1D89D47A2DA0D6D91448E1E5721F4A2514410266289',3,'P3','en',3,NULL,1799216093657,'personal',1798611893657);
INSERT INTO "links" VALUES(X'6BB0E28864B238EB88A75838527FE78CACD3D391DD212AFF31D26BCE143D4930',4,'P4','en',3,NULL,1801203293644,'shared',NULL);
INSERT INTO "links" VALUES(X'9BFC5EA8C983610971EED9C1457F79077A7542A43198E35715ECCE26BB0798D5',4,'P4','en',NULL,NULL,1801203293628,'cookie',NULL);
INSERT INTO "links" VALUES(X'BC48A1815DC142A0641F14BFC23B6B5F529B7D1BE9B8AF5EA04AAB32F4C5CCEF',4,'P4','en',3,NULL,1799216093493,'personal',NULL);
INSERT INTO "links" VALUES(X'E79FA25F5C41549188FAD48A4620D8EBD6D9D67457F8BEFF9646A4E1CADD3D21',1,'P1','en',NULL,1,1799216093792,'personal',1798611893792);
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
, run_at INTEGER, attempts INTEGER NOT NULL DEFAULT 0, due_at INTEGER NOT NULL DEFAULT 0, sent_at INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "messages" VALUES(16,'board',3,2,'en',102,1099511627819,NULL,NULL,0,'🔲 e15→e13',0,1798611293638,0,0,1798611293638);
INSERT INTO "messages" VALUES(17,'board',4,0,'en',1099511627846,1099511627847,NULL,NULL,0,'The game began.',0,NULL,0,0,1798611294889);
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
    decision   TEXT, first_excused INTEGER NOT NULL DEFAULT 0, second_excused INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "pairings" VALUES(1,0,1,1,2,1099511627846,4,NULL,0,0);
CREATE TABLE posting_allowances (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    expires_at INTEGER NOT NULL, -- when the allowance is whole again
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO "posting_allowances" VALUES(1,500,1798611412461);
INSERT INTO "posting_allowances" VALUES(3,500,1798611353343);
CREATE TABLE puzzle_attempts (
    user        INTEGER NOT NULL,
    puzzle      INTEGER NOT NULL,
    times_given INTEGER NOT NULL,
    is_rated    INTEGER NOT NULL, has_seen_solution INTEGER NOT NULL DEFAULT 0,      -- only the first try is
    PRIMARY KEY (user, puzzle)
) STRICT, WITHOUT ROWID;
INSERT INTO "puzzle_attempts" VALUES(1,2042649343,1,1,0);
CREATE TABLE puzzle_ratings (
    id         INTEGER PRIMARY KEY,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL
) STRICT;
INSERT INTO "puzzle_ratings" VALUES(2042649343,1.81893450910305591603e+03,1.92890548290081142116e+02,6.00029772926661403298e-02,1);
CREATE TABLE ratings (
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL, rated_at INTEGER,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO "ratings" VALUES(1,500,1.66231089390629767875e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,1,1798611293284);
INSERT INTO "ratings" VALUES(2,500,1.33768910609370232124e+03,2.90318963717980409455e+02,5.99996753723381417988e-02,1,1798611293284);
CREATE TABLE remarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turns INTEGER NOT NULL, -- how many had been played
    kind TEXT NOT NULL,
    side INTEGER NOT NULL
) STRICT;
INSERT INTO "remarks" VALUES(1,3,2,'time-given',1);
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
    games      INTEGER NOT NULL, rated_at INTEGER,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE TABLE rulings (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,          -- from 0
    ruling  TEXT NOT NULL,
    arbiter INTEGER,                   -- NULL once forgotten
    name    TEXT NOT NULL,
    move    INTEGER NOT NULL, reason TEXT, is_correction INTEGER NOT NULL DEFAULT 0,          -- the number of the move that was to come
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
INSERT INTO "rulings" VALUES(1,0,'award:1',9,'P9',2,'A test of the ladder',0);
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
    rating_after     REAL, takeback_consent INTEGER, has_offered_draw INTEGER NOT NULL DEFAULT 0, has_asked_takeback INTEGER NOT NULL DEFAULT 0, departure TEXT, placing TEXT, moved_on_page INTEGER NOT NULL DEFAULT 0, away_until INTEGER, ready_at INTEGER, has_turned_up INTEGER NOT NULL DEFAULT 1, deviation_before REAL,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,1,1,'P1',NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL,1,NULL);
INSERT INTO "seats" VALUES(1,2,NULL,'',2,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL,1,NULL);
INSERT INTO "seats" VALUES(2,1,1,'P1',NULL,0,NULL,NULL,1500.0,1.66231089390629767875e+03,NULL,0,0,NULL,NULL,0,NULL,NULL,1,350.0);
INSERT INTO "seats" VALUES(2,2,2,'P2',NULL,0,NULL,NULL,1500.0,1.33768910609370232124e+03,NULL,0,0,NULL,NULL,0,NULL,NULL,1,350.0);
INSERT INTO "seats" VALUES(3,1,3,'P3',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL,1,NULL);
INSERT INTO "seats" VALUES(3,2,4,'P4',NULL,345600000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,1,1799043293704,NULL,1,NULL);
INSERT INTO "seats" VALUES(4,1,3,'P3',NULL,900000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,1798611294915,1,NULL);
INSERT INTO "seats" VALUES(4,2,2,'P2',NULL,900000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL,0,NULL);
CREATE TABLE seekers (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    pinged_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;
INSERT INTO "seekers" VALUES(500,2,0);
CREATE TABLE settings (
    user        INTEGER PRIMARY KEY,
    orientation TEXT NOT NULL,
    theme       TEXT NOT NULL,
    color_blind INTEGER NOT NULL,
    pings       INTEGER NOT NULL
, confirms INTEGER NOT NULL DEFAULT 1, takes_challenges INTEGER NOT NULL DEFAULT 1) STRICT;
INSERT INTO "settings" VALUES(5,'own','light',0,1,1,0);
CREATE TABLE solved_lessons (
    user   INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user, lesson)
) STRICT, WITHOUT ROWID;
CREATE TABLE solver_ratings (
    id         INTEGER PRIMARY KEY,    -- the user
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL
) STRICT;
INSERT INTO "solver_ratings" VALUES(1,1.91871501591411242771e+03,3.1033266411184212074e+02,6.00040392218897308818e-02,1);
CREATE TABLE solver_streaks (user INTEGER PRIMARY KEY, streak INTEGER NOT NULL) STRICT;
INSERT INTO "solver_streaks" VALUES(1,1);
CREATE TABLE time_zones (
    guild       INTEGER PRIMARY KEY,
    zone        TEXT NOT NULL,          -- a name from the IANA database, or an offset such as +09:00
    puzzle_hour INTEGER                 -- in that zone. clubs.puzzle_hour stays in UTC
) STRICT;
INSERT INTO "time_zones" VALUES(500,'Asia/Tokyo',NULL);
CREATE TABLE times_away (
    user INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    PRIMARY KEY (user, began_at)
) STRICT, WITHOUT ROWID;
INSERT INTO "times_away" VALUES(4,1798611293704,1799043293704);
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
, keeps_earlier_rules INTEGER NOT NULL DEFAULT 0, period INTEGER, period_ends_at INTEGER, cycles INTEGER NOT NULL DEFAULT 1, season INTEGER NOT NULL DEFAULT 1, next_season INTEGER, thread_trouble TEXT, edited_at INTEGER) STRICT;
INSERT INTO "tournaments" VALUES(1,500,100,1099511627836,800,'Club','round-robin','en','900+10',1,6,NULL,'running',0,604800000,1799216094777,2,1,NULL,NULL,1798611294916);
CREATE TABLE unaccepted_challenges (
    challenger INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    count INTEGER NOT NULL,
    closed_at INTEGER NOT NULL, -- when the latest was answered or withdrawn, or else when it lapses
    PRIMARY KEY (challenger, opponent)
) STRICT, WITHOUT ROWID;
CREATE TABLE watchers (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user, game)
) STRICT, WITHOUT ROWID;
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
CREATE INDEX imports_by_user ON imports (user);
CREATE INDEX open_pairings_by_thread ON pairings (thread) WHERE decision IS NULL;
CREATE INDEX watchers_by_game ON watchers (game);
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX remarks_by_game ON remarks (game);
CREATE INDEX missing_players ON seats (user) WHERE NOT has_turned_up;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',4);
INSERT INTO "sqlite_sequence" VALUES('announcements',16);
INSERT INTO "sqlite_sequence" VALUES('messages',17);
INSERT INTO "sqlite_sequence" VALUES('bulletins',17);
INSERT INTO "sqlite_sequence" VALUES('challenges',2);
INSERT INTO "sqlite_sequence" VALUES('remarks',1);
INSERT INTO "sqlite_sequence" VALUES('imports',1);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
COMMIT;
