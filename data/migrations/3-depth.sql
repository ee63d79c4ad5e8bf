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
