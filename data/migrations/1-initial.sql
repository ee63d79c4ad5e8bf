-- Instants are milliseconds since 1970, durations are milliseconds, and sides are 1 and 2.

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
CREATE UNIQUE INDEX one_live_game_per_channel ON games (channel) WHERE ending IS NULL;
CREATE INDEX games_by_channel ON games (channel);

-- A seat with neither a user nor a level belonged to someone who asked to be forgotten.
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
CREATE INDEX seats_by_user ON seats (user, game);

-- Append-only. An event is a canonical move, "swap", "takeback:" and a count of acts, or "end".
CREATE TABLE events (
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    event    TEXT NOT NULL,
    at       INTEGER NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT, WITHOUT ROWID;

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
CREATE INDEX challenges_by_challenger ON challenges (challenger);

CREATE TABLE imports (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user       INTEGER NOT NULL,
    start_fen  TEXT,
    acts       TEXT NOT NULL,
    result     TEXT,                  -- 1-0, 0-1 or 1/2-1/2
    expires_at INTEGER NOT NULL
) STRICT;

-- The next time that the scheduler must look at a game.
CREATE TABLE deadlines (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    due_at INTEGER NOT NULL
) STRICT;
CREATE INDEX deadlines_by_time ON deadlines (due_at);

-- What has happened and has not been told yet.
CREATE TABLE announcements (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    topic    TEXT NOT NULL,
    side     INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL
) STRICT;
CREATE INDEX announcements_by_game ON announcements (game);

-- Those acted on, so that a duplicated event acts once.
CREATE TABLE interactions (
    id         INTEGER PRIMARY KEY,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE settings (
    user        INTEGER PRIMARY KEY,
    orientation TEXT NOT NULL,
    theme       TEXT NOT NULL,
    color_blind INTEGER NOT NULL,
    pings       INTEGER NOT NULL
) STRICT;

CREATE TABLE ratings (
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaderboards ON ratings (guild, rating DESC);

-- When the bot was last known to be up.
CREATE TABLE heartbeat (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at INTEGER NOT NULL
) STRICT;
