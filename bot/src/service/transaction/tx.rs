//! The service's own state, and the transactions that every use case runs in.

use std::cell::RefCell;
use std::ops::Deref;
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use sovereign_data::{Epoch, Error, Store, Subject, Timestamp, Transaction};

use super::claims::Claims;
use super::outbox_state::OutboxState;
use super::pending::PendingCommands;
use super::presence::Presence;
use crate::service::call::{Call, GameVersion};
use crate::service::failure::{Failure, Fault, Result};
use crate::service::policy::outages::{Outages, Time};
use crate::service::refusal::Refusal;

/// How long a request's id is remembered. Discord replays an event for far less.
const DUPLICATE_WINDOW: Duration = Duration::from_hours(1);

pub struct Service {
    pub(in crate::service) store: Store,
    outages: Mutex<Outages>,
    pub(in crate::service) claims: Claims,
    pub(in crate::service) outbox: Mutex<OutboxState>,
    /// The address of the board in the browser, if there is one.
    pub board_url: Option<String>,
    pub presence: Presence,
    pub pending: PendingCommands,
    /// The epoch that new buttons are made in.
    pub epoch: Epoch,
    on_commit: Box<dyn Fn(GameVersion) + Send + Sync>,
}

/// One transaction, at one time.
pub struct Tx<'a> {
    tx: &'a Transaction<'a>,
    pub time: Time,
    pub claims: &'a Claims,
    pub presence: &'a Presence,
    pub has_board: bool,
    pub changed_games: &'a RefCell<Vec<GameVersion>>,
}

impl<'a> Deref for Tx<'a> {
    type Target = Transaction<'a>;

    fn deref(&self) -> &Transaction<'a> {
        self.tx
    }
}

#[derive(Clone, Copy)]
pub enum Access {
    Read,
    /// A write that survives a kill, but not a power cut.
    Lazy,
    Durable,
}

impl Service {
    /// `on_commit` hears of each game that has changed, once the change is stored.
    pub fn new(
        store: Store,
        now: Timestamp,
        on_commit: impl Fn(GameVersion) + Send + Sync + 'static,
    ) -> Result<Self> {
        Ok(Self {
            epoch: store.read(|tx| tx.epoch())?,
            store,
            outages: Mutex::new(Outages::none(now)),
            claims: Claims::default(),
            outbox: Mutex::default(),
            board_url: None,
            presence: Presence::default(),
            pending: PendingCommands::default(),
            on_commit: Box::new(on_commit),
        })
    }

    /// Refuses a button from before a restore, if its number may mean something else by now.
    pub fn check_epoch(&self, call: &Call, subject: Subject, made_in: Epoch) -> Result<()> {
        if made_in != self.epoch && self.read(call, |tx| Ok(tx.is_lost(subject, made_in)?))? {
            return Err(Refusal::LostInRestore.into());
        }
        Ok(())
    }

    /// Whether the call's event has been acted on before, and so gets no second answer.
    pub fn is_repeat(&self, call: &Call) -> Result<bool> {
        call.id.map_or(Ok(false), |id| self.read(call, |tx| Ok(tx.knows_interaction(id)?)))
    }

    /// The id of what the call made when it was first acted on.
    pub fn earlier_outcome(&self, call: &Call) -> Result<u64> {
        let id = call.id.ok_or(Refusal::Repeated)?;
        self.read(call, |tx| Ok(tx.outcome(id)?.ok_or(Refusal::Repeated)?))
    }

    pub(in crate::service) fn read<T>(&self, call: &Call, work: impl FnOnce(&Tx) -> Result<T>) -> Result<T> {
        self.transact(Access::Read, call.now, work)
    }

    /// Runs `work` durably, and at most once for the call's interaction.
    pub(in crate::service) fn write_once<T>(
        &self,
        call: &Call,
        work: impl FnOnce(&Tx) -> Result<T>,
    ) -> Result<T> {
        self.transact_since(Access::Durable, call.now, call.arrival, |tx| {
            tx.record_request(call)?;
            work(tx)
        })
    }

    pub(in crate::service) fn transact<T>(
        &self,
        access: Access,
        now: Timestamp,
        work: impl FnOnce(&Tx) -> Result<T>,
    ) -> Result<T> {
        self.transact_since(access, now, None, work)
    }

    /// `arrival` is the instant that `now` stands for, where the time since then matters.
    fn transact_since<T>(
        &self,
        access: Access,
        now: Timestamp,
        arrival: Option<Instant>,
        work: impl FnOnce(&Tx) -> Result<T>,
    ) -> Result<T> {
        let changed = RefCell::default();
        let in_session = |tx: &Transaction| {
            let storing = now + arrival.map_or(Duration::ZERO, |arrival| arrival.elapsed());
            // A command is pending before its sign of life is noted, so the signs must be read first.
            let inlets = self.outages().inlets.clone();
            let time = Time { now, storing, inlets, oldest_pending: self.pending.oldest() };
            work(&Tx {
                tx,
                time,
                claims: &self.claims,
                presence: &self.presence,
                has_board: self.board_url.is_some(),
                changed_games: &changed,
            })
        };
        let result = match access {
            Access::Read => self.store.read(in_session),
            Access::Lazy => self.store.write_lazily(in_session),
            Access::Durable => self.store.write(in_session),
        };
        match &result {
            Ok(_) => changed.take().into_iter().for_each(&self.on_commit),
            Err(Failure::Fault(Fault::Storage(error))) => self.stop_clocks_for(error),
            Err(_) => {}
        }
        result
    }

    /// Stops all clocks if the database is failing, from the last time that it was known to work.
    fn stop_clocks_for(&self, error: &Error) {
        let mut outages = self.outages();
        let since = match error {
            Error::Locked => outages.last_check,
            Error::Disk(_) => outages.last_write,
            _ => return,
        };
        outages.stop_all(since);
    }

    pub(in crate::service) fn outages(&self) -> MutexGuard<'_, Outages> {
        self.outages.lock()
    }
}

impl Tx<'_> {
    /// Records the call's id, and fails if that has been acted on before.
    pub fn record_request(&self, call: &Call) -> Result<()> {
        match call.id {
            Some(id) if !self.note_interaction(id, call.now + DUPLICATE_WINDOW)? => {
                Err(Refusal::Repeated.into())
            }
            _ => Ok(()),
        }
    }

    /// Stores the id of what the call has made, for [`Service::earlier_outcome`].
    pub fn record_outcome(&self, call: &Call, made: u64) -> Result<()> {
        Ok(call.id.map_or(Ok(()), |id| self.save_outcome(id, made))?)
    }
}
