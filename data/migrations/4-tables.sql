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
