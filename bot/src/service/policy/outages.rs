//! Whose clocks stand still, and since when. They stop when the bot cannot take a move, and stay
//! stopped until that time has been given back in the database.

use std::time::Duration;

use sovereign_data::{Match, Shard, Timestamp};

/// A shard whose clocks stand still, and since when.
pub type Outage = (Shard, Timestamp);

/// The time, as a game's clocks see it.
#[derive(Clone, Debug)]
pub struct Time {
    pub now: Timestamp,
    pub outages: Vec<Outage>,
}

impl Time {
    /// The time on a game's clock, which stands still during an outage.
    pub fn on_clock_of(&self, game: &Match) -> Timestamp {
        let stopped = self.outages.iter().find(|(shard, _)| shard.serves(game.venue));
        stopped.map_or(self.now, |&(_, since)| since.min(self.now))
    }
}

#[derive(Clone, Debug)]
pub struct Outages {
    lines: Vec<ConnectionState>,
    /// When the database was last found unlocked.
    pub last_check: Timestamp,
    /// When it last took a heartbeat.
    pub last_write: Timestamp,
    /// Whether the last pulse gave time back. With many games that is slow, but it is no new outage:
    /// moves wait for it, and are timed from their arrival.
    pub is_giving_back: bool,
}

#[derive(Clone, Copy, Debug)]
struct ConnectionState {
    shard: Shard,
    is_connected: bool,
    stopped: Option<Timestamp>,
    /// No time before this is given back again.
    settled: Timestamp,
}

impl ConnectionState {
    fn stop(&mut self, since: Timestamp) {
        self.stopped = Some(self.stopped.map_or(since, |earlier| earlier.min(since)).max(self.settled));
    }
}

impl Outages {
    pub fn none(now: Timestamp) -> Self {
        let line = ConnectionState { shard: Shard::WHOLE, is_connected: true, stopped: None, settled: now };
        Self { lines: vec![line], last_check: now, last_write: now, is_giving_back: false }
    }

    /// Starts over with this many shards, none of them connected.
    pub fn expect_shards(&mut self, count: u32, now: Timestamp) {
        if self.lines.len() != count as usize {
            let since = self.standing().into_iter().map(|(_, since)| since).min().unwrap_or(now);
            let line =
                |shard| ConnectionState { shard, is_connected: false, stopped: Some(since), settled: since };
            self.lines = Shard::all(count).map(line).collect();
        }
        (0..count).for_each(|index| self.disconnect(index, now));
    }

    pub fn disconnect(&mut self, shard: u32, since: Timestamp) {
        if let Some(line) = self.lines.get_mut(shard as usize) {
            line.is_connected = false;
            line.stop(since);
        }
    }

    pub fn connect(&mut self, shard: u32) {
        if let Some(line) = self.lines.get_mut(shard as usize) {
            line.is_connected = true;
        }
    }

    pub fn stop_all(&mut self, since: Timestamp) {
        self.lines.iter_mut().for_each(|line| line.stop(since));
    }

    pub fn standing(&self) -> Vec<Outage> {
        self.lines.iter().filter_map(|line| Some((line.shard, line.stopped?))).collect()
    }

    /// Those that are over once the database takes a write.
    pub fn ending(&self) -> Vec<Outage> {
        let connected = self.lines.iter().filter(|line| line.is_connected);
        connected.filter_map(|line| Some((line.shard, line.stopped?))).collect()
    }

    /// Notes that these were given back, up to `now`.
    pub fn settle(&mut self, ended: &[Outage], now: Timestamp) {
        for line in self.lines.iter_mut().filter(|line| ended.iter().any(|(shard, _)| *shard == line.shard)) {
            line.settled = now;
            line.stopped = (!line.is_connected).then_some(now);
        }
    }

    /// Takes back [`Outages::settle`], after its transaction failed.
    pub fn reopen(&mut self, ended: &[Outage]) {
        for &(shard, since) in ended {
            for line in self.lines.iter_mut().filter(|line| line.shard == shard) {
                line.settled = since;
                line.stopped = Some(since);
            }
        }
    }

    /// Follows a clock that was set from `from` to `to`.
    pub fn shift(&mut self, from: Timestamp, to: Timestamp) {
        let lines = self.lines.iter_mut().flat_map(|line| [Some(&mut line.settled), line.stopped.as_mut()]);
        for instant in lines.flatten().chain([&mut self.last_check, &mut self.last_write]) {
            instant.0 += to.0 - from.0;
        }
    }
}

/// Pulses further apart than this mean that the process stood still, or the database was locked. A
/// move that comes during a shorter lock waits for it, and is timed from its arrival.
pub const LONGEST_CHECK_GAP: Duration = Duration::from_secs(1);
