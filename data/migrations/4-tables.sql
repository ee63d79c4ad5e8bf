-- The side to move in a live game. In a FEN, only that is a lone digit between spaces.
ALTER TABLE games ADD COLUMN turn INTEGER NOT NULL DEFAULT 1;
UPDATE games SET turn = ifnull((SELECT side FROM seats WHERE game = games.id AND instr(fen, ' ' || side || ' ')), 1)
WHERE ending IS NULL;

-- How long a game has waited, or has agreed to wait, for this seat's time away.
ALTER TABLE seats ADD COLUMN waited_for INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET waited_for = ifnull(away_until - (SELECT max(began_at) FROM times_away WHERE user = seats.user), 0)
WHERE away_until IS NOT NULL;

-- A challenge in a thread keeps its whole place, as its game will.
ALTER TABLE challenges ADD COLUMN parent_channel INTEGER;
ALTER TABLE challenges ADD COLUMN in_private_thread INTEGER NOT NULL DEFAULT 0;

-- A thread never changes its parent or its privacy, so what is known of one game there holds for all.
UPDATE games SET parent_channel = (SELECT channel FROM tournaments WHERE id = games.tournament)
WHERE parent_channel IS NULL AND tournament IS NOT NULL;
CREATE TEMP TABLE known_threads AS
SELECT channel, max(parent_channel) AS parent, max(in_private_thread) AS is_private
FROM games WHERE parent_channel IS NOT NULL GROUP BY channel;
UPDATE games SET parent_channel = parent, in_private_thread = is_private
FROM known_threads WHERE known_threads.channel = games.channel AND parent_channel IS NULL;
UPDATE challenges SET parent_channel = parent, in_private_thread = is_private
FROM known_threads WHERE known_threads.channel = challenges.channel;
DROP TABLE known_threads;

-- Whether the player was found to have left the server. Their next rated game there clears it.
ALTER TABLE ratings ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
ALTER TABLE royale_ratings ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;

-- The entries of the `.forgotten` file that this database has carried out. Each id is random.
CREATE TABLE erasures (id INTEGER PRIMARY KEY) STRICT;

-- What a server is owed, as the JSON of a `PostKind`.
CREATE TABLE posts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild    INTEGER NOT NULL,
    post     TEXT NOT NULL UNIQUE,
    kind     TEXT GENERATED ALWAYS AS (post ->> 'kind') STORED,
    version  INTEGER NOT NULL, -- rises each time that it is owed anew
    attempts INTEGER NOT NULL,
    due_at   INTEGER NOT NULL
) STRICT;
INSERT INTO posts (id, guild, version, attempts, due_at, post)
SELECT id, guild, version, attempts, due_at, CASE
    WHEN kind = 'thread' THEN json_object('kind', kind, 'tournament', subject, 'pairing', detail)
    WHEN kind = 'bye' THEN json_object('kind', kind, 'tournament', subject, 'round', detail)
    WHEN kind = 'withdrawn' THEN json_object('kind', kind, 'tournament', subject, 'entrant', detail)
    WHEN kind = 'result' THEN json_object('kind', kind, 'game', subject)
    WHEN kind = 'ruling' THEN json_object('kind', kind, 'game', subject, 'number', detail)
    WHEN kind IN ('away', 'ready') THEN json_object('kind', kind, 'game', subject, 'side', detail)
    WHEN kind = 'time-given' THEN json_object('kind', kind, 'game', subject, 'giver', detail / 10, 'receiver', detail % 10)
    WHEN kind = 'direct-reminder' THEN json_object('kind', kind, 'game', subject, 'revision', detail)
    WHEN kind = 'next-daily' THEN json_object('kind', kind, 'guild', subject)
    WHEN kind = 'daily' THEN json_object('kind', kind, 'guild', subject, 'day', detail)
    WHEN kind IN ('seekers', 'rematch') THEN json_object('kind', kind, 'lobby', subject)
    WHEN kind = 'archive' THEN json_object('kind', kind, 'thread', subject)
    ELSE json_object('kind', kind, 'tournament', subject)
END FROM bulletins;
-- Discord knows a post by its id, so none may be given out again.
DELETE FROM sqlite_sequence WHERE name = 'posts';
UPDATE sqlite_sequence SET name = 'posts' WHERE name = 'bulletins';
DROP TABLE bulletins;
CREATE INDEX posts_by_time ON posts (due_at);

-- Whether Threats and the picker's warnings are available.
ALTER TABLE games ADD COLUMN assist INTEGER NOT NULL DEFAULT 1;
ALTER TABLE challenges ADD COLUMN assist INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN assist INTEGER NOT NULL DEFAULT 1;
ALTER TABLE clubs ADD COLUMN assist INTEGER;

-- A game keeps its last few turns, as acts between spaces from a position.
ALTER TABLE games RENAME COLUMN previous_fen TO recent_fen;
ALTER TABLE games RENAME COLUMN last_move TO recent_acts;

-- A table is where a game is shown. `games.guild` stays, as the server whose ratings the game counts in.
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
INSERT INTO tables
SELECT id, 0, guild, channel, parent_channel, in_private_thread, opened_thread, language, reachable, obstacle, ending IS NULL
FROM games;
DROP INDEX one_live_game_per_channel;
DROP INDEX games_by_channel;
DROP INDEX live_games_by_guild;
ALTER TABLE games DROP COLUMN channel;
ALTER TABLE games DROP COLUMN parent_channel;
ALTER TABLE games DROP COLUMN in_private_thread;
ALTER TABLE games DROP COLUMN opened_thread;
ALTER TABLE games DROP COLUMN reachable;
ALTER TABLE games DROP COLUMN obstacle;
CREATE UNIQUE INDEX one_live_game_per_channel ON tables (channel) WHERE is_live;
CREATE INDEX tables_by_channel ON tables (channel, game);
CREATE INDEX live_tables_by_guild ON tables (guild) WHERE is_live;
CREATE INDEX live_games ON games (id) WHERE ending IS NULL;
ALTER TABLE seats ADD COLUMN table_number INTEGER NOT NULL DEFAULT 0;
ALTER TABLE announcements ADD COLUMN table_number INTEGER NOT NULL DEFAULT 0;
-- The server of the table at which the next move is expected.
ALTER TABLE games ADD COLUMN movers_guild INTEGER;
UPDATE games SET movers_guild = guild WHERE ending IS NULL;

-- A board that is out of date is deleted, so it needs no line to shrink to.
ALTER TABLE messages DROP COLUMN run_at;
ALTER TABLE messages RENAME COLUMN line TO settlement;
UPDATE messages SET settlement = NULL WHERE kind = 'board';

-- A link is a ticket that signs one browser in, that browser's session, or a link for watching.
DELETE FROM links WHERE kind = 'personal';
UPDATE links SET kind = iif(kind = 'cookie', 'session', 'watch');
ALTER TABLE links RENAME COLUMN import TO study;
ALTER TABLE links ADD COLUMN number INTEGER; -- by which a ticket's message in Discord knows it
ALTER TABLE links ADD COLUMN session BLOB;   -- the digest of the session that a ticket has opened
ALTER TABLE links ADD COLUMN secret TEXT;    -- of a link for watching, so that it can be copied again
CREATE INDEX links_by_number ON links (number) WHERE number IS NOT NULL;

-- Imports become studies, and no longer expire.
DROP INDEX imports_by_user;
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
INSERT INTO studies (id, user, changed_at, summary, bytes, record)
SELECT id, user, expires_at - 7 * 86400000, substr(acts, 1, 24), octet_length(record), record
FROM (SELECT *, concat('[Result "' || result || '"]' || char(10), '[FEN "' || start_fen || '"]' || char(10), acts) AS record FROM imports);
DELETE FROM sqlite_sequence WHERE name = 'studies';
UPDATE sqlite_sequence SET name = 'studies' WHERE name = 'imports';
DROP TABLE imports;
CREATE INDEX studies_by_user ON studies (user, changed_at);
CREATE INDEX studies_by_size ON studies (user, bytes);
CREATE UNIQUE INDEX studies_by_game ON studies (user, game) WHERE game IS NOT NULL;
CREATE UNIQUE INDEX studies_by_origin ON studies (user, origin) WHERE origin IS NOT NULL;
ALTER TABLE restores RENAME COLUMN last_import TO last_study;

-- Looking for an opponent in any server. A request stays with its game, to say where its player sits.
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
CREATE UNIQUE INDEX one_request_per_user ON requests (user, rematch_of) WHERE game IS NULL;
CREATE INDEX waiting_requests ON requests (rematch_of, clock, is_first, rating) WHERE game IS NULL;
CREATE INDEX requests_by_game ON requests (game) WHERE game IS NOT NULL;
CREATE INDEX requests_by_user ON requests (user);
CREATE INDEX requests_by_guild ON requests (guild) WHERE game IS NULL;
-- Everyone who has looked for an opponent, and so has been told what others will see of them.
CREATE TABLE searchers (
    user          INTEGER PRIMARY KEY,
    last_opponent INTEGER,
    no_shows      INTEGER NOT NULL
) STRICT;
CREATE INDEX searchers_by_opponent ON searchers (last_opponent);
ALTER TABLE clubs ADD COLUMN is_closed INTEGER NOT NULL DEFAULT 0;
-- Where a member wants to hear of people who are waiting in other servers, and in which language.
ALTER TABLE seekers ADD COLUMN channel INTEGER;
ALTER TABLE seekers ADD COLUMN language TEXT;
CREATE INDEX seekers_from_elsewhere ON seekers (pinged_at) WHERE channel IS NOT NULL;

-- A crowd is a seat whose moves a server's members vote on.
ALTER TABLE seats ADD COLUMN vote_every INTEGER;
ALTER TABLE seats ADD COLUMN organizer INTEGER;
CREATE INDEX seats_by_organizer ON seats (organizer) WHERE organizer IS NOT NULL;
ALTER TABLE games ADD COLUMN vote_lasts INTEGER; -- from the start of the turn, once it has a ballot
ALTER TABLE games ADD COLUMN pictured TEXT;      -- the candidates that the picture on its post shows
-- These two hold only the vote that is open.
CREATE TABLE candidates (
    id     INTEGER PRIMARY KEY,
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    choice TEXT NOT NULL,
    UNIQUE (game, choice)
) STRICT;
CREATE TABLE ballots (
    game   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user   INTEGER NOT NULL,
    choice TEXT NOT NULL,
    PRIMARY KEY (game, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX ballots_by_choice ON ballots (game, choice);
CREATE INDEX ballots_by_user ON ballots (user);
-- Those who vote in a game or follow it, at one of its tables.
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
CREATE INDEX audience_by_user ON audience (user);
-- A vote game that waits for a member to accept, or with no opponent for another server.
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

-- Who plays the ladder or solves puzzles in a server, and so is on its lists for them.
CREATE TABLE regulars (
    guild INTEGER NOT NULL,
    user  INTEGER NOT NULL,
    name  TEXT NOT NULL,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX regulars_by_user ON regulars (user);
REPLACE INTO regulars SELECT guild, user, name FROM games JOIN seats ON game = id
WHERE rung IS NOT NULL AND guild IS NOT NULL AND user IS NOT NULL ORDER BY id;
INSERT OR IGNORE INTO regulars SELECT guild, user, name FROM daily_solvers;

-- A user's puzzles in the order in which they were given, so that themes can take turns.
ALTER TABLE puzzle_attempts ADD COLUMN place INTEGER NOT NULL DEFAULT 0;

-- Each user's own puzzle of the day. Days count from 1970, in UTC.
CREATE TABLE own_dailies (
    user   INTEGER PRIMARY KEY,
    day    INTEGER NOT NULL,
    puzzle INTEGER NOT NULL
) STRICT;
CREATE TABLE daily_streaks (
    user   INTEGER PRIMARY KEY,
    day    INTEGER NOT NULL,           -- the last on which they solved a daily puzzle
    streak INTEGER NOT NULL
) STRICT;
REPLACE INTO daily_streaks SELECT user, day, streak FROM daily_solvers ORDER BY day, streak;

-- A player's own mistakes, which come back as puzzles.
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
CREATE INDEX drills_due ON drills (user, due_at);
CREATE INDEX drills_by_game ON drills (game);

-- When a seat's game ended, so that one index finds a player's live games, and their latest.
ALTER TABLE seats ADD COLUMN closed_at INTEGER;
UPDATE seats SET closed_at = (SELECT ifnull(ended_at, 0) FROM games WHERE id = game AND ending IS NOT NULL);
DROP INDEX seats_by_user;
CREATE INDEX seats_by_user ON seats (user, closed_at, game);
CREATE INDEX seats_in_order ON seats (user, game);
CREATE TRIGGER close_seats AFTER UPDATE OF ending ON games WHEN old.ending IS NULL AND new.ending IS NOT NULL
BEGIN
    UPDATE seats SET closed_at = new.ended_at WHERE game = new.id;
END;

-- What each finished game counts for in its players' results. A tournament's counts only if both have moved in it.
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
);

-- The sums of those, kept up to date so that a veteran's take no longer to read than a newcomer's.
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
INSERT INTO totals SELECT user, kind, guild, sum(wins), sum(draws), sum(losses), sum(left_early)
FROM results GROUP BY user, kind, guild;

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
INSERT INTO rivalries
SELECT user, opponent, guild, channel, parent_channel, in_private_thread, sum(wins), sum(draws), sum(losses)
FROM results WHERE kind = 'people' GROUP BY user, opponent, guild, channel;
CREATE INDEX rivalries_by_size ON rivalries (user, wins + draws + losses, guild);
CREATE INDEX rivalries_by_opponent ON rivalries (opponent);

CREATE INDEX unaccepted_challenges_by_time ON unaccepted_challenges (closed_at);
CREATE INDEX times_away_by_end ON times_away (ends_at);
