//! What has happened and has not been told yet. The change's transaction writes the row, and
//! delivery clears it, so a crash in between loses nothing.

use std::fmt;

use rusqlite::{Row, params};
use sovereign_rules::Side;
use strum::{Display, EnumString};

use crate::columns::{self, parsed};
use crate::{AnnouncementId, Error, InteractionId, Revision, TableId, Timestamp, Transaction};

/// What an announcement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Start,
    /// The side took a turn, or left a game for four.
    Move,
    /// The side's player swapped into it.
    Swap,
    /// The side's last move was taken back.
    Takeback,
    /// The game ended, other than by a turn.
    End,
    /// The side offered a draw.
    DrawOffer,
    /// The side declined a draw.
    DrawDeclined,
    /// The side asked for a takeback.
    TakebackRequest,
    /// The side declined a takeback.
    TakebackDeclined,
    /// The side's time is running out.
    Reminder,
    /// The side has not moved for days.
    Nudge,
    /// A player has taken the game up at a new table.
    Resumed,
    /// A crowd's vote has closed with nothing carried, or with an offer of a draw, and begins anew.
    VoteAgain,
    /// The side has not moved for so long that the other may end the game.
    Absence,
}

/// An announcement that is still owed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcement {
    pub id: AnnouncementId,
    /// Where it is to be told.
    pub table: TableId,
    /// The game's revision at the time.
    pub revision: Revision,
    pub topic: Topic,
    /// The side that the topic speaks of.
    pub side: Side,
    /// How many attempts at it have been counted.
    pub attempts: u32,
    /// When it is next tried.
    pub due: Timestamp,
    /// The reply that was to tell it, and may have.
    pub receipt: Option<Receipt>,
    /// Whether it is of something done in the browser.
    pub is_from_browser: bool,
}

/// What it takes to look for the reply to an interaction.
#[derive(Clone, PartialEq, Eq)]
pub struct Receipt {
    pub interaction: InteractionId,
    /// Its token, which is a secret.
    pub token: String,
    /// When the token stops working, and is deleted.
    pub expires: Timestamp,
    /// Whether the news comes after the first answer, and not in it.
    pub by_follow_up: bool,
}

impl Receipt {
    /// For news that is told in the first answer.
    pub fn new(interaction: InteractionId, token: String, expires: Timestamp) -> Self {
        Self { interaction, token, expires, by_follow_up: false }
    }
}

impl fmt::Debug for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Receipt").field("interaction", &self.interaction).finish_non_exhaustive()
    }
}

fn read_receipt(row: &Row) -> rusqlite::Result<Option<Receipt>> {
    let Some(token) = row.get("token")? else { return Ok(None) };
    Ok(Some(Receipt {
        interaction: row.get("interaction")?,
        token,
        expires: row.get("token_expires_at")?,
        by_follow_up: row.get("by_follow_up")?,
    }))
}

fn read_table_id(row: &Row) -> rusqlite::Result<TableId> {
    Ok(TableId { game: row.get("game")?, number: row.get("table_number")? })
}

fn read_announcement(row: &Row) -> rusqlite::Result<Announcement> {
    Ok(Announcement {
        id: row.get("id")?,
        table: read_table_id(row)?,
        revision: row.get("revision")?,
        topic: parsed(row, "topic")?,
        side: columns::side(row.get("side")?)?,
        attempts: row.get("attempts")?,
        due: row.get("due_at")?,
        receipt: read_receipt(row)?,
        is_from_browser: row.get("from_browser")?,
    })
}

impl Transaction<'_> {
    /// Records that something must be told at a table about its game at `revision`, from `due` on.
    pub fn owe_announcement(
        &self,
        table: TableId,
        revision: Revision,
        topic: Topic,
        side: Side,
        due: Timestamp,
    ) -> Result<Announcement, Error> {
        Ok(self.one(
            "INSERT INTO announcements (game, table_number, revision, topic, side, attempts, due_at)
            VALUES (?, ?, ?, ?, ?, 0, ?) RETURNING *",
            params![table.game, table.number, revision, topic.to_string(), side.number(), due],
            read_announcement,
        )?)
    }

    /// Records that an announcement is of something done in the browser.
    pub fn mark_from_browser(&self, id: AnnouncementId) -> Result<(), Error> {
        self.change("UPDATE announcements SET from_browser = true WHERE id = ?", [id])
    }

    /// Records which reply is to tell an announcement, or that none will.
    pub fn save_receipt(&self, id: AnnouncementId, receipt: Option<&Receipt>) -> Result<(), Error> {
        self.change(
            "UPDATE announcements SET interaction = ?, token = ?, token_expires_at = ?, by_follow_up = ? WHERE id = ?",
            params![
                receipt.map(|receipt| receipt.interaction),
                receipt.map(|receipt| &receipt.token),
                receipt.map(|receipt| receipt.expires),
                receipt.map(|receipt| receipt.by_follow_up),
                id,
            ],
        )
    }

    /// Up to `limit` tables with an announcement that is due, the longest owed first.
    pub fn tables_with_news(&self, now: Timestamp, limit: u32) -> Result<Vec<TableId>, Error> {
        let sql = "SELECT game, table_number FROM announcements WHERE due_at <= ?
            GROUP BY game, table_number ORDER BY min(id) LIMIT ?";
        Ok(self.all(sql, params![now, limit], read_table_id)?)
    }

    /// All that is owed at a table, in order.
    pub fn announcements(&self, TableId { game, number }: TableId) -> Result<Vec<Announcement>, Error> {
        let sql = "SELECT * FROM announcements WHERE game = ? AND table_number = ? ORDER BY id";
        self.all(sql, params![game, number], read_announcement).map_err(Error::in_game(game))
    }

    /// Counts an attempt at an announcement, and sets when the next is due.
    pub fn count_attempt(&self, id: AnnouncementId, next: Timestamp) -> Result<(), Error> {
        self.change(
            "UPDATE announcements SET attempts = attempts + 1, due_at = ? WHERE id = ?",
            params![next, id],
        )
    }

    /// Gives up all that is owed at a table.
    pub fn clear_announcements(&self, TableId { game, number }: TableId) -> Result<(), Error> {
        self.change("DELETE FROM announcements WHERE game = ? AND table_number = ?", params![game, number])
    }

    /// Sets when an announcement is next tried.
    pub fn reschedule_announcement(&self, id: AnnouncementId, due: Timestamp) -> Result<(), Error> {
        self.change("UPDATE announcements SET due_at = ? WHERE id = ?", params![due, id])
    }

    /// Makes every announcement due: after a restart, nobody is delivering any.
    pub fn release_announcements(&self, now: Timestamp) -> Result<(), Error> {
        self.change("UPDATE announcements SET due_at = ?", [now])
    }

    /// Removes an announcement that was delivered or given up.
    pub fn clear_announcement(&self, id: AnnouncementId) -> Result<(), Error> {
        self.change("DELETE FROM announcements WHERE id = ?", [id])
    }
}
