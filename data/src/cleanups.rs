//! What is to be done to messages that have gone out of date.

use crate::{
    Address, Error, GameId, Language, MessageId, Revision, Settlement, TicketId, Timestamp, Transaction,
};
use rusqlite::{Row, params};

use crate::columns::{parsed, parsed_if_any};
use crate::messages::{STANDS, read_address};

/// Something to do to a message.
#[derive(Clone, PartialEq, Eq)]
pub struct Cleanup {
    row: i64,
    pub address: Address,
    /// The one that it is written in.
    pub language: Language,
    pub job: Job,
    /// The game whose board it is, if it is a board.
    pub board_of: Option<GameId>,
    /// How many tries have failed.
    pub attempts: u32,
}

impl Cleanup {
    /// The same for every cleanup that is about one message.
    pub fn message_key(&self) -> u64 {
        self.row.cast_unsigned()
    }
}

/// What a [`Cleanup`] is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    /// Learn its id, while its token lasts.
    Identify,
    /// Leave only a line on what became of its challenge.
    Close(Settlement),
    /// Show the picker for this game, which is at this revision.
    Reopen(GameId, Revision),
    /// Offer to sign out the browser that has used this ticket.
    OfferSignOut(TicketId),
    Delete,
}

impl Transaction<'_> {
    /// Up to `limit` pickers whose player is to move again, or whose game has ended.
    pub fn picker_cleanups(&self, now: Timestamp, limit: u32) -> Result<Vec<Cleanup>, Error> {
        let sql = "SELECT messages.*, games.revision AS reached, ending IS NULL AS is_live
                   FROM messages JOIN games ON games.id = subject
                   WHERE kind = 'picker' AND games.revision > messages.revision AND due_at <= ? AND (ending IS NOT NULL
                       OR EXISTS (SELECT 1 FROM seats WHERE game = subject AND user IS NOT NULL AND side = turn))
                   LIMIT ?";
        Ok(self.all(sql, params![now, limit], |row| {
            let job = if row.get("is_live")? {
                Job::Reopen(row.get("subject")?, row.get("reached")?)
            } else {
                Job::Delete
            };
            read_cleanup(row, job, now)
        })?)
    }

    /// Up to `limit` of the other cleanups that are due at `now`.
    pub fn cleanups(&self, now: Timestamp, limit: u32) -> Result<Vec<Cleanup>, Error> {
        let closed = format!(
            "SELECT * FROM messages WHERE kind IN ('challenge', 'draw', 'takeback') AND NOT is_over AND due_at <= ?1
             AND (settlement IS NOT NULL OR NOT {STANDS}) LIMIT ?2"
        );
        let mut cleanups = self.all(&closed, params![now, limit], |row| {
            let job = match row.get::<_, String>("kind")?.as_str() {
                "challenge" => Job::Close(parsed_if_any(row, "settlement")?.unwrap_or(Settlement::Lapsed)),
                _ => Job::Delete,
            };
            read_cleanup(row, job, now)
        })?;
        let used = "SELECT messages.* FROM messages JOIN links ON number = subject
            WHERE messages.kind = 'ticket' AND session IS NOT NULL AND due_at <= ? LIMIT ?";
        cleanups.extend(self.all(used, params![now, limit - cleanups.len() as u32], |row| {
            read_cleanup(row, Job::OfferSignOut(row.get("subject")?), now)
        })?);
        let sql = "SELECT * FROM messages WHERE (is_over OR message IS NULL) AND due_at <= ? AND kind != 'ticket' ORDER BY id LIMIT ?";
        let others = self.all(sql, params![now, limit - cleanups.len() as u32], |row| {
            let job = if row.get("is_over")? { Job::Delete } else { Job::Identify };
            read_cleanup(row, job, now)
        })?;
        let new: Vec<_> = others
            .into_iter()
            .filter(|other| cleanups.iter().all(|cleanup| cleanup.row != other.row))
            .collect();
        cleanups.extend(new);
        Ok(cleanups)
    }

    /// Notes that a cleanup has been tried. `reached` is the message, if it is still there.
    pub fn finish_cleanup(&self, cleanup: &Cleanup, reached: Option<MessageId>) -> Result<(), Error> {
        match (&cleanup.job, reached) {
            (Job::Identify, Some(message)) => self.execute(
                "UPDATE messages SET message = ?, attempts = 0 WHERE id = ?",
                params![message, cleanup.row],
            ),
            (Job::Reopen(_, revision), Some(_)) => self.execute(
                "UPDATE messages SET revision = ?, attempts = 0 WHERE id = ?",
                params![revision, cleanup.row],
            ),
            _ => self.execute("DELETE FROM messages WHERE id = ?", [cleanup.row]),
        }?;
        Ok(())
    }

    /// Counts a failed try, and sets when the next is due.
    pub fn retry_cleanup(&self, cleanup: &Cleanup, due: Timestamp) -> Result<(), Error> {
        let sql = "UPDATE messages SET attempts = attempts + 1, due_at = ? WHERE id = ?";
        self.change(sql, params![due, cleanup.row])
    }
}

fn read_cleanup(row: &Row, job: Job, now: Timestamp) -> rusqlite::Result<Cleanup> {
    let address = read_address(row, now)?;
    // One message in an unknown language must not keep all others from being tidied.
    let language = parsed(row, "language").unwrap_or_default();
    let is_board = row.get::<_, String>("kind")? == "board";
    let board_of = if is_board { Some(row.get("subject")?) } else { None };
    Ok(Cleanup { row: row.get("id")?, address, language, job, board_of, attempts: row.get("attempts")? })
}
