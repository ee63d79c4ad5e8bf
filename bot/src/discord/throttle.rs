//! Keeping what the bot sends unasked within Discord's limits.

use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};

use super::api_error::{self, ApiError};
use crate::runtime::RateLimit;

pub struct Throttle(Mutex<Limits>);

struct Limits {
    /// Discord allows 50 requests a second.
    requests: RateLimit,
    /// Discord bans a bot for 10,000 answers of 401, 403 or 429 in ten minutes. This allows 6,000.
    invalid: RateLimit,
}

impl Limits {
    fn new() -> Self {
        Self {
            requests: RateLimit::new(4, Duration::from_millis(22)),
            invalid: RateLimit::new(1_000, Duration::from_millis(120)),
        }
    }

    /// Takes the next free turn, and says how long it is until then.
    fn reserve(&mut self, now: Instant) -> Duration {
        let earliest = now + self.invalid.wait(now);
        let turn = earliest + self.requests.wait(earliest);
        self.requests.spend(earliest);
        turn - now
    }
}

impl Throttle {
    pub fn new() -> Self {
        Self(Mutex::new(Limits::new()))
    }

    pub async fn attempt<T>(
        &self,
        request: impl Future<Output = serenity::Result<T>>,
    ) -> Result<T, ApiError> {
        self.in_turn(api_error::attempt(request)).await
    }

    pub async fn in_turn<T>(
        &self,
        attempt: impl Future<Output = Result<T, ApiError>>,
    ) -> Result<T, ApiError> {
        let wait = self.limits().reserve(Instant::now());
        tokio::time::sleep(wait).await;
        let result = attempt.await;
        if let Err(ApiError::Refused { status: 401 | 403 | 429, .. } | ApiError::MustWait(_)) = result {
            self.limits().invalid.spend(Instant::now());
        }
        result
    }

    /// Waits until nothing else is being held back.
    pub async fn until_idle(&self) {
        while !self.limits().requests.is_rested(Instant::now()) {
            tokio::time::sleep(Duration::from_millis(25)).await;
        }
    }

    fn limits(&self) -> MutexGuard<'_, Limits> {
        self.0.lock()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many requests go out within `span`, one straight after another.
    fn sent_within(span: Duration, answered: impl Fn(&mut Limits, Instant)) -> usize {
        let mut limits = Limits::new();
        let start = Instant::now();
        let next = |&now: &Instant| {
            answered(&mut limits, now);
            Some(now + limits.reserve(now))
        };
        std::iter::successors(Some(start), next).skip(1).take_while(|&now| now < start + span).count()
    }

    #[test]
    fn neither_of_discords_limits_is_reached() {
        assert_eq!(sent_within(Duration::from_secs(1), |_, _| {}), 49);
        let all_refused = sent_within(Duration::from_mins(10), |limits, now| limits.invalid.spend(now));
        assert!((5_900..=6_000).contains(&all_refused), "{all_refused}");
    }
}
