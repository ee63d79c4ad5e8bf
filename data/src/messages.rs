//! Messages that were sent, and are to be edited or deleted later.

use rusqlite::{Row, params};
use strum::{Display, EnumString};

use crate::columns::parsed;
use crate::{
    ChallengeId, ChannelId, Error, GameId, Language, MessageId, Receipt, Revision, Timestamp, Transaction,
};

/// Whether the offer in a row stands at `?1`.
const STANDS: &str = "iif(kind = 'challenge',
    EXISTS (SELECT 1 FROM challenges WHERE id = subject AND expires_at > ?1),
    EXISTS (SELECT 1 FROM seats JOIN games ON games.id = game WHERE game = subject AND ending IS NULL
            AND messages.revision = iif(kind = 'draw', draw_offer, takeback_request)))";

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
#[expect(missing_docs, reason = "the names say it")]
#[non_exhaustive]
pub enum Upshot {
    Accepted,
    Declined,
    Lapsed,
}

/// Why a message is remembered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// Its buttons answer this.
    Offer(Offer),
    /// It shows a game at this revision, and shrinks to the line once a later board comes. With no
    /// line, it keeps its words.
    Board(GameId, Revision, Option<String>),
    /// It is the last board of this game, and stays.
    LastBoard(GameId),
    /// It is a picker that waits, from this revision on, for the computer's move.
    Picker(GameId, Revision),
    /// It has been used, and is to be deleted.
    Spent,
}

/// How to get at a message. Has no `Debug`, so that the token cannot slip into a log.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Address {
    /// Its channel.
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

/// Something to do to a message.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chore {
    row: i64,
    /// Which message.
    pub address: Address,
    /// The one that it is written in.
    pub language: Language,
    /// What to do.
    pub job: Job,
}

/// What a [`Chore`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Job {
    /// Learn its id, while its token lasts.
    Identify,
    /// Take its picture and buttons away, and its words too if there is a line to leave.
    Shrink(Option<String>),
    /// The same, with a line on what became of its offer.
    Close(Offer, Upshot),
    /// Show the picker for this game, which is at this revision.
    Reopen(GameId, Revision),
    /// Delete it.
    Delete,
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
                                   is_first_answer, line, is_over)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?1 = 'spent') RETURNING id",
            params![kind, subject, revision, language.to_string(), address.channel, address.message, token, expires, address.is_first_answer, line],
            |row| row.get(0),
        )?;
        match *purpose {
            Purpose::Board(game, ..) => self.keep_newest_board(game),
            // It was answered before this note, so how is not known.
            Purpose::Offer(_) => {
                let sql = format!("UPDATE messages SET is_over = true WHERE id = ?2 AND NOT {STANDS}");
                self.execute(&sql, params![now, row])?;
                // Only the newest message of an offer says who has agreed.
                let sql = "UPDATE messages SET is_over = true WHERE kind = ? AND subject = ? AND revision = ? AND id < ?";
                Ok(self.execute(sql, params![kind, subject, revision, row]).map(drop)?)
            }
            _ => Ok(()),
        }
    }

    /// Boards may be noted out of order, the last one of all too.
    fn keep_newest_board(&self, game: GameId) -> Result<(), Error> {
        self.execute(
            "UPDATE messages SET is_over = true WHERE kind = 'board' AND subject = ?1 AND NOT is_over
               AND (id != (SELECT id FROM messages WHERE kind = 'board' AND subject = ?1 AND NOT is_over
                           ORDER BY revision DESC, id DESC LIMIT 1)
                    OR EXISTS (SELECT 1 FROM games WHERE id = ?1 AND ending IS NOT NULL))",
            [game],
        )?;
        Ok(())
    }

    /// Notes how an offer was answered, for its message to say.
    pub fn save_upshot(&self, offer: Offer, upshot: Upshot) -> Result<(), Error> {
        let (kind, subject, revision) = offer.columns();
        let sql =
            "UPDATE messages SET line = ? WHERE kind = ? AND subject = ? AND revision = ? AND line IS NULL";
        self.execute(sql, params![upshot.to_string(), kind, subject, revision])?;
        Ok(())
    }

    /// Forgets an offer's message, which is being replaced anyway.
    pub fn forget_offer(&self, offer: Offer) -> Result<(), Error> {
        self.execute(
            "DELETE FROM messages WHERE kind = ? AND subject = ? AND revision = ?",
            offer.columns(),
        )?;
        Ok(())
    }

    /// Up to `limit` pickers whose player is to move again, or whose game has ended.
    pub fn picker_chores(&self, now: Timestamp, limit: u32) -> Result<Vec<Chore>, Error> {
        let sql = "SELECT messages.*, games.revision AS reached, ending IS NULL AS is_live
                   FROM messages JOIN games ON games.id = subject
                   WHERE kind = 'picker' AND games.revision > messages.revision AND (ending IS NOT NULL
                       OR EXISTS (SELECT 1 FROM seats WHERE game = subject AND user IS NOT NULL AND instr(fen, ' ' || side || ' ')))
                   LIMIT ?";
        Ok(self.all(sql, [limit], |row| {
            let job = if row.get("is_live")? {
                Job::Reopen(row.get("subject")?, row.get("reached")?)
            } else {
                Job::Delete
            };
            read_chore(row, job, now)
        })?)
    }

    /// Up to `limit` of the other chores that are due at `now`.
    pub fn chores(&self, now: Timestamp, limit: u32) -> Result<Vec<Chore>, Error> {
        let closed = format!(
            "SELECT * FROM messages WHERE kind IN ('challenge', 'draw', 'takeback') AND NOT is_over
               AND (line IS NOT NULL OR NOT {STANDS}) LIMIT ?2"
        );
        let mut chores = self.all(&closed, params![now, limit], |row| {
            let offer = match row.get::<_, String>("kind")?.as_str() {
                "challenge" => Offer::Challenge(row.get("subject")?),
                "draw" => Offer::Draw(row.get("subject")?, row.get("revision")?),
                _ => Offer::Takeback(row.get("subject")?, row.get("revision")?),
            };
            let upshot = row.get::<_, Option<String>>("line")?.and_then(|line| line.parse().ok());
            read_chore(row, Job::Close(offer, upshot.unwrap_or(Upshot::Lapsed)), now)
        })?;
        let sql = "SELECT * FROM messages WHERE is_over OR message IS NULL ORDER BY id LIMIT ?";
        let others = self.all(sql, [limit - chores.len() as u32], |row| {
            let job = match (row.get("is_over")?, row.get::<_, String>("kind")?.as_str()) {
                (false, _) => Job::Identify,
                (true, "spent") => Job::Delete,
                (true, "board") => Job::Shrink(row.get("line")?),
                (true, _) => Job::Shrink(None),
            };
            read_chore(row, job, now)
        })?;
        let new: Vec<_> =
            others.into_iter().filter(|other| chores.iter().all(|chore| chore.row != other.row)).collect();
        chores.extend(new);
        Ok(chores)
    }

    /// Notes that a chore has been tried. `reached` is the message, if it is still there.
    pub fn finish_chore(&self, chore: &Chore, reached: Option<MessageId>) -> Result<(), Error> {
        match (&chore.job, reached) {
            (Job::Identify, Some(message)) => {
                self.execute("UPDATE messages SET message = ? WHERE id = ?", params![message, chore.row])
            }
            (Job::Reopen(_, revision), Some(_)) => {
                self.execute("UPDATE messages SET revision = ? WHERE id = ?", params![revision, chore.row])
            }
            _ => self.execute("DELETE FROM messages WHERE id = ?", [chore.row]),
        }?;
        Ok(())
    }
}

fn read_chore(row: &Row, job: Job, now: Timestamp) -> rusqlite::Result<Chore> {
    let token =
        Option::zip(row.get("token")?, row.get("token_expires_at")?).filter(|&(_, expires)| expires > now);
    let address = Address {
        channel: row.get("channel")?,
        message: row.get("message")?,
        token,
        is_first_answer: row.get("is_first_answer")?,
    };
    Ok(Chore { row: row.get("id")?, address, language: parsed(row, "language")?, job })
}
