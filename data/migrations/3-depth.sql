-- The clean-up of a message is retried like any other item of the outbox.
ALTER TABLE messages ADD COLUMN attempts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE messages ADD COLUMN due_at INTEGER NOT NULL DEFAULT 0;
