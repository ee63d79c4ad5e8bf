//! Messages that were sent, and are to be edited or deleted later.

use rusqlite::{Row, params};
use strum::{Display, EnumString};

use crate::{
    ChallengeId, ChannelId, Error, GameId, Language, MessageId, Receipt, Revision, Timestamp, Transaction,
};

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
    /// It shows a game at this revision, and shrinks to the line once a later board comes. With no
    /// line, it keeps its words.
    Board(GameId, Revision, Option<String>),
    /// The same, for a board that takes in the moves made in the browser, of which this is the list.
    Run(GameId, Revision, String),
    /// It is the last board of this game, and stays.
    LastBoard(GameId),
    /// It is a picker that waits, from this revision on, for the computer's move.
    Picker(GameId, Revision),
    /// It has been used, and is to be deleted.
    Spent,
}

/// A message that moves made in the browser go on updating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub message: MessageId,
    /// The revision that it shows.
    pub revision: Revision,
    /// The moves that it lists.
    pub moves: String,
}

/// The board that a game's channel shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShownBoard {
    /// It is `None` until Discord has told it.
    pub message: Option<MessageId>,
    pub revision: Revision,
    /// Its moves in brief.
    pub line: String,
}

/// How to get at a message. Has no `Debug`, so that the token cannot slip into a log.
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
        let ((kind, subject, revision), line) = match *purpose {
            Purpose::Offer(offer) => (offer.columns(), None),
            Purpose::Board(game, revision, ref line) => {
                (("board", game.0.cast_signed(), revision), line.as_ref())
            }
            Purpose::Run(game, revision, ref moves) => {
                let same = "DELETE FROM messages WHERE kind = 'board' AND subject = ? AND message = ?";
                self.execute(same, params![game, address.message])?;
                (("board", game.0.cast_signed(), revision), Some(moves))
            }
            Purpose::LastBoard(game) => {
                self.execute(
                    "UPDATE messages SET is_over = true WHERE kind = 'board' AND subject = ? AND NOT is_over",
                    [game],
                )?;
                return Ok(());
            }
            Purpose::Picker(game, revision) => {
                let same = "DELETE FROM messages WHERE kind = 'picker' AND subject = ? AND message = ?";
                self.execute(same, params![game, address.message])?;
                let others = "UPDATE messages SET kind = 'spent', is_over = true WHERE kind = 'picker' AND subject = ?";
                self.execute(others, [game])?;
                (("picker", game.0.cast_signed(), revision), None)
            }
            Purpose::Spent => (("spent", 0, Revision(0)), None),
        };
        let (token, expires) = address.token.clone().unzip();
        let row: i64 = self.one(
            "INSERT INTO messages (kind, subject, revision, language, channel, message, token, token_expires_at,
                                   is_first_answer, line, sent_at, is_over) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?1 = 'spent') RETURNING id",
            params![kind, subject, revision, language.to_string(), address.channel, address.message, token, expires, address.is_first_answer, line, now],
            |row| row.get(0),
        )?;
        match *purpose {
            Purpose::Board(game, ..) => self.keep_newest_board(game),
            Purpose::Run(game, ..) => {
                self.execute("UPDATE messages SET run_at = ? WHERE id = ?", params![now, row])?;
                self.keep_newest_board(game)
            }
            // It was answered before this note, so how is not known.
            Purpose::Offer(_) => {
                let sql = format!("UPDATE messages SET is_over = true WHERE id = ?2 AND NOT {STANDS}");
                self.execute(&sql, params![now, row])?;
                // Only the newest message of an offer says who has agreed.
                let sql = "UPDATE messages SET is_over = true WHERE kind = ? AND subject = ? AND revision = ? AND id < ?";
                self.change(sql, params![kind, subject, revision, row])
            }
            _ => Ok(()),
        }
    }

    /// A game's latest board, if that has taken in a move from the browser after `since`.
    pub fn run(&self, game: GameId, since: Timestamp) -> Result<Option<Run>, Error> {
        let sql = "SELECT message, revision, line FROM messages
                   WHERE kind = 'board' AND subject = ? AND NOT is_over AND run_at > ? AND message IS NOT NULL";
        Ok(self.optional(sql, params![game, since], |row| {
            Ok(Run { message: row.get(0)?, revision: row.get(1)?, moves: row.get(2)? })
        })?)
    }

    /// A game's latest board, if that was posted or edited after `since`.
    pub fn shown_board(&self, game: GameId, since: Timestamp) -> Result<Option<ShownBoard>, Error> {
        let sql = "SELECT message, revision, ifnull(line, '') FROM messages
                   WHERE kind = 'board' AND subject = ? AND NOT is_over AND sent_at > ?";
        let read =
            |row: &Row| Ok(ShownBoard { message: row.get(0)?, revision: row.get(1)?, line: row.get(2)? });
        Ok(self.optional(sql, params![game, since], read)?)
    }

    /// Forgets what a board showed before it was edited, so that the clean-up does not take it for an old one.
    pub fn forget_board(&self, game: GameId, message: MessageId) -> Result<(), Error> {
        let sql = "DELETE FROM messages WHERE kind = 'board' AND subject = ? AND message = ?";
        self.change(sql, params![game, message])
    }

    /// Boards may be noted out of order, the last one of all too.
    fn keep_newest_board(&self, game: GameId) -> Result<(), Error> {
        self.change(
            "UPDATE messages SET is_over = true WHERE kind = 'board' AND subject = ?1 AND NOT is_over
               AND (id != (SELECT id FROM messages WHERE kind = 'board' AND subject = ?1 AND NOT is_over
                           ORDER BY revision DESC, id DESC LIMIT 1)
                    OR EXISTS (SELECT 1 FROM games WHERE id = ?1 AND ending IS NOT NULL))",
            [game],
        )
    }

    /// Notes how an offer was answered, for its message to say.
    pub fn save_settlement(&self, offer: Offer, settlement: Settlement) -> Result<(), Error> {
        let (kind, subject, revision) = offer.columns();
        let sql =
            "UPDATE messages SET line = ? WHERE kind = ? AND subject = ? AND revision = ? AND line IS NULL";
        self.change(sql, params![settlement.to_string(), kind, subject, revision])
    }

    /// Forgets an offer's message, which is being replaced anyway.
    pub fn forget_offer(&self, offer: Offer) -> Result<(), Error> {
        self.change("DELETE FROM messages WHERE kind = ? AND subject = ? AND revision = ?", offer.columns())
    }
}
