-- The clean-up of a message is retried like any other item of the outbox.
ALTER TABLE messages ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE messages ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;

-- A player whose last move came from the page does not depend on Discord, and nor does the computer.
ALTER TABLE seats ADD COLUMN moved_on_page INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN needs_gateway INTEGER NOT NULL DEFAULT 1;
UPDATE games SET needs_gateway = 0 WHERE ending IS NULL AND guild IS NULL AND channel < 0;

-- The id of what a request made, which is the answer when that request is sent again.
ALTER TABLE interactions ADD COLUMN outcome INTEGER;

CREATE INDEX imports_by_user ON imports (user);
CREATE INDEX open_pairings_by_thread ON pairings (thread) WHERE decision IS NULL;

-- When a board was posted or last edited. Against the computer, a recent one is edited in place.
ALTER TABLE messages ADD COLUMN sent_at INTEGER NOT NULL DEFAULT 0;

ALTER TABLE settings ADD COLUMN takes_challenges INTEGER NOT NULL DEFAULT 1;

CREATE TABLE blocks (
    user INTEGER NOT NULL,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (user, blocked)
) STRICT, WITHOUT ROWID;

-- One person's challenges to another since the last that was accepted.
CREATE TABLE unaccepted_challenges (
    challenger INTEGER NOT NULL,
    opponent INTEGER NOT NULL,
    count INTEGER NOT NULL,
    closed_at INTEGER NOT NULL, -- when the latest was answered or withdrawn, or else when it lapses
    PRIMARY KEY (challenger, opponent)
) STRICT, WITHOUT ROWID;

-- How many challenges, lobbies and games a member may still post in a row.
CREATE TABLE posting_allowances (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    expires_at INTEGER NOT NULL, -- when the allowance is whole again
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;

-- Until then the seat's clock, nudges and claims stand still.
ALTER TABLE seats ADD COLUMN away_until INTEGER;

CREATE TABLE times_away (
    user INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    ends_at INTEGER NOT NULL,
    PRIMARY KEY (user, began_at)
) STRICT, WITHOUT ROWID;

-- Members who have asked to hear of open challenges and lobbies.
CREATE TABLE seekers (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    pinged_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, user)
) STRICT, WITHOUT ROWID;

-- For a game in a thread. Games from before this migration have neither.
ALTER TABLE games ADD COLUMN parent_channel INTEGER;
ALTER TABLE games ADD COLUMN in_private_thread INTEGER NOT NULL DEFAULT 0;

-- Those who have opened a live rated game for watching or analysis, and get no engine on it.
CREATE TABLE watchers (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX watchers_by_game ON watchers (game);

-- 'personal' acts as its user, 'cookie' is a signed-in browser, and 'shared' only watches.
ALTER TABLE links ADD COLUMN kind TEXT NOT NULL DEFAULT 'personal';
-- Until then a link that Discord has just shown can sign one browser in.
ALTER TABLE links ADD COLUMN signs_in_until INTEGER;

ALTER TABLE games ADD COLUMN rematch_of INTEGER REFERENCES games ON DELETE SET NULL;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;

-- The latest few things that happened in a game and left no mark on its board, for the page to tell.
CREATE TABLE remarks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turns INTEGER NOT NULL, -- how many had been played
    kind TEXT NOT NULL,
    side INTEGER NOT NULL
) STRICT;
CREATE INDEX remarks_by_game ON remarks (game);

-- A tournament that had begun before this migration keeps the rules that it began with.
ALTER TABLE tournaments ADD COLUMN keeps_earlier_rules INTEGER NOT NULL DEFAULT 0;
UPDATE tournaments SET keeps_earlier_rules = 1 WHERE phase != 'sign-up';

-- A league is a round robin that opens one round in each period.
ALTER TABLE tournaments ADD COLUMN period INTEGER;
ALTER TABLE tournaments ADD COLUMN period_ends_at INTEGER;
ALTER TABLE tournaments ADD COLUMN cycles INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN season INTEGER NOT NULL DEFAULT 1;
ALTER TABLE tournaments ADD COLUMN next_season INTEGER;
ALTER TABLE tournaments ADD COLUMN thread_trouble TEXT;
ALTER TABLE tournaments ADD COLUMN edited_at INTEGER;

-- In a league game that was never played: whether that player had turned up for it.
ALTER TABLE pairings ADD COLUMN first_excused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN second_excused INTEGER NOT NULL DEFAULT 0;

-- A league game that waits for both players to press Ready is stored as paused, with the time by which it must begin.
ALTER TABLE games ADD COLUMN begin_by INTEGER;
ALTER TABLE seats ADD COLUMN ready_at INTEGER;
ALTER TABLE seats ADD COLUMN has_turned_up INTEGER NOT NULL DEFAULT 1;
CREATE INDEX missing_players ON seats (user) WHERE NOT has_turned_up;

-- Whether the bot opened the game's thread, and so may archive it. It opens every tournament game's.
ALTER TABLE games ADD COLUMN opened_thread INTEGER NOT NULL DEFAULT 0;

ALTER TABLE rulings ADD COLUMN reason TEXT;
ALTER TABLE rulings ADD COLUMN is_correction INTEGER NOT NULL DEFAULT 0;

-- The reason for a ruling that is still to be confirmed, which is too long for the button.
CREATE TABLE drafted_reasons (
    arbiter    INTEGER NOT NULL,
    game       INTEGER NOT NULL,
    ruling     TEXT NOT NULL,
    reason     TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (arbiter, game, ruling)
) STRICT, WITHOUT ROWID;

-- With it, a corrected result is rated as it would have been at the time.
ALTER TABLE seats ADD COLUMN deviation_before REAL;

-- A deviation grows from then on.
ALTER TABLE ratings ADD COLUMN rated_at INTEGER;
ALTER TABLE royale_ratings ADD COLUMN rated_at INTEGER;
UPDATE ratings SET rated_at = (
    SELECT max(ended_at) FROM seats JOIN games ON games.id = game
    WHERE seats.user = ratings.user AND games.guild = ratings.guild AND rating_after IS NOT NULL AND variant = 'two-player'
);
UPDATE royale_ratings SET rated_at = (
    SELECT max(ended_at) FROM seats JOIN games ON games.id = game
    WHERE seats.user = royale_ratings.user AND games.guild = royale_ratings.guild AND rating_after IS NOT NULL
        AND variant = 'royale'
);

ALTER TABLE challenges ADD COLUMN rated_with_computer INTEGER NOT NULL DEFAULT 0;
ALTER TABLE puzzle_attempts ADD COLUMN has_seen_solution INTEGER NOT NULL DEFAULT 0;

CREATE TABLE time_zones (
    guild       INTEGER PRIMARY KEY,
    zone        TEXT NOT NULL,          -- a name from the IANA database, or an offset such as +09:00
    puzzle_hour INTEGER                 -- in that zone. clubs.puzzle_hour stays in UTC
) STRICT;

-- A game on the ladder: the computer's rung, whether its player has had help, and their rung once it is over.
ALTER TABLE games ADD COLUMN rung INTEGER;
ALTER TABLE games ADD COLUMN is_assisted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN rung_after INTEGER;
CREATE TABLE climbers (
    user        INTEGER PRIMARY KEY,
    rung        INTEGER NOT NULL,
    steps       INTEGER NOT NULL, -- how many games have counted as a step, up or down
    best_win    INTEGER,          -- the highest rung beaten with no help
    moves_first INTEGER NOT NULL  -- in the next game
) STRICT;

-- The name of a finished game's opening.
ALTER TABLE games ADD COLUMN opening TEXT;

-- How many puzzles in a row a user has solved at the first try.
CREATE TABLE solver_streaks (user INTEGER PRIMARY KEY, streak INTEGER NOT NULL) STRICT;
