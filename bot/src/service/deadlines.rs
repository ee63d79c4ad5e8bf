//! What happens with nobody touching the game: reminders, time-outs, and time given back.

use std::sync::PoisonError;
use std::time::Duration;

use sovereign_data::{Clock, Error, GameId, Reason, Timestamp, Transaction};

use super::change::{Change, Headline};
use super::{Call, News, Refusal, Result, Service, clock, ending};

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A gap between heartbeats this long means that the bot was down or cut off.
const OUTAGE: Duration = Duration::from_secs(20);
pub const DEADLINES_PER_ROUND: u32 = 50;

impl Service {
    /// Notes now and then that the bot is up.
    pub fn beat(&self, now: Timestamp) -> Result<()> {
        self.beat_after(HEARTBEAT, now)
    }

    /// Gives back the time of an outage that has just ended, before any deadline is judged.
    pub fn recover(&self, now: Timestamp) -> Result<()> {
        self.beat_after(OUTAGE, now)
    }

    fn beat_after(&self, pause: Duration, now: Timestamp) -> Result<()> {
        let last_beat = || self.last_beat.lock().unwrap_or_else(PoisonError::into_inner);
        let gap = last_beat().map(|last| now.since(last));
        if gap.is_some_and(|gap| gap < pause) {
            return Ok(());
        }
        self.store.write_lazily(|tx| {
            let stored = tx.heartbeat()?.unwrap_or(now);
            if gap.is_none() || now.since(stored) >= OUTAGE {
                tx.give_back_time(stored, now)?;
            }
            tx.save_heartbeat(now.max(stored))
        })?;
        *last_beat() = Some(now);
        Ok(())
    }

    /// Acts on a batch of the deadlines that have come, and says how many there were.
    pub fn run_deadlines(&self, now: Timestamp) -> Result<usize> {
        let due = self.store.read(|tx| tx.due_games(now, DEADLINES_PER_ROUND))?;
        for &game in &due {
            match self.store.write(|tx| meet_deadline(tx, game, now)) {
                Err(Refusal::Storage(error @ (Error::Damaged { .. } | Error::Other(_)))) => {
                    tracing::error!(%error, game = game.0, "dropping the deadline of a game that cannot be read");
                    self.store.write(|tx| tx.set_deadline(game, None))?;
                }
                other => other?,
            }
        }
        Ok(due.len())
    }

    /// Ends a game that a call has found overdue.
    pub fn settle(&self, call: &Call, id: GameId) -> Result<News> {
        self.once(call, |tx| {
            let game =
                tx.game(id)?.filter(|game| clock::is_overdue(game, call.now)).ok_or(Refusal::GameOver)?;
            let mut change = Change::new(tx, game, call.now);
            let headline = change.run_out();
            change.commit(headline, Some(call))
        })
    }
}

pub(super) fn meet_deadline(tx: &Transaction, id: GameId, now: Timestamp) -> Result<()> {
    let Some(game) = tx.game(id)?.filter(|game| game.ending.is_none()) else {
        return Ok(tx.set_deadline(id, None)?);
    };
    let due: Vec<_> = clock::reminders_left(&game).filter(|&(due, _)| due <= now).collect();
    let mut change = Change::new(tx, game, now);
    let headline = match due.last() {
        _ if clock::is_overdue(&change.game, now) => change.run_out(),
        Some(&(_, topic)) => {
            change.game.reminders += due.len() as u8;
            (topic, change.game.turn())
        }
        None => return Ok(tx.set_deadline(id, clock::next_deadline(&change.game))?),
    };
    change.commit(headline, None).map(drop)
}

impl Change<'_> {
    /// Someone who never came to the game does not lose it.
    fn run_out(&mut self) -> Headline {
        if self.game.terms.clock == Clock::None || !ending::both_have_moved(&self.game) {
            return self.end(Reason::Aborted, None);
        }
        self.end(Reason::Timeout, Some(!self.game.turn()))
    }
}
