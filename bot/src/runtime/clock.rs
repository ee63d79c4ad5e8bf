//! The bot's own time. It runs steadily, whatever is done to the system's clock, and is set to that
//! only together with the times in the database.

use std::time::{Duration, Instant};

use parking_lot::RwLock;
use sovereign_data::Timestamp;

/// A difference from the system's clock that nobody would notice in a countdown.
const TOLERANCE: Duration = Duration::from_millis(500);

pub struct Clock(RwLock<Anchor>);

/// One moment, as an instant of the steady clock and as the bot's time.
#[derive(Clone, Copy)]
pub struct Anchor(Instant, Timestamp);

impl Anchor {
    pub fn time_of(self, instant: Instant) -> Timestamp {
        let Self(then, time) = self;
        Timestamp((time + instant.duration_since(then)).0 - then.duration_since(instant).as_millis() as i64)
    }
}

impl Clock {
    pub fn new(now: Timestamp) -> Self {
        Self(RwLock::new(Anchor(Instant::now(), now)))
    }

    /// Runs `work` while the clock is not being set.
    pub fn steady<T>(&self, work: impl FnOnce(Anchor) -> T) -> T {
        let anchor = self.0.read();
        work(*anchor)
    }

    /// Follows the system's clock if that has been set, and if `shift` can move the stored times too.
    pub fn follow<E>(
        &self,
        system: impl Fn() -> Timestamp,
        shift: impl FnOnce(Timestamp, Timestamp) -> Result<(), E>,
    ) -> Result<(), E> {
        let skew = self.steady(|anchor| anchor.time_of(Instant::now()).0.abs_diff(system().0));
        if Duration::from_millis(skew) > TOLERANCE {
            let mut anchor = self.0.write();
            let new = Anchor(Instant::now(), system());
            shift(anchor.time_of(new.0), new.1)?;
            *anchor = new;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_system_only_once_the_stored_times_have() {
        const HOUR: i64 = 3_600_000;
        let clock = Clock::new(Timestamp(10 * HOUR));
        let hour = || clock.steady(|anchor| anchor.time_of(Instant::now()).0 / HOUR);
        assert_eq!(clock.follow(|| Timestamp(9 * HOUR), |_, _| Err("locked")), Err("locked"));
        assert_eq!(hour(), 10);
        for (from, to) in [(10, 9), (9, 12)] {
            let shift = |old: Timestamp, new: Timestamp| {
                ((old.0 / HOUR, new.0 / HOUR) == (from, to)).then_some(()).ok_or(())
            };
            clock.follow(|| Timestamp(to * HOUR), shift).unwrap();
            assert_eq!(hour(), to);
        }
    }
}
