//! Whose clocks stand still, and since when. They stop when the bot cannot take a move, and stay stopped until
//! that time has been given back in the database.

use std::time::Duration;

use sovereign_data::{Game, GuildId, Inlet, Shard, Timestamp};

/// A longer gap between two checks of the database means that the process stood still, or the database was
/// locked. A move that comes during a shorter lock waits for it, and is timed from its arrival.
pub const LONGEST_CHECK_GAP: Duration = Duration::from_secs(1);

/// An inlet whose clocks stand still, and since when.
pub type Outage = (Inlet, Timestamp);

/// The time, as a game's clocks see it.
#[derive(Clone, Debug)]
pub struct Time {
    /// For a request, this is when it arrived.
    pub now: Timestamp,
    /// When this transaction began, which is later by however long the request has waited.
    pub storing: Timestamp,
    pub inlets: Vec<InletState>,
    /// The arrival of the oldest command that is still to be performed.
    pub oldest_pending: Option<Timestamp>,
}

impl Time {
    /// The time on a game's clock, which stands still during an outage.
    pub fn on_clock_of(&self, game: &Game) -> Timestamp {
        self.inlet_of(game).and_then(|state| state.stopped).map_or(self.now, |since| since.min(self.now))
    }

    /// The time up to which no move in this game can still be on its way to the database.
    pub fn certain_until(&self, game: &Game) -> Timestamp {
        let last_sign = self.inlet_of(game).and_then(|state| state.last_sign);
        last_sign.into_iter().chain(self.oldest_pending).fold(self.on_clock_of(game), Timestamp::min)
    }

    pub fn stopped_inlets(&self) -> Vec<Inlet> {
        self.inlets.iter().filter(|state| state.stopped.is_some()).map(|state| state.inlet).collect()
    }

    /// Whether a server's members cannot reach the bot just now, or that time is still to be given back.
    pub fn is_cut_off(&self, guild: GuildId) -> bool {
        self.stopped_inlets().iter().filter_map(|inlet| inlet.shard()).any(|shard| shard.serves(Some(guild)))
    }

    fn inlet_of(&self, game: &Game) -> Option<&InletState> {
        self.inlets.iter().find(|state| state.inlet.serves(game))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct InletState {
    inlet: Inlet,
    is_connected: bool,
    /// A shard's last event or answered heartbeat. The direct inlet needs no such sign of life.
    last_sign: Option<Timestamp>,
    stopped: Option<Timestamp>,
    /// No time before this is given back again.
    settled: Timestamp,
}

impl InletState {
    fn open(inlet: Inlet, now: Timestamp) -> Self {
        Self { inlet, is_connected: true, last_sign: None, stopped: None, settled: now }
    }

    fn stop(&mut self, since: Timestamp) {
        self.stopped = Some(self.stopped.map_or(since, |earlier| earlier.min(since)).max(self.settled));
    }
}

#[derive(Clone, Debug)]
pub struct Outages {
    /// The shards in order, and then the direct inlet.
    pub inlets: Vec<InletState>,
    /// When the database was last found unlocked.
    pub last_check: Timestamp,
    /// When a check of the database last wrote to it.
    pub last_write: Timestamp,
    /// Whether the last check gave time back. With many games that is slow, but it is no new outage: moves wait
    /// for it, and are timed from their arrival.
    pub is_giving_back: bool,
}

impl Outages {
    /// With no gateway, as in the terminal, a channel's moves never fail to arrive.
    pub fn none(now: Timestamp) -> Self {
        let inlets = [Inlet::Gateway(Shard::WHOLE), Inlet::Direct].map(|inlet| InletState::open(inlet, now));
        Self { inlets: inlets.into(), last_check: now, last_write: now, is_giving_back: false }
    }

    /// Starts over with this many shards, none of them connected.
    pub fn expect_shards(&mut self, count: u32, now: Timestamp) {
        let shards = ..self.inlets.len() - 1;
        let since = self.inlets[shards].iter().filter_map(|state| state.stopped).min().unwrap_or(now);
        let unconnected = |shard| InletState {
            is_connected: false,
            stopped: Some(since),
            ..InletState::open(Inlet::Gateway(shard), since)
        };
        self.inlets.splice(shards, Shard::all(count).map(unconnected));
    }

    pub fn connect(&mut self, shard: u32, now: Timestamp) {
        self.inlets[shard as usize].is_connected = true;
        self.note_sign_of_life(shard, now);
    }

    pub fn note_sign_of_life(&mut self, shard: u32, now: Timestamp) {
        self.inlets[shard as usize].last_sign = Some(now);
    }

    /// The line may have been dead ever since its last sign of life.
    pub fn disconnect(&mut self, shard: u32) {
        let state = &mut self.inlets[shard as usize];
        if std::mem::replace(&mut state.is_connected, false)
            && let Some(last_sign) = state.last_sign
        {
            state.stop(last_sign);
        }
    }

    pub fn stop_all(&mut self, since: Timestamp) {
        self.inlets.iter_mut().for_each(|state| state.stop(since));
    }

    pub fn stopped_shards(&self) -> Vec<(Shard, Timestamp)> {
        self.inlets.iter().filter_map(|state| Some((state.inlet.shard()?, state.stopped?))).collect()
    }

    /// The outages that are over once the database takes a write.
    pub fn ending(&self) -> Vec<Outage> {
        let connected = self.inlets.iter().filter(|state| state.is_connected);
        connected.filter_map(|state| Some((state.inlet, state.stopped?))).collect()
    }

    /// Notes that these outages were given back, up to `now`.
    pub fn settle(&mut self, ended: &[Outage], now: Timestamp) {
        for state in
            self.inlets.iter_mut().filter(|state| ended.iter().any(|(inlet, _)| *inlet == state.inlet))
        {
            state.settled = now;
            state.stopped = (!state.is_connected).then_some(now);
        }
    }

    /// Takes back [`Outages::settle`], after its transaction failed.
    pub fn reopen(&mut self, ended: &[Outage]) {
        for &(inlet, since) in ended {
            for state in self.inlets.iter_mut().filter(|state| state.inlet == inlet) {
                state.settled = since;
                state.stopped = Some(since);
            }
        }
    }

    /// Follows a clock that was set from `from` to `to`.
    pub fn shift(&mut self, from: Timestamp, to: Timestamp) {
        let times = self
            .inlets
            .iter_mut()
            .flat_map(|state| [Some(&mut state.settled), state.stopped.as_mut(), state.last_sign.as_mut()]);
        for time in times.flatten().chain([&mut self.last_check, &mut self.last_write]) {
            time.0 += to.0 - from.0;
        }
    }
}
