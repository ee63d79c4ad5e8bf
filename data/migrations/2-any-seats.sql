-- A game has as many seats as its variant has sides, numbered from 1.
ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT 'two-player';
-- Whether Discord refused the last post. Unlike a channel that the bot is not in, this may pass.
ALTER TABLE games ADD COLUMN blocked INTEGER NOT NULL DEFAULT 0;

-- The revision of another seat's request for a takeback that this one has granted.
ALTER TABLE seats ADD COLUMN takeback_consent INTEGER;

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
