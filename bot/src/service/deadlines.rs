//! What happens with nobody touching the game: reminders, time-outs, and time given back.

use std::sync::PoisonError;
use std::time::Duration;

use sovereign_data::{Clock, Error, GameId, Reason, Timestamp, Transaction};

use super::change::{Change, Headline};
use super::{Call, News, Refusal, Result, Service, Task, clock, computer, ending};

const HEARTBEAT: Duration = Duration::from_secs(5);
/// A gap between heartbeats this long means that the bot was down or cut off.
const OUTAGE: Duration = Duration::from_secs(20);
const DEADLINES_PER_ROUND: u32 = 50;
/// How long the computer has for a task before it is handed out again. Twice does no harm.
const TASK_IN_HAND: Duration = Duration::from_mins(2);

/// What a round of deadlines leaves for the caller.
pub struct Round {
    /// Each is to be decided, and given to [`Service::carry_out`].
    pub tasks: Vec<Task>,
    pub has_more: bool,
}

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

    /// Acts on a batch of the deadlines that have come.
    pub fn run_deadlines(&self, now: Timestamp) -> Result<Round> {
        let due = self.store.read(|tx| tx.due_games(now, DEADLINES_PER_ROUND))?;
        let mut round = Round { tasks: Vec::new(), has_more: due.len() == DEADLINES_PER_ROUND as usize };
        for game in due {
            match self.store.write(|tx| meet_deadline(tx, game, now)) {
                Ok(task) => round.tasks.extend(task),
                Err(Refusal::Storage(error @ (Error::Damaged { .. } | Error::Other(_)))) => {
                    tracing::error!(%error, game = game.0, "dropping the deadline of a game that cannot be read");
                    self.store.write(|tx| tx.set_deadline(game, None))?;
                }
                Err(refusal) if round.tasks.is_empty() => return Err(refusal),
                Err(_) => break,
            }
        }
        Ok(round)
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

pub(super) fn meet_deadline(tx: &Transaction, id: GameId, now: Timestamp) -> Result<Option<Task>> {
    let put_off = |until| tx.set_deadline(id, until).map_err(Refusal::from);
    let Some(game) = tx.game(id)?.filter(|game| game.ending.is_none()) else {
        return put_off(None).and(Ok(None));
    };
    if computer::has_task(&game) {
        return put_off(Some(now + TASK_IN_HAND)).and(Ok(Task::of(game)));
    }
    let due: Vec<_> = clock::reminders_left(&game).filter(|&(due, _)| due <= now).collect();
    let mut change = Change::new(tx, game, now);
    let headline = match due.last() {
        _ if clock::is_overdue(&change.game, now) => change.run_out(),
        Some(&(_, topic)) => {
            change.game.reminders += due.len() as u8;
            (topic, change.game.turn())
        }
        None => return put_off(clock::next_deadline(&change.game)).and(Ok(None)),
    };
    change.commit(headline, None).and(Ok(None))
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
