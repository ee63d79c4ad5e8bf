//! News that no reply has told: handing it out for posting, and retrying it.

use std::sync::PoisonError;
use std::time::Duration;

use sovereign_data::{Announcement, AnnouncementId, Error, Timestamp, Topic, Transaction};

use super::change::Change;
use super::{News, Refusal, Result, Service, Table};

/// How long a delivery has before another may start. It outlasts all of one's time-outs together.
pub(super) const IN_HAND: Duration = Duration::from_secs(90);
/// With the wait doubling from a second, the last attempt comes after about nine hours.
const MAX_ATTEMPTS: u32 = 16;

/// How an attempt to tell some news went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Done,
    /// It may work later.
    Failed,
    /// The channel is gone, or closed to the bot.
    Unreachable,
}

impl Service {
    /// After a restart, the downtime is given back, and everything owed is due.
    pub fn resume(&self, now: Timestamp) -> Result<()> {
        self.recover(now)?;
        Ok(self
            .store
            .write_lazily(|tx| tx.release_announcements(now).and_then(|()| tx.release_computer_games(now)))?)
    }

    /// Takes up to `limit` announcements in hand. Each is to be given to [`Service::delivered`].
    pub fn take_due_news(&self, now: Timestamp, limit: u32) -> Result<Vec<News>> {
        self.clear_told()?;
        let mut taken = Vec::new();
        for id in self.store.read(|tx| tx.due_announcements(now, limit))? {
            match self.store.write_lazily(|tx| take(tx, id, now)) {
                Ok(news) => taken.extend(news),
                Err(Refusal::Storage(error @ (Error::Damaged { .. } | Error::Other(_)))) => {
                    tracing::error!(%error, "dropping an announcement that cannot be read");
                    self.store.write_lazily(|tx| tx.clear_announcement(id))?;
                }
                Err(refusal) if taken.is_empty() => return Err(refusal),
                Err(_) => break,
            }
        }
        Ok(taken)
    }

    pub fn delivered(&self, announcement: Announcement, delivery: Delivery, now: Timestamp) -> Result<()> {
        let noted = self.store.write_lazily(|tx| {
            if delivery == Delivery::Failed && announcement.attempts < MAX_ATTEMPTS {
                let wait = Duration::from_secs((1 << announcement.attempts) / 2);
                return Ok(tx.reschedule_announcement(announcement.id, now + wait)?);
            }
            if delivery == Delivery::Unreachable
                && let Some(game) = tx.game(announcement.game)?.filter(|game| game.ending.is_none())
            {
                let mut change = Change::new(tx, game, now);
                change.game.reachable = false;
                change.save()?;
            }
            Ok(tx.clear_announcement(announcement.id)?)
        });
        if noted.is_err() && delivery == Delivery::Done {
            self.told.lock().unwrap_or_else(PoisonError::into_inner).push(announcement.id);
        }
        noted
    }

    fn clear_told(&self) -> Result<()> {
        let told = || self.told.lock().unwrap_or_else(PoisonError::into_inner);
        let ids = told().clone();
        for id in ids {
            self.store.write_lazily(|tx| tx.clear_announcement(id))?;
            told().retain(|&other| other != id);
        }
        Ok(())
    }

    pub fn delete_expired(&self, now: Timestamp) -> Result<()> {
        Ok(self.store.write_lazily(|tx| tx.delete_expired(now))?)
    }
}

fn take(tx: &Transaction, id: AnnouncementId, now: Timestamp) -> Result<Option<News>> {
    let Some(announcement) = tx.take_announcement(id, now + IN_HAND)? else { return Ok(None) };
    let Some(mut game) = tx.game(announcement.game)? else { return Ok(None) };
    let is_current = game.revision == announcement.revision;
    // A move is told however late. An offer or a reminder is not, once the game has moved on.
    let is_history = matches!(
        announcement.topic,
        Topic::Start | Topic::Move | Topic::Swap | Topic::Takeback | Topic::DrawDeclined
    );
    if !game.reachable || !(is_current || is_history) || announcement.attempts > MAX_ATTEMPTS {
        tx.clear_announcement(id)?;
        return Ok(None);
    }
    if !is_current {
        game.rewind(tx.record(game.id, announcement.revision)?.game().clone());
        (game.revision, game.ending) = (announcement.revision, None);
    }
    Ok(Some(News { announcement, table: Table::load(tx, game, now)? }))
}
