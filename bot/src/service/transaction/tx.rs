//! The service's own state, and the transactions that every use case runs in.

use std::cell::RefCell;
use std::ops::Deref;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use sovereign_data::{
    Epoch, Error, Game, GameId, Store, Subject, TableId, Timestamp, Transaction, UserId, Venue,
};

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
    /// Who asks, and from where. Every game is seen from the table that is theirs.
    pub caller: Option<(UserId, Venue)>,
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
        self.transact_for(Access::Read, call, work)
    }

    pub(in crate::service) fn transact_for<T>(
        &self,
        access: Access,
        call: &Call,
        work: impl FnOnce(&Tx) -> Result<T>,
    ) -> Result<T> {
        self.run(access, call.now, Some(call), work)
    }

    /// Runs `work` durably, and at most once for the call's interaction.
    pub(in crate::service) fn write_once<T>(
        &self,
        call: &Call,
        work: impl FnOnce(&Tx) -> Result<T>,
    ) -> Result<T> {
        self.transact_for(Access::Durable, call, |tx| {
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
        self.run(access, now, None, work)
    }

    fn run<T>(
        &self,
        access: Access,
        now: Timestamp,
        call: Option<&Call>,
        work: impl FnOnce(&Tx) -> Result<T>,
    ) -> Result<T> {
        let changed = RefCell::default();
        let in_session = |tx: &Transaction| {
            let storing = now + call.map_or(Duration::ZERO, Call::waited);
            // A command is pending before its sign of life is noted, so the signs must be read first.
            let inlets = self.outages().inlets.clone();
            let time = Time { now, storing, inlets, oldest_pending: self.pending.oldest() };
            work(&Tx {
                tx,
                caller: call.map(|call| (call.user, call.venue)),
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
    /// A game as the caller sees it: from the table that they are at, or sit at, or that is in their server.
    pub fn load_game(&self, id: GameId) -> std::result::Result<Option<Game>, Error> {
        let Some(game) = self.tx.load_game(id)? else { return Ok(None) };
        let Some((user, venue)) = self.caller else { return Ok(Some(game)) };
        let at_hand = game.tables().find(|table| table.venue.channel == venue.channel);
        let own = game.seats.side_of(user).map(|side| game.table_of(side));
        let in_audience = match game.other_table {
            Some(_) => self
                .table_in_audience(id, user)?
                .and_then(|number| game.tables().find(|table| table.number == number)),
            None => None,
        };
        let in_server = game.tables().find(|table| table.venue.guild == venue.guild);
        let table = at_hand
            .or(own)
            .or(in_server.filter(|_| venue.guild.is_some()))
            .or(in_audience)
            .unwrap_or(game.table);
        Ok(Some(game.seen_from(table.number)))
    }

    pub fn game_at(&self, table: TableId) -> Result<Option<Game>> {
        Ok(self.tx.load_game(table.game)?.map(|game| game.seen_from(table.number)))
    }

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
