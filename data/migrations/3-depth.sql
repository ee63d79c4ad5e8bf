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
