//! Messages that were sent, and are to be edited or deleted later.

use crate::{
    ChallengeId, ChannelId, Error, GameId, Language, MessageId, Receipt, Revision, TicketId, Timestamp,
    Transaction,
};
use std::fmt;

use rusqlite::{Row, params};
use strum::{Display, EnumString};

/// Whether the offer in a row stands at `?1`.
pub(crate) const STANDS: &str = "iif(kind = 'challenge',
    EXISTS (SELECT 1 FROM challenges WHERE id = subject AND expires_at > ?1),
    EXISTS (SELECT 1 FROM seats JOIN games ON games.id = game WHERE game = subject AND ending IS NULL
            AND messages.revision = iif(kind = 'draw', draw_offer, takeback_request)))";

/// Something that stands until it is answered, or lapses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Challenge(ChallengeId),
    /// Of a draw, made at this revision.
    Draw(GameId, Revision),
    /// A request for a takeback, likewise.
    Takeback(GameId, Revision),
}

impl Offer {
    /// `challenge`, `draw` or `takeback`.
    pub fn kind(self) -> &'static str {
        self.columns().0
    }

    fn columns(self) -> (&'static str, i64, Revision) {
        match self {
            Self::Challenge(id) => ("challenge", id.0.cast_signed(), Revision(0)),
            Self::Draw(game, made) => ("draw", game.0.cast_signed(), made),
            Self::Takeback(game, made) => ("takeback", game.0.cast_signed(), made),
        }
    }
}

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Settlement {
    Accepted,
    Declined,
    Lapsed,
}

/// Why a message is remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Its buttons answer this.
    Offer(Offer),
    /// It shows a game at this revision, and is deleted once its channel has a later board.
    Board(GameId, Revision),
    /// It says something in passing at this revision, and goes with that board.
    Note(GameId, Revision),
    /// It is a picker that waits, from this revision on, for the computer's move.
    Picker(GameId, Revision),
    /// It holds this ticket. Once that is used, it offers to sign that browser out.
    Ticket(TicketId),
    /// It has been used, and is to be deleted.
    Spent,
}

/// The board that a table shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownBoard {
    pub address: Address,
    pub revision: Revision,
}

/// How to get at a message.
#[derive(Clone, PartialEq, Eq)]
pub struct Address {
    pub channel: ChannelId,
    /// Its id, which the first answer to an interaction comes without.
    pub message: Option<MessageId>,
    /// That of the interaction which it came by, and when that expires.
    pub token: Option<(String, Timestamp)>,
    /// Whether it is that interaction's first answer, or the message that this updated.
    pub is_first_answer: bool,
}

/// It leaves out the token, so that this cannot slip into a log.
impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Address").field("message", &self.message).finish_non_exhaustive()
    }
}

/// A token that has expired by `now` is left out.
pub(crate) fn read_address(row: &Row, now: Timestamp) -> rusqlite::Result<Address> {
    let token = Option::zip(row.get("token")?, row.get("token_expires_at")?);
    Ok(Address {
        channel: row.get("channel")?,
        message: row.get("message")?,
        token: token.filter(|&(_, expires)| expires > now),
        is_first_answer: row.get("is_first_answer")?,
    })
}

impl Address {
    /// A message that came by no interaction, or as a follow-up to this one.
    pub fn by_id(channel: ChannelId, message: MessageId, receipt: Option<&Receipt>) -> Self {
        Self { message: Some(message), is_first_answer: false, ..Self::of_answer(channel, receipt) }
    }

    /// The first answer to an interaction.
    pub fn of_answer(channel: ChannelId, receipt: Option<&Receipt>) -> Self {
        let token = receipt.map(|receipt| (receipt.token.clone(), receipt.expires));
        Self { channel, message: None, token, is_first_answer: true }
    }
}

impl Transaction<'_> {
    /// Remembers a message that has just gone out.
    pub fn save_message(
        &self,
        purpose: &Purpose,
        address: &Address,
        language: Language,
        now: Timestamp,
    ) -> Result<(), Error> {
        let (kind, subject, revision) = match *purpose {
            Purpose::Offer(offer) => offer.columns(),
            Purpose::Board(game, revision) => ("board", game.0.cast_signed(), revision),
            Purpose::Note(game, revision) => ("note", game.0.cast_signed(), revision),
            Purpose::Picker(game, revision) => ("picker", game.0.cast_signed(), revision),
            Purpose::Ticket(id) => ("ticket", id.0.cast_signed(), Revision(0)),
            Purpose::Spent => ("spent", 0, Revision(0)),
        };
        let (token, expires) = address.token.clone().unzip();
        // The message may have been edited, and then what it showed before must not get it deleted.
        self.execute(
            "DELETE FROM messages WHERE kind = ? AND subject = ? AND (message = ? OR is_first_answer AND ? AND token = ?)",
            params![kind, subject, address.message, address.is_first_answer, token],
        )?;
        let row: i64 = self.one(
            "INSERT INTO messages (kind, subject, revision, language, channel, message, token, token_expires_at,
                is_first_answer, sent_at, is_over) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?1 = 'spent') RETURNING id",
            params![
                kind,
                subject,
                revision,
                language.to_string(),
                address.channel,
                address.message,
                token,
                expires,
                address.is_first_answer,
                now
            ],
            |row| row.get(0),
        )?;
        match *purpose {
            Purpose::Board(game, _) | Purpose::Note(game, _) => self.keep_newest_board(game, address.channel),
            // It was answered before this note, and the answer has replaced it.
            Purpose::Offer(Offer::Challenge(_)) => {
                self.change(&format!("DELETE FROM messages WHERE id = ?2 AND NOT {STANDS}"), params![now, row])
            }
            // Only the newest message of an offer says who has agreed. Replies may be noted out of order, but their tokens tell.
Purpose::Offer(_) => self.change(
"UPDATE messages SET is_over = true WHERE kind = ?1 AND subject = ?2 AND revision = ?3 AND channel = ?4
                 AND id != ifnull((SELECT max(id) FROM messages WHERE kind = ?1 AND subject = ?2 AND revision = ?3
                    AND channel = ?4 AND NOT is_over AND token_expires_at > ?6), ?5)",
params![kind, subject, revision, address.channel, row, expires],
            ),
            Purpose::Picker(game, _) => self.change(
                "UPDATE messages SET kind = 'spent', is_over = true WHERE kind = 'picker' AND subject = ? AND id < ?",
                params![game, row],
            ),
            Purpose::Ticket(_) | Purpose::Spent => Ok(()),
        }
    }

    /// A game's latest board in a channel, if that was posted or edited after `since`.
    pub fn shown_board(
        &self,
        game: GameId,
        channel: ChannelId,
        since: Timestamp,
        now: Timestamp,
    ) -> Result<Option<ShownBoard>, Error> {
        let sql = "SELECT * FROM messages WHERE kind = 'board' AND subject = ? AND channel = ? AND NOT is_over AND sent_at > ?";
        let read =
            |row: &Row| Ok(ShownBoard { address: read_address(row, now)?, revision: row.get("revision")? });
        Ok(self.optional(sql, params![game, channel, since], read)?)
    }

    /// Boards may be noted out of order, so the newest is that of the highest revision.
    fn keep_newest_board(&self, game: GameId, channel: ChannelId) -> Result<(), Error> {
        self.change(
            "UPDATE messages SET is_over = true
            FROM (SELECT id, revision FROM messages WHERE kind = 'board' AND subject = ?1 AND channel = ?2
                ORDER BY revision DESC, id DESC LIMIT 1) AS newest
            WHERE kind IN ('board', 'note') AND subject = ?1 AND channel = ?2 AND NOT is_over
                AND iif(kind = 'board', messages.id != newest.id, messages.revision < newest.revision)",
            params![game, channel],
        )
    }

    /// Has a game's boards deleted from a channel that it has left.
    pub fn retire_boards(&self, game: GameId, channel: ChannelId) -> Result<(), Error> {
        let sql = "UPDATE messages SET is_over = true WHERE kind IN ('board', 'note') AND subject = ? AND channel = ?";
        self.change(sql, params![game, channel])
    }

    /// Notes how an offer was answered, for its message to say.
    pub fn save_settlement(&self, offer: Offer, settlement: Settlement) -> Result<(), Error> {
        let (kind, subject, revision) = offer.columns();
        let sql = "UPDATE messages SET settlement = ? WHERE kind = ? AND subject = ? AND revision = ? AND settlement IS NULL";
        self.change(sql, params![settlement.to_string(), kind, subject, revision])
    }

    /// Keeps the clean-up away from an offer's message, which a reply is about to update.
    pub fn put_off_cleanup(&self, offer: Offer, until: Timestamp) -> Result<(), Error> {
        let (kind, subject, revision) = offer.columns();
        let sql = "UPDATE messages SET due_at = ? WHERE kind = ? AND subject = ? AND revision = ?";
        self.change(sql, params![until, kind, subject, revision])
    }

    /// Forgets an offer's message, which is being replaced anyway.
    pub fn forget_offer(&self, offer: Offer) -> Result<(), Error> {
        self.change("DELETE FROM messages WHERE kind = ? AND subject = ? AND revision = ?", offer.columns())
    }
}
