//! How many costly things may wait, and how often one user may ask for them.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sovereign_data::UserId;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::rate_limit::RateLimit;
use crate::service::{Call, Refusal};

/// How many uses in a row are free of any wait.
const BURST: u32 = 6;
/// How many jobs may wait. Hints, evaluations, look-ups and all the rest each have so many, so none keeps another out.
const PLACES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LimitedWork {
    Evaluation,
    Hint,
    Import,
    Replay,
    Review,
    Spectating,
}

impl LimitedWork {
    /// The time between two uses, once the burst is spent.
    fn interval(self) -> Duration {
        Duration::from_secs(match self {
            Self::Evaluation | Self::Spectating => 1,
            Self::Hint | Self::Import => 10,
            Self::Replay => 30,
            Self::Review => 60,
        })
    }
}

/// These limits are kept in memory, so a restart resets them.
pub struct Limits {
    rate_limits: Mutex<HashMap<(UserId, LimitedWork), RateLimit>>,
    hints: Arc<Semaphore>,
    evaluations: Arc<Semaphore>,
    lookups: Arc<Semaphore>,
    others: Arc<Semaphore>,
}

/// One of the places for work that waits or runs.
pub struct Admission {
    pub(super) user: UserId,
    _permit: OwnedSemaphorePermit,
}

impl Limits {
    pub fn new() -> Self {
        let places = || Arc::new(Semaphore::new(PLACES));
        Self {
            rate_limits: Mutex::default(),
            hints: places(),
            evaluations: places(),
            lookups: places(),
            others: places(),
        }
    }

    /// Takes a place, and spends some of the user's allowance. A refusal does neither.
    pub fn admit(&self, call: &Call, kind: LimitedWork) -> Result<Admission, Refusal> {
        let mut rate_limits = self.rate_limits.lock();
        rate_limits.retain(|_, limit| !limit.is_rested(Instant::now()));
        let limit =
            rate_limits.entry((call.user, kind)).or_insert_with(|| RateLimit::new(BURST, kind.interval()));
        let now = Instant::now();
        if !limit.wait(now).is_zero() {
            return Err(Refusal::TooOften(call.now + limit.wait(now)));
        }
        let places = match kind {
            LimitedWork::Hint => &self.hints,
            LimitedWork::Evaluation => &self.evaluations,
            LimitedWork::Spectating => &self.lookups,
            _ => &self.others,
        };
        let permit = Arc::clone(places).try_acquire_owned().or(Err(Refusal::Busy))?;
        limit.spend(now);
        Ok(Admission { user: call.user, _permit: permit })
    }
}

#[cfg(test)]
mod tests {
    use sovereign_data::{ChannelId, Timestamp, Venue};

    use super::*;

    #[test]
    fn a_busy_refusal_spends_no_allowance_and_reviews_keep_no_hint_out() {
        let limits = Limits::new();
        let venue = Venue::of_channel(None, ChannelId(1));
        let admit =
            |user, kind| limits.admit(&Call::new(UserId(user), String::new(), venue, Timestamp(0)), kind);
        let _reviews: Vec<_> = (1..=20).map(|user| admit(user, LimitedWork::Review).unwrap()).collect();
        let hints: Vec<_> = (1..=20).map(|user| admit(user, LimitedWork::Hint).unwrap()).collect();
        assert!((0..10).all(|_| matches!(admit(99, LimitedWork::Hint), Err(Refusal::Busy))));
        drop(hints);
        assert_eq!((0..10).filter(|_| admit(99, LimitedWork::Hint).is_ok()).count(), 6);
        assert!(matches!(admit(99, LimitedWork::Hint), Err(Refusal::TooOften(_))));
    }
}
