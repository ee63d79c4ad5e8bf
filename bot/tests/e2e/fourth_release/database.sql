PRAGMA journal_mode = WAL;
PRAGMA application_id = 1399813699;
PRAGMA user_version = 4;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE games (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    guild           INTEGER,          -- NULL in a DM
    language        TEXT NOT NULL,
    clock           TEXT NOT NULL,
    rated           INTEGER NOT NULL,
    start_fen       TEXT,             -- NULL for the standard start
    imported_acts   INTEGER NOT NULL,
    started_at      INTEGER NOT NULL,
    revision        INTEGER NOT NULL,
    -- What replaying the events would give, so that a move need not.
    fen             TEXT NOT NULL,
    recent_fen    TEXT,
    recent_acts       TEXT,
    earlier_keys    BLOB NOT NULL,    -- eight little-endian bytes a position
    turns           INTEGER NOT NULL,
    swap            TEXT NOT NULL,
    turn_started_at INTEGER NOT NULL,
    reminders       INTEGER NOT NULL, -- sent during this turn
    ending          TEXT,             -- NULL while the game is live
    winner          INTEGER,
    ended_at        INTEGER
, variant TEXT NOT NULL DEFAULT 'two-player', ended_by INTEGER, tournament INTEGER, paused_after INTEGER, needs_gateway INTEGER NOT NULL DEFAULT 1, rematch_of INTEGER REFERENCES games ON DELETE SET NULL, begin_by INTEGER, rung INTEGER, is_assisted INTEGER NOT NULL DEFAULT 0, rung_after INTEGER, opening TEXT, turn INTEGER NOT NULL DEFAULT 1, assist INTEGER NOT NULL DEFAULT 1, movers_guild INTEGER, vote_lasts INTEGER, pictured TEXT) STRICT;
INSERT INTO games VALUES(1,0,'en','1/259200',1,NULL,0,1798887372255,1,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp2wp9cpcq/rbrp12cpcb/srsnpppp1wpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 2 w b CELNceln 1','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 0','e2e4',X'',1,'open',1798887372567,0,NULL,NULL,NULL,'two-player',NULL,NULL,NULL,1,NULL,NULL,NULL,0,NULL,NULL,2,1,8388608,NULL,NULL);
INSERT INTO games VALUES(2,500,'en','-',1,NULL,0,1798887372588,9,'aqabvrvnbrbnbb1bkbbbnbrynyrsbsq/aranvpvpbp1bpbp1bp1bpypypsnsr/nbnp3bp2bp1bp3opob/nqnp8bq3opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp5wp6cpcq/rbrp12cpcb/srsnppppwpwpwp1wpwpwpwpgpgpanar/sqsbprpnwrwnwb1wkwbwnwrgngrabaq 1 w b CELNceln 8','aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbp1bpbpbpypypsnsr/nbnp6bp5opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp5wp6cpcq/rbrp12cpcb/srsnppppwpwpwp1wpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 2','h1h3 f15f14 h3k6 k15k14 k6k13 h16k13',X'',8,'gone',1798887372760,0,'resignation',2,1798887372772,'two-player',NULL,NULL,NULL,1,NULL,NULL,NULL,0,NULL,'violet',1,1,500,NULL,NULL);
INSERT INTO games VALUES(3,500,'en','-',0,NULL,0,1798887404175,0,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbpbpbpbpbpbpbpbpypypsnsr/nbnp12opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp12cpcq/rbrp12cpcb/srsnppppwpwpwpwpwpwpwpwpgpgpanar/sqsbprpnwrwnwbwqwkwbwnwrgngrabaq 1 w b CELNceln 0',NULL,'',X'',0,'ahead',1798887404175,0,NULL,NULL,NULL,'two-player',NULL,NULL,NULL,1,NULL,NULL,NULL,0,NULL,NULL,1,1,500,259200033,'0 l2l4 f2f3 k2k4');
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
    rating_after     REAL, takeback_consent INTEGER, has_offered_draw INTEGER NOT NULL DEFAULT 0, has_asked_takeback INTEGER NOT NULL DEFAULT 0, departure TEXT, placing TEXT, moved_on_page INTEGER NOT NULL DEFAULT 0, away_until INTEGER, ready_at INTEGER, has_turned_up INTEGER NOT NULL DEFAULT 1, deviation_before REAL, waited_for INTEGER NOT NULL DEFAULT 0, table_number INTEGER NOT NULL DEFAULT 0, vote_every INTEGER, organizer INTEGER, closed_at INTEGER,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
INSERT INTO seats VALUES(1,1,1,'@everyone **"1\] <@3>',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL,1,NULL,0,0,NULL,NULL,NULL);
INSERT INTO seats VALUES(1,2,2,'@everyone **"2\] <@3>',NULL,259200000,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL,1,NULL,0,1,NULL,NULL,NULL);
INSERT INTO seats VALUES(2,1,1,'@everyone **"1\] <@3>',NULL,0,NULL,NULL,1500.0,1337.6891060937023212,NULL,0,0,NULL,NULL,0,NULL,NULL,1,350.0,0,0,NULL,NULL,1798887372772);
INSERT INTO seats VALUES(2,2,2,'@everyone **"2\] <@3>',NULL,0,NULL,NULL,1500.0,1662.3108939062976787,NULL,0,0,NULL,NULL,0,NULL,NULL,1,350.0,0,0,NULL,NULL,1798887372772);
INSERT INTO seats VALUES(3,1,NULL,'',NULL,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL,1,NULL,0,0,259200000,1,NULL);
INSERT INTO seats VALUES(3,2,NULL,'',2,0,NULL,NULL,NULL,NULL,NULL,0,0,NULL,NULL,0,NULL,NULL,1,NULL,0,0,NULL,NULL,NULL);
CREATE TABLE events (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    event    TEXT NOT NULL,
    at       INTEGER NOT NULL, clocks TEXT,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;
INSERT INTO events VALUES(1,1,'e2e4',1798887372559,'259200000 259200000');
INSERT INTO events VALUES(2,1,'h2h4',1798887372596,'0 0');
INSERT INTO events VALUES(2,2,'i15i14',1798887372614,'0 0');
INSERT INTO events VALUES(2,3,'h1h3',1798887372630,'0 0');
INSERT INTO events VALUES(2,4,'f15f14',1798887372649,'0 0');
INSERT INTO events VALUES(2,5,'h3k6',1798887372674,'0 0');
INSERT INTO events VALUES(2,6,'k15k14',1798887372722,'0 0');
INSERT INTO events VALUES(2,7,'k6k13',1798887372743,'0 0');
INSERT INTO events VALUES(2,8,'h16k13',1798887372760,'0 0');
INSERT INTO events VALUES(2,9,'end',1798887372772,NULL);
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
, computer_level INTEGER, rematch_of INTEGER, rated_with_computer INTEGER NOT NULL DEFAULT 0, parent_channel INTEGER, in_private_thread INTEGER NOT NULL DEFAULT 0, assist INTEGER NOT NULL DEFAULT 1) STRICT;
CREATE TABLE deadlines (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at INTEGER NOT NULL
) STRICT;
INSERT INTO deadlines VALUES(1,1799094732567);
INSERT INTO deadlines VALUES(3,1799146604208);
CREATE TABLE announcements (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    topic    TEXT NOT NULL,
    side     INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL
, interaction INTEGER, token TEXT, token_expires_at INTEGER, by_follow_up INTEGER, from_browser INTEGER NOT NULL DEFAULT 0, table_number INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE interactions (
    id         INTEGER PRIMARY KEY,
    expires_at INTEGER NOT NULL
, outcome INTEGER) STRICT;
INSERT INTO interactions VALUES(1099511627779,1798890972244,NULL);
INSERT INTO interactions VALUES(1099511627783,1798890972255,NULL);
INSERT INTO interactions VALUES(1099511627789,1798890972559,NULL);
INSERT INTO interactions VALUES(1099511627792,1798890972582,NULL);
INSERT INTO interactions VALUES(1099511627794,1798890972588,2);
INSERT INTO interactions VALUES(1099511627797,1798890972596,NULL);
INSERT INTO interactions VALUES(1099511627799,1798890972614,NULL);
INSERT INTO interactions VALUES(1099511627802,1798890972630,NULL);
INSERT INTO interactions VALUES(1099511627804,1798890972649,NULL);
INSERT INTO interactions VALUES(1099511627806,1798890972674,NULL);
INSERT INTO interactions VALUES(1099511627809,1798890972722,NULL);
INSERT INTO interactions VALUES(1099511627811,1798890972743,NULL);
INSERT INTO interactions VALUES(1099511627814,1798890972760,NULL);
INSERT INTO interactions VALUES(1099511627819,1798890972772,NULL);
INSERT INTO interactions VALUES(1099511627827,1798891004175,NULL);
INSERT INTO interactions VALUES(1099511627829,1798891004208,NULL);
CREATE TABLE settings (
    user        INTEGER PRIMARY KEY,
    orientation TEXT NOT NULL,
    theme       TEXT NOT NULL,
    color_blind INTEGER NOT NULL,
    pings       INTEGER NOT NULL
, confirms INTEGER NOT NULL DEFAULT 1, takes_challenges INTEGER NOT NULL DEFAULT 1) STRICT;
CREATE TABLE ratings (
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL, rated_at INTEGER, has_left INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO ratings VALUES(1,500,1337.6891060937023212,290.31896371798040945,0.059999675372338141798,1,1798887372772,0);
INSERT INTO ratings VALUES(2,500,1662.3108939062976787,290.31896371798040945,0.059999675372338141798,1,1798887372772,0);
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
INSERT INTO heartbeat VALUES(1,1798887402526);
CREATE TABLE royale_ratings (
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL, rated_at INTEGER, has_left INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE TABLE guests (
    challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user      INTEGER NOT NULL,
    name      TEXT NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (challenge, user)
) STRICT, WITHOUT ROWID;
CREATE TABLE outages (
    shard  INTEGER PRIMARY KEY,
    shards INTEGER NOT NULL,
    since  INTEGER NOT NULL
) STRICT;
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
    settlement             TEXT,             -- what a board shrinks to; an offer's answer
    is_over          INTEGER NOT NULL  -- whether a later board has come
, attempts INTEGER NOT NULL DEFAULT 0, due_at INTEGER NOT NULL DEFAULT 0, sent_at INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO messages VALUES(3,'board',1,1,'en',1099511627786,1099511627790,NULL,NULL,0,NULL,0,0,0,1798887372577);
INSERT INTO messages VALUES(4,'board',1,1,'en',1099511627785,1099511627791,'token-1099511627789',1798888212563,1,NULL,0,0,0,1798887372578);
INSERT INTO messages VALUES(16,'board',2,9,'en',100,1099511627821,'token-1099511627819',1798888212777,0,NULL,0,0,0,1798887372814);
INSERT INTO messages VALUES(17,'board',3,0,'en',101,1099511627828,'token-1099511627827',1798888244179,1,NULL,0,0,0,1798887404204);
CREATE TABLE solved_lessons (
    user   INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user, lesson)
) STRICT, WITHOUT ROWID;
CREATE TABLE restores (
    epoch          INTEGER PRIMARY KEY,
    last_game      INTEGER NOT NULL,
    last_challenge INTEGER NOT NULL,
    last_study    INTEGER NOT NULL,
    last_tournament INTEGER NOT NULL
) STRICT;
CREATE TABLE restored_games (
    epoch    INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (epoch, game)
) STRICT, WITHOUT ROWID;
CREATE TABLE links (
    digest     BLOB PRIMARY KEY,   -- SHA-256 of the secret
    user       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    language   TEXT NOT NULL,
    game       INTEGER REFERENCES games ON DELETE CASCADE,
    study     INTEGER,            -- what the analysis opens with
    expires_at INTEGER NOT NULL
, kind TEXT NOT NULL DEFAULT 'personal', signs_in_until INTEGER, number INTEGER, session BLOB, secret TEXT) STRICT, WITHOUT ROWID;
CREATE TABLE conditional_lines (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side  INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, side, moves)
) STRICT, WITHOUT ROWID;
CREATE TABLE puzzle_ratings (
    id         INTEGER PRIMARY KEY,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL
) STRICT;
CREATE TABLE solver_ratings (
    id         INTEGER PRIMARY KEY,    -- the user
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL
) STRICT;
CREATE TABLE puzzle_attempts (
    user        INTEGER NOT NULL,
    puzzle      INTEGER NOT NULL,
    times_given INTEGER NOT NULL,
    is_rated    INTEGER NOT NULL, has_seen_solution INTEGER NOT NULL DEFAULT 0, place INTEGER NOT NULL DEFAULT 0,      -- only the first try is
    PRIMARY KEY (user, puzzle)
) STRICT, WITHOUT ROWID;
INSERT INTO puzzle_attempts VALUES(1,438962992,1,0,0,1);
CREATE TABLE clubs (
    guild           INTEGER PRIMARY KEY,
    clock           TEXT,
    language        TEXT,
    rated           INTEGER,
    in_thread       INTEGER,
    results_channel INTEGER,
    puzzle_channel  INTEGER,
    puzzle_hour     INTEGER            -- in UTC
, assist INTEGER, is_closed INTEGER NOT NULL DEFAULT 0) STRICT;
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
, keeps_earlier_rules INTEGER NOT NULL DEFAULT 0, period INTEGER, period_ends_at INTEGER, cycles INTEGER NOT NULL DEFAULT 1, season INTEGER NOT NULL DEFAULT 1, next_season INTEGER, thread_trouble TEXT, edited_at INTEGER, assist INTEGER NOT NULL DEFAULT 1) STRICT;
CREATE TABLE entrants (
    tournament    INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    user          INTEGER,             -- NULL once forgotten
    name          TEXT NOT NULL,
    has_withdrawn INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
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
CREATE TABLE rulings (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,          -- from 0
    ruling  TEXT NOT NULL,
    arbiter INTEGER,                   -- NULL once forgotten
    name    TEXT NOT NULL,
    move    INTEGER NOT NULL, reason TEXT, is_correction INTEGER NOT NULL DEFAULT 0,          -- the number of the move that was to come
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
CREATE TABLE blocks (
    user INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (user, blocked)
) STRICT, WITHOUT ROWID;
CREATE TABLE unaccepted_challenges (
    challenger INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    count INTEGER NOT NULL,
    closed_at INTEGER NOT NULL, -- when the latest was answered or withdrawn, or else when it lapses
    PRIMARY KEY (challenger, opponent)
) STRICT, WITHOUT ROWID;
CREATE TABLE posting_allowances (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    expires_at INTEGER NOT NULL, -- when the allowance is whole again
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO posting_allowances VALUES(1,500,1798887432582);
CREATE TABLE times_away (
    user INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    PRIMARY KEY (user, began_at)
) STRICT, WITHOUT ROWID;
CREATE TABLE seekers (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    pinged_at INTEGER NOT NULL DEFAULT 0, channel INTEGER, language TEXT,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;
CREATE TABLE watchers (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user, game)
) STRICT, WITHOUT ROWID;
INSERT INTO watchers VALUES(3,3);
CREATE TABLE remarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turns INTEGER NOT NULL, -- how many had been played
    kind TEXT NOT NULL,
    side INTEGER NOT NULL
) STRICT;
CREATE TABLE drafted_reasons (
    arbiter    INTEGER NOT NULL,
    game       INTEGER NOT NULL,
    ruling     TEXT NOT NULL,
    reason     TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (arbiter, game, ruling)
) STRICT, WITHOUT ROWID;
CREATE TABLE time_zones (
    guild       INTEGER PRIMARY KEY,
    zone        TEXT NOT NULL,          -- a name from the IANA database, or an offset such as +09:00
    puzzle_hour INTEGER                 -- in that zone. clubs.puzzle_hour stays in UTC
) STRICT;
CREATE TABLE climbers (
    user        INTEGER PRIMARY KEY,
    rung        INTEGER NOT NULL,
    steps       INTEGER NOT NULL, -- how many games have counted as a step, up or down
    best_win    INTEGER,          -- the highest rung beaten with no help
    moves_first INTEGER NOT NULL  -- in the next game
) STRICT;
CREATE TABLE solver_streaks (user INTEGER PRIMARY KEY, streak INTEGER NOT NULL) STRICT;
CREATE TABLE erasures (id INTEGER PRIMARY KEY) STRICT;
CREATE TABLE posts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild    INTEGER NOT NULL,
    post     TEXT NOT NULL UNIQUE,
    kind     TEXT GENERATED ALWAYS AS (post ->> 'kind') STORED,
    version  INTEGER NOT NULL, -- rises each time that it is owed anew
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL
) STRICT;
INSERT INTO posts VALUES(7,500,'{"kind":"tally","game":3}',0,0,1798887409208);
CREATE TABLE tables (
    game              INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number            INTEGER NOT NULL,
    guild             INTEGER,
    channel           INTEGER NOT NULL,
    parent_channel    INTEGER,
    in_private_thread INTEGER NOT NULL,
    opened_thread     INTEGER NOT NULL DEFAULT 0,
    language          TEXT NOT NULL,
    reachable         INTEGER NOT NULL DEFAULT 1,
    obstacle          TEXT,
    is_live           INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
INSERT INTO tables VALUES(1,0,4194304,1099511627785,7001,0,1,'en',1,NULL,1);
INSERT INTO tables VALUES(1,1,8388608,1099511627786,7002,0,1,'en',1,NULL,1);
INSERT INTO tables VALUES(2,0,500,100,NULL,0,0,'en',1,NULL,0);
INSERT INTO tables VALUES(3,0,500,101,NULL,0,0,'en',1,NULL,1);
CREATE TABLE studies (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    user          INTEGER NOT NULL,
    revision      INTEGER NOT NULL DEFAULT 0,
    changed_at    INTEGER NOT NULL,
    name          TEXT,             -- if its owner has given it one
    summary       TEXT NOT NULL,    -- what it is called otherwise
    bytes         INTEGER NOT NULL, -- of its record and review
    game          INTEGER,          -- that it grows with
    game_revision INTEGER,
    origin        TEXT,             -- its id in the browser that it came from
    share         TEXT UNIQUE,      -- the secret of its link
    record        TEXT NOT NULL,
    review        TEXT
) STRICT;
INSERT INTO studies VALUES(1,3,1,1798887404226,NULL,'e2e4 e15e13',28,NULL,NULL,NULL,NULL,'e2e4 {Kept.} e15e13 (i15i13)',NULL);
CREATE TABLE requests (
    id                INTEGER PRIMARY KEY AUTOINCREMENT,
    user              INTEGER NOT NULL,
    name              TEXT NOT NULL,
    clock             TEXT NOT NULL,
    rematch_of        INTEGER NOT NULL, -- 0 if it is for any opponent
    rating            REAL NOT NULL,
    is_first          INTEGER NOT NULL, -- at the head of the queue
    starts_at         INTEGER NOT NULL,
    expires_at        INTEGER NOT NULL,
    guild             INTEGER,
    channel           INTEGER NOT NULL,
    parent_channel    INTEGER,
    in_private_thread INTEGER NOT NULL,
    in_thread         INTEGER NOT NULL,
    language          TEXT NOT NULL,
    game              INTEGER REFERENCES games ON DELETE CASCADE
) STRICT;
INSERT INTO requests VALUES(1,1,'@everyone **"1\] <@3>','1/259200',0,1500.0,0,1798887372244,1799492172244,4194304,7001,NULL,0,1,'en',1);
INSERT INTO requests VALUES(2,2,'@everyone **"2\] <@3>','1/259200',0,1500.0,0,1798887372255,1799492172255,8388608,7002,NULL,0,1,'en',1);
CREATE TABLE searchers (
    user          INTEGER PRIMARY KEY,
    last_opponent INTEGER,
    no_shows      INTEGER NOT NULL
) STRICT;
INSERT INTO searchers VALUES(1,2,0);
INSERT INTO searchers VALUES(2,1,0);
CREATE TABLE candidates (
    id     INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    choice TEXT NOT NULL,
    UNIQUE (game, choice)
) STRICT;
INSERT INTO candidates VALUES(1,3,'h2h4');
CREATE TABLE ballots (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user   INTEGER NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
INSERT INTO ballots VALUES(3,3,'h2h4');
CREATE TABLE audience (
    game         INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user         INTEGER NOT NULL,
    table_number INTEGER NOT NULL,
    name         TEXT NOT NULL,
    follows      INTEGER NOT NULL DEFAULT 0,
    has_voted    INTEGER NOT NULL DEFAULT 0,
    times_agreed INTEGER NOT NULL DEFAULT 0, -- how often they voted for the move that was played
    PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
INSERT INTO audience VALUES(3,3,0,'@everyone **"3\] <@3>',0,1,0);
CREATE TABLE vote_offers (
    id                INTEGER PRIMARY KEY,
    organizer         INTEGER NOT NULL,
    opponent          INTEGER,
    vote_every        INTEGER NOT NULL,
    language          TEXT NOT NULL,
    guild             INTEGER NOT NULL,
    channel           INTEGER NOT NULL UNIQUE,
    parent_channel    INTEGER,
    in_private_thread INTEGER NOT NULL,
    expires_at        INTEGER NOT NULL
) STRICT;
CREATE TABLE regulars (
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    name  TEXT NOT NULL,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;
INSERT INTO regulars VALUES(500,1,'@everyone **"1\] <@3>');
CREATE TABLE own_dailies (
    user   INTEGER PRIMARY KEY,
    day    INTEGER NOT NULL,
    puzzle INTEGER NOT NULL
) STRICT;
INSERT INTO own_dailies VALUES(1,20820,438962992);
CREATE TABLE daily_streaks (
    user   INTEGER PRIMARY KEY,
    day    INTEGER NOT NULL,           -- the last on which they solved a daily puzzle
    streak INTEGER NOT NULL
) STRICT;
CREATE TABLE drills (
    user     INTEGER NOT NULL,
    fen      TEXT NOT NULL,
    game     INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    turn     INTEGER NOT NULL,
    better   TEXT NOT NULL,
    tries    INTEGER NOT NULL DEFAULT 0,
    was_last_right INTEGER NOT NULL DEFAULT 0,
    due_at   INTEGER,                  -- NULL once it is learned
    PRIMARY KEY (user, fen)
) STRICT, WITHOUT ROWID;
INSERT INTO drills VALUES(1,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbp1bpbp1bp1bpypypsnsr/nbnp3bp2bp1bp3opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop8wq3npnn/orop12npnr/rqrp5wp6cpcq/rbrp12cpcb/srsnppppwpwpwp1wpwpwpwpgpgpanar/sqsbprpnwrwnwb1wkwbwnwrgngrabaq 1 w b CELNceln 6',2,7,'m16k15',0,0,1798973772813);
INSERT INTO drills VALUES(1,'aqabvrvnbrbnbbbqbkbbbnbrynyrsbsq/aranvpvpbp1bpbp1bpbpbpypypsnsr/nbnp3bp2bp5opob/nqnp12opoq/crcp12rprr/cncp12rprn/gbgp12pppb/gqgp12pppq/yqyp12vpvq/ybyp12vpvb/onop12npnn/orop12npnr/rqrp5wp6cpcq/rbrp5wq6cpcb/srsnppppwpwpwp1wpwpwpwpgpgpanar/sqsbprpnwrwnwb1wkwbwnwrgngrabaq 1 w b CELNceln 4',2,5,'h4h5',0,0,1798973772813);
CREATE TABLE totals (
    user       INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    guild      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    draws      INTEGER NOT NULL,
    losses     INTEGER NOT NULL,
    left_early INTEGER NOT NULL,
    PRIMARY KEY (user, kind, guild)
) STRICT, WITHOUT ROWID;
INSERT INTO totals VALUES(1,'people',500,0,0,1,0);
INSERT INTO totals VALUES(2,'people',500,1,0,0,0);
CREATE TABLE rivalries (
    user              INTEGER NOT NULL,
    opponent          INTEGER,         -- NULL for those who were forgotten
    guild             INTEGER NOT NULL,
    channel           INTEGER NOT NULL,
    parent_channel    INTEGER,
    in_private_thread INTEGER NOT NULL,
    wins              INTEGER NOT NULL,
    draws             INTEGER NOT NULL,
    losses            INTEGER NOT NULL,
    UNIQUE (user, opponent, guild, channel)
) STRICT;
INSERT INTO rivalries VALUES(1,2,500,100,NULL,0,0,0,1);
INSERT INTO rivalries VALUES(2,1,500,100,NULL,0,1,0,0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('requests',2);
INSERT INTO sqlite_sequence VALUES('posts',7);
INSERT INTO sqlite_sequence VALUES('games',3);
INSERT INTO sqlite_sequence VALUES('announcements',15);
INSERT INTO sqlite_sequence VALUES('messages',17);
INSERT INTO sqlite_sequence VALUES('challenges',1);
INSERT INTO sqlite_sequence VALUES('studies',1);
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
CREATE INDEX rulings_by_arbiter ON rulings (arbiter);
CREATE INDEX open_pairings_by_thread ON pairings (thread) WHERE decision IS NULL;
CREATE INDEX watchers_by_game ON watchers (game);
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX remarks_by_game ON remarks (game);
CREATE INDEX missing_players ON seats (user) WHERE NOT has_turned_up;
CREATE INDEX posts_by_time ON posts (due_at);
CREATE UNIQUE INDEX one_live_game_per_channel ON tables (channel) WHERE is_live;
CREATE INDEX tables_by_channel ON tables (channel, game);
CREATE INDEX live_tables_by_guild ON tables (guild) WHERE is_live;
CREATE INDEX live_games ON games (id) WHERE ending IS NULL;
CREATE INDEX links_by_number ON links (number) WHERE number IS NOT NULL;
CREATE INDEX studies_by_user ON studies (user, changed_at);
CREATE INDEX studies_by_size ON studies (user, bytes);
CREATE UNIQUE INDEX studies_by_game ON studies (user, game) WHERE game IS NOT NULL;
CREATE UNIQUE INDEX studies_by_origin ON studies (user, origin) WHERE origin IS NOT NULL;
CREATE UNIQUE INDEX one_request_per_user ON requests (user, rematch_of) WHERE game IS NULL;
CREATE INDEX waiting_requests ON requests (rematch_of, clock, is_first, rating) WHERE game IS NULL;
CREATE INDEX requests_by_game ON requests (game) WHERE game IS NOT NULL;
CREATE INDEX requests_by_user ON requests (user);
CREATE INDEX requests_by_guild ON requests (guild) WHERE game IS NULL;
CREATE INDEX searchers_by_opponent ON searchers (last_opponent);
CREATE INDEX seekers_from_elsewhere ON seekers (pinged_at) WHERE channel IS NOT NULL;
CREATE INDEX seats_by_organizer ON seats (organizer) WHERE organizer IS NOT NULL;
CREATE INDEX ballots_by_choice ON ballots (game, choice);
CREATE INDEX ballots_by_user ON ballots (user);
CREATE INDEX audience_by_user ON audience (user);
CREATE INDEX regulars_by_user ON regulars (user);
CREATE INDEX drills_due ON drills (user, due_at);
CREATE INDEX drills_by_game ON drills (game);
CREATE INDEX seats_by_user ON seats (user, closed_at, game);
CREATE INDEX seats_in_order ON seats (user, game);
CREATE INDEX rivalries_by_size ON rivalries (user, wins + draws + losses, guild);
CREATE INDEX rivalries_by_opponent ON rivalries (opponent);
CREATE INDEX unaccepted_challenges_by_time ON unaccepted_challenges (closed_at);
CREATE INDEX times_away_by_end ON times_away (ends_at);
CREATE TRIGGER close_seats AFTER UPDATE OF ending ON games WHEN old.ending IS NULL AND new.ending IS NOT NULL
BEGIN
    UPDATE seats SET closed_at = new.ended_at WHERE game = new.id;
END;
CREATE VIEW results AS
SELECT own.game, own.user, ifnull(games.guild, 0) AS guild,
    iif(variant = 'royale', 'four', iif(other.computer_level IS NULL, 'people', 'computer')) AS kind,
    iif(variant = 'royale', NULL, other.user) AS opponent,
    -- The place that decides who may see it: a public thread is as visible as its channel.
    iif(in_private_thread, channel, ifnull(parent_channel, channel)) AS channel,
    iif(in_private_thread, parent_channel, NULL) AS parent_channel, in_private_thread,
    iif(variant = 'royale', own.placing IS 'win', winner IS own.side) AS wins,
    iif(variant = 'royale', own.placing IS 'tie', winner IS NULL) AS draws,
    iif(variant = 'royale', own.placing IS 'loss', winner IS other.side) AS losses,
    own.placing IS 'left' AS left_early
FROM seats AS own
JOIN games ON games.id = own.game
JOIN tables ON tables.game = own.game AND number = own.table_number
JOIN seats AS other ON other.game = own.game AND other.side = iif(own.side = 1, 2, 1)
WHERE own.user IS NOT NULL AND ending != 'aborted' AND other.vote_every IS NULL AND iif(
    variant = 'royale',
    EXISTS (SELECT 1 FROM seats WHERE game = own.game AND side != own.side AND computer_level IS NULL),
    tournament IS NULL OR turns + (swap = 'taken') >= 2
)
;
COMMIT;
