//! What has happened and has not been told yet. The change's transaction writes the row, and
//! delivery clears it, so a crash in between loses nothing.

use rusqlite::params;
use sovereign_rules::Side;
use strum::{Display, EnumString};

use crate::columns::{self, parsed};
use crate::{AnnouncementId, Error, GameId, Revision, StoredGame, Timestamp, Transaction};

/// What an announcement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    /// The game began.
    Start,
    /// The side took a turn.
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
    /// The side has not moved for so long that the other may end the game.
    Absence,
}

/// An announcement that is still owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Announcement {
    /// Its id.
    pub id: AnnouncementId,
    /// The game that it is about.
    pub game: GameId,
    /// The game's revision at the time.
    pub revision: Revision,
    /// What happened.
    pub topic: Topic,
    /// The side that the topic speaks of.
    pub side: Side,
    /// How many times it has been taken up for delivery.
    pub attempts: u32,
}

impl Transaction<'_> {
    /// Records that something must be told about `game` as it now is, from `due` on.
    pub fn owe_announcement(
        &self,
        game: &StoredGame,
        topic: Topic,
        side: Side,
        due: Timestamp,
    ) -> Result<Announcement, Error> {
        let id = self.one(
            "INSERT INTO announcements (game, revision, topic, side, attempts, due_at)
             VALUES (?, ?, ?, ?, 0, ?) RETURNING id",
            params![game.id, game.revision, topic.to_string(), side.number(), due],
            |row| row.get(0),
        )?;
        Ok(Announcement { id, game: game.id, revision: game.revision, topic, side, attempts: 0 })
    }

    /// The ids of up to `limit` announcements that are due, leaving out any that must wait for an
    /// earlier one of the same game.
    pub fn due_announcements(&self, now: Timestamp, limit: u32) -> Result<Vec<AnnouncementId>, Error> {
        let sql = "SELECT id FROM announcements AS this
                   WHERE due_at <= ? AND id = (SELECT min(id) FROM announcements WHERE game = this.game)
                   ORDER BY id LIMIT ?";
        Ok(self.all(sql, params![now, limit], |row| row.get(0))?)
    }

    /// Counts an attempt at an announcement, and keeps others from it until `until`.
    pub fn take_announcement(
        &self,
        id: AnnouncementId,
        until: Timestamp,
    ) -> Result<Option<Announcement>, Error> {
        let sql = "UPDATE announcements SET attempts = attempts + 1, due_at = ? WHERE id = ? RETURNING *";
        Ok(self.optional(sql, params![until, id], |row| {
            Ok(Announcement {
                id,
                game: row.get("game")?,
                revision: row.get("revision")?,
                topic: parsed(row, "topic")?,
                side: columns::side(row.get("side")?)?,
                attempts: row.get("attempts")?,
            })
        })?)
    }

    /// Sets when an announcement is next tried.
    pub fn reschedule_announcement(&self, id: AnnouncementId, due: Timestamp) -> Result<(), Error> {
        self.execute("UPDATE announcements SET due_at = ? WHERE id = ?", params![due, id])?;
        Ok(())
    }

    /// Makes every announcement due: after a restart, nobody is delivering any.
    pub fn release_announcements(&self, now: Timestamp) -> Result<(), Error> {
        self.execute("UPDATE announcements SET due_at = ?", [now])?;
        Ok(())
    }

    /// Removes an announcement that was delivered or given up.
    pub fn clear_announcement(&self, id: AnnouncementId) -> Result<(), Error> {
        self.execute("DELETE FROM announcements WHERE id = ?", [id])?;
        Ok(())
    }
}
