//! The messages whose buttons answer an offer.

use std::fmt;

use rusqlite::params;

use crate::{ChallengeId, ChannelId, Error, GameId, MessageId, Receipt, Revision, Timestamp, Transaction};

/// Something that stands until it is answered, or lapses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// Of a game.
    Challenge(ChallengeId),
    /// Of a draw, made at this revision.
    Draw(GameId, Revision),
    /// A request for a takeback, likewise.
    Takeback(GameId, Revision),
}

impl Offer {
    fn columns(self) -> (&'static str, i64, Revision) {
        match self {
            Self::Challenge(id) => ("challenge", id.0.cast_signed(), Revision(0)),
            Self::Draw(game, made) => ("draw", game.0.cast_signed(), made),
            Self::Takeback(game, made) => ("takeback", game.0.cast_signed(), made),
        }
    }
}

/// Where a message with an offer's buttons is.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prompt {
    /// Its channel.
    pub channel: ChannelId,
    /// Its id.
    pub message: MessageId,
    /// That of the interaction which it answered, while it is valid.
    pub token: Option<String>,
}

impl Prompt {
    /// A message that only the bot's own token can edit.
    pub fn new(channel: ChannelId, message: MessageId) -> Self {
        Self { channel, message, token: None }
    }
}

/// Leaves the token out.
impl fmt::Debug for Prompt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prompt").field("message", &self.message).finish_non_exhaustive()
    }
}

impl Transaction<'_> {
    /// Records a message that shows an offer, with the receipt of the reply that it is.
    pub fn save_prompt(
        &self,
        offer: Offer,
        channel: ChannelId,
        message: MessageId,
        reply: Option<&Receipt>,
    ) -> Result<(), Error> {
        let (kind, subject, revision) = offer.columns();
        let (token, expires) = reply.map(|receipt| (&receipt.token, receipt.expires)).unzip();
        self.execute(
            "REPLACE INTO prompts (message, channel, kind, subject, revision, token, token_expires_at)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![message, channel, kind, subject, revision, token, expires],
        )?;
        Ok(())
    }

    /// Up to `limit` prompts whose offer no longer stands at `now`.
    pub fn lapsed_prompts(&self, now: Timestamp, limit: u32) -> Result<Vec<Prompt>, Error> {
        Ok(self.all(
            "SELECT channel, message, iif(token_expires_at > ?1, token, NULL) FROM prompts
             WHERE NOT iif(kind = 'challenge',
                 EXISTS (SELECT 1 FROM challenges WHERE id = subject AND expires_at > ?1),
                 EXISTS (SELECT 1 FROM seats JOIN games ON games.id = game WHERE game = subject AND ending IS NULL
                         AND prompts.revision = iif(kind = 'draw', draw_offer, takeback_request)))
             LIMIT ?2",
            params![now, limit],
            |row| Ok(Prompt { channel: row.get(0)?, message: row.get(1)?, token: row.get(2)? }),
        )?)
    }

    /// Forgets a message whose buttons are gone, or about to be.
    pub fn delete_prompt(&self, message: MessageId) -> Result<(), Error> {
        self.execute("DELETE FROM prompts WHERE message = ?", [message])?;
        Ok(())
    }
}
