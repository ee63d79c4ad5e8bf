//! Keeping what the bot sends unasked within Discord's limits.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use serenity::all::RatelimitingBucket;

use crate::runtime::RateLimit;

pub struct Throttle(Mutex<Limits>);

struct Limits {
    /// Discord allows 50 requests a second.
    requests: RateLimit,
    /// Discord bans a bot for 10,000 answers of 401, 403 or 429 in ten minutes. This allows 6,000.
    invalid: RateLimit,
    /// Until when Discord takes no request on a route or, under `None`, on any.
    closed: HashMap<Option<RatelimitingBucket>, Instant>,
}

impl Limits {
    fn new() -> Self {
        Self {
            requests: RateLimit::new(4, Duration::from_millis(22)),
            invalid: RateLimit::new(1_000, Duration::from_millis(120)),
            closed: HashMap::new(),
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

    pub async fn take_turn(&self) {
        let wait = self.limits().reserve(Instant::now());
        tokio::time::sleep(wait).await;
    }

    pub fn count_refusal(&self) {
        self.limits().invalid.spend(Instant::now());
    }

    /// Notes that a route, or with `None` every route, takes no request for so long.
    pub fn close(&self, route: Option<RatelimitingBucket>, wait: Duration) {
        let now = Instant::now();
        let closed = &mut self.limits().closed;
        closed.retain(|_, until| *until > now);
        closed.insert(route, now + wait);
    }

    pub fn closed_for(&self, route: RatelimitingBucket) -> Duration {
        let closed = &self.limits().closed;
        let until = closed.get(&Some(route)).max(closed.get(&None));
        until.map_or(Duration::ZERO, |until| until.duration_since(Instant::now()))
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
    use crate::config::Config;
    use crate::discord::api_error::ApiError;
    use crate::discord::rest::{self, Api};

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

    #[tokio::test]
    async fn each_429_is_counted_and_its_wait_is_kept() {
        use axum::http::StatusCode;

        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let settings = format!("DISCORD_TOKEN=a\nDISCORD_API_URL=http://{}", listener.local_addr().unwrap());
        let refuse = async || (StatusCode::TOO_MANY_REQUESTS, r#"{"retry_after": 600}"#);
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(refuse)).into_future());
        let api = Api::new(&Config::from_text(&settings).unwrap()).unwrap();
        api.throttle.limits().invalid = RateLimit::new(1, Duration::from_hours(1));
        for _ in 0..2 {
            let answer = api.send::<rest::Ignored>(rest::get(serenity::http::Route::GatewayBot)).await;
            assert!(matches!(answer, Err(ApiError::MustWait(wait)) if wait.as_secs() > 500));
        }
        assert_eq!(api.throttle.limits().invalid.wait(Instant::now()).as_secs().div_ceil(3_600), 1);
    }

    #[test]
    fn neither_of_discords_limits_is_reached() {
        assert_eq!(sent_within(Duration::from_secs(1), |_, _| {}), 49);
        let all_refused = sent_within(Duration::from_mins(10), |limits, now| limits.invalid.spend(now));
        assert!((5_900..=6_000).contains(&all_refused), "{all_refused}");
    }
}
