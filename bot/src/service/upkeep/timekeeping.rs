//! Stopping the clocks while the bot cannot take a move, and giving that time back.

use std::time::Duration;

use sovereign_data::Inlet;
use sovereign_data::Timestamp;

use crate::service::failure::Result;
use crate::service::policy::outages::{LONGEST_CHECK_GAP, Outages};
use crate::service::transaction::tx::{Access, Service};

/// How often the bot stores that it is up. A crash gives back this much more than the downtime, at most.
const HEARTBEAT: Duration = Duration::from_secs(5);

impl Service {
    /// After a restart, the downtime is given back, and everything owed is due.
    pub fn resume(&self, now: Timestamp) -> Result<()> {
        self.transact(Access::Lazy, now, |tx| {
            let beat = tx.heartbeat()?.unwrap_or(now);
            for (shard, since) in tx.outages()?.into_iter().filter(|&(_, since)| since < beat) {
                tx.give_back_outage(Inlet::Gateway(shard), since, beat)?;
            }
            if beat <= now {
                tx.give_back_downtime(beat, now)?;
            } else {
                // The clock was set back, so nothing tells how long the bot was down. Every turn starts again.
                tx.restart_turns(beat)?;
                tx.follow_clock(beat, now)?;
            }
            tx.save_outages(&[])?;
            tx.save_heartbeat(now)?;
            tx.delete_expired(now)?;
            tx.release_announcements(now)?;
            Ok(tx.release_computer_games(now)?)
        })?;
        *self.outages() = Outages::none(now);
        self.repeat_lost_erasures(now)
    }

    /// Tries the database's lock, and gives back the outages that are over. To be called several
    /// times a second.
    pub fn check_database(&self, now: Timestamp) -> Result<()> {
        let mut ended = Vec::new();
        let has_written = self.transact(Access::Lazy, now, |tx| {
            ended = self.outages().ending();
            self.outages().is_giving_back = !ended.is_empty();
            if ended.is_empty() && now.since(self.outages().last_write) < HEARTBEAT {
                return Ok(false);
            }
            ended.iter().try_for_each(|&(inlet, since)| tx.give_back_outage(inlet, since, now))?;
            // Before the commit, so that the next writer is not given the same time again.
            self.outages().settle(&ended, now);
            let standing = self.outages().stopped_shards();
            tx.save_outages(&standing)?;
            tx.save_heartbeat(now)?;
            Ok(true)
        });
        let mut outages = self.outages();
        outages.is_giving_back &= has_written.is_ok();
        if has_written.inspect_err(|_| outages.reopen(&ended))? {
            outages.last_write = now;
        }
        outages.last_check = outages.last_check.max(now);
        Ok(())
    }

    /// Stops the clocks if the database has not been checked for too long. This itself needs no database.
    pub fn stop_clocks_if_stalled(&self, now: Timestamp) {
        let mut outages = self.outages();
        if outages.is_giving_back {
            outages.last_check = outages.last_check.max(now);
        } else if let last = outages.last_check
            && now.since(last) > LONGEST_CHECK_GAP
        {
            outages.stop_all(last);
        }
    }

    /// Follows a clock that was set from `from` to `to`. No other call may run meanwhile.
    pub fn follow_clock(&self, from: Timestamp, to: Timestamp) -> Result<()> {
        self.transact(Access::Lazy, from, |tx| Ok(tx.follow_clock(from, to)?))?;
        self.outages().shift(from, to);
        Ok(())
    }

    /// Stops the clocks that depend on Discord. Each shard's run again once it has connected.
    pub fn expect_shards(&self, count: u32, now: Timestamp) {
        self.outages().expect_shards(count, now);
    }

    pub fn shard_lost(&self, shard: u32) {
        self.outages().disconnect(shard);
    }

    pub fn shard_connected(&self, shard: u32, now: Timestamp) {
        self.outages().connect(shard, now);
    }

    pub fn note_sign_of_life(&self, shard: u32, now: Timestamp) {
        self.outages().note_sign_of_life(shard, now);
    }

    pub fn delete_expired(&self, now: Timestamp) -> Result<()> {
        self.presence.forget_idle(now);
        self.transact(Access::Lazy, now, |tx| Ok(tx.delete_expired(now)?))
    }
}
