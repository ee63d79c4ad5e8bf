use std::time::{Duration, Instant};

/// Lets a burst of something through, and from then on one in each interval.
#[derive(Clone, Copy, Debug)]
pub struct RateLimit {
    interval: Duration,
    burst: u32,
    /// When the whole burst will be free again.
    rested: Instant,
}

impl RateLimit {
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { interval, burst, rested: Instant::now() }
    }

    /// How long the next one has to wait.
    pub fn wait(&self, now: Instant) -> Duration {
        self.rested.duration_since(now).saturating_sub(self.interval * (self.burst - 1))
    }

    pub fn spend(&mut self, now: Instant) {
        self.rested = self.rested.max(now) + self.interval;
    }

    pub fn is_rested(&self, now: Instant) -> bool {
        self.rested <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_the_burst_each_waits_one_interval_more() {
        let mut limit = RateLimit::new(3, Duration::from_secs(10));
        let now = Instant::now();
        let waits = [(); 5].map(|()| (limit.wait(now).as_secs(), limit.spend(now)).0);
        assert_eq!(waits, [0, 0, 0, 10, 20]);
        assert!(
            !limit.is_rested(now + Duration::from_secs(49)) && limit.is_rested(now + Duration::from_secs(50))
        );
    }
}
