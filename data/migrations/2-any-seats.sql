-- A game has as many seats as its variant has sides, numbered from 1.
ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT 'two-player';
-- Why Discord refused the last post. Unlike a channel that the bot is not in, this may pass.
ALTER TABLE games ADD COLUMN obstacle TEXT;
-- Who aborted the game, if that was not one of its players.
ALTER TABLE games ADD COLUMN ended_by INTEGER;
CREATE INDEX games_by_ender ON games (ended_by) WHERE ended_by IS NOT NULL;

-- The revision of another seat's request for a takeback that this one has granted.
ALTER TABLE seats ADD COLUMN takeback_consent INTEGER;
-- Whether the seat has done so since its own last move.
ALTER TABLE seats ADD COLUMN has_offered_draw INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN has_asked_takeback INTEGER NOT NULL DEFAULT 0;

-- With four players: why the seat's player left the game, and what its end meant for them.
ALTER TABLE seats ADD COLUMN departure TEXT;
ALTER TABLE seats ADD COLUMN placing TEXT;

-- The four-player ratings, shaped like the others. They have no volatility, which is 0.
CREATE TABLE royale_ratings (
    user       INTEGER NOT NULL,
    guild      INTEGER NOT NULL,
    rating     REAL NOT NULL,
    deviation  REAL NOT NULL,
    volatility REAL NOT NULL,
    games      INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE INDEX royale_leaderboards ON royale_ratings (guild, rating DESC);

-- A challenge with a level for the computer's seats is a lobby, and its guests are those who have joined.
ALTER TABLE challenges ADD COLUMN computer_level INTEGER;
CREATE TABLE guests (
    challenge INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    user      INTEGER NOT NULL,
    name      TEXT NOT NULL,
    place     INTEGER NOT NULL,
    PRIMARY KEY (challenge, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX guests_by_user ON guests (user);

-- The game whose Rematch button made the challenge.
ALTER TABLE challenges ADD COLUMN rematch_of INTEGER;

-- With four players an event may also be "escape", "pass", or "leave:" and a side.
-- Each seat's time_left when the act's turn began, by side, separated by spaces. NULL for other
-- events, for imported acts, and for all of database 1.
ALTER TABLE events ADD COLUMN clocks TEXT;

-- The interaction whose reply was to tell the news, by which to look for that reply.
ALTER TABLE announcements ADD COLUMN interaction INTEGER;
ALTER TABLE announcements ADD COLUMN token TEXT;
ALTER TABLE announcements ADD COLUMN token_expires_at INTEGER;
ALTER TABLE announcements ADD COLUMN by_follow_up INTEGER;

-- The shards whose clocks stood still at the last heartbeat.
CREATE TABLE outages (
    shard  INTEGER PRIMARY KEY,
    shards INTEGER NOT NULL,
    since  INTEGER NOT NULL
) STRICT;

-- Messages that were sent, and are to be edited or deleted later.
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
) STRICT;
CREATE INDEX messages_by_subject ON messages (kind, subject);
CREATE INDEX messages_to_tend ON messages (id) WHERE is_over OR message IS NULL;
CREATE INDEX messages_by_token ON messages (token_expires_at) WHERE token IS NOT NULL;

-- Whether the picker asks before it plays a move.
ALTER TABLE settings ADD COLUMN confirms INTEGER NOT NULL DEFAULT 1;

CREATE TABLE solved_lessons (
    user   INTEGER NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user, lesson)
) STRICT, WITHOUT ROWID;

-- Each time that the database was put back from a backup, with what it held. Later numbers may have
-- been given out before, to things that are lost.
CREATE TABLE restores (
    epoch          INTEGER PRIMARY KEY,
    last_game      INTEGER NOT NULL,
    last_challenge INTEGER NOT NULL,
    last_import    INTEGER NOT NULL,
    last_tournament INTEGER NOT NULL
) STRICT;
CREATE TABLE restored_games (
    epoch    INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (epoch, game)
) STRICT, WITHOUT ROWID;

-- Links to the board in the browser. One with no game leads to its user's own analysis and lessons.
CREATE TABLE links (
    digest     BLOB PRIMARY KEY,   -- SHA-256 of the secret
    user       INTEGER NOT NULL,
    name       TEXT NOT NULL,
    language   TEXT NOT NULL,
    game       INTEGER REFERENCES games ON DELETE CASCADE,
    import     INTEGER,            -- what the analysis opens with
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_user ON links (user, expires_at);
CREATE INDEX links_by_game ON links (game);

-- Whether the news is of a move made in the browser, and when a board's message last took one in.
ALTER TABLE announcements ADD COLUMN from_browser INTEGER NOT NULL DEFAULT 0;
ALTER TABLE messages ADD COLUMN run_at INTEGER;

-- "If they play this, I play that": canonical moves, separated by spaces, from the opponent's next.
CREATE TABLE conditional_lines (
    game  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    side  INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, side, moves)
) STRICT, WITHOUT ROWID;

-- A puzzle's id comes from its position. Its rating, and its solvers', are shaped like the players'.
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
    is_rated    INTEGER NOT NULL,      -- only the first try is
    PRIMARY KEY (user, puzzle)
) STRICT, WITHOUT ROWID;

-- What a server has chosen. NULL leaves a default as it is, or a post unmade.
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
CREATE INDEX daily_solvers_by_user ON daily_solvers (user);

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
CREATE INDEX tournaments_by_guild ON tournaments (guild, phase);
-- Entrants and pairings are numbered from 0 within their tournament.
CREATE TABLE entrants (
    tournament    INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    user          INTEGER,             -- NULL once forgotten
    name          TEXT NOT NULL,
    has_withdrawn INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user);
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
CREATE INDEX pairings_by_game ON pairings (game);

ALTER TABLE games ADD COLUMN tournament INTEGER;
-- While an arbiter has paused the game: how long its turn had then lasted.
ALTER TABLE games ADD COLUMN paused_after INTEGER;
CREATE INDEX live_games_by_guild ON games (guild) WHERE ending IS NULL;

CREATE TABLE rulings (
    game    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,          -- from 0
    ruling  TEXT NOT NULL,
    arbiter INTEGER,                   -- NULL once forgotten
    name    TEXT NOT NULL,
    move    INTEGER NOT NULL,          -- the number of the move that was to come
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX rulings_by_arbiter ON rulings (arbiter);

-- What is owed to a server other than a game's news: posts, edits, threads, and what comes due at a time.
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
CREATE INDEX bulletins_by_time ON bulletins (due_at);
