//! Clients for Discord's HTTP API.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use serenity::all::{Http, HttpBuilder, Ratelimit, RatelimitingBucket};
use tokio::sync::Mutex;

use crate::config::Config;

const TIMEOUT: Duration = Duration::from_secs(15);
const IDLE_CONNECTIONS: usize = 16;
const PRUNING: Duration = Duration::from_secs(30);

/// Where Discord is, and who we are to it. Has no `Debug`, so that the token cannot slip into a log.
pub struct Api {
    token: String,
    proxy: Option<String>,
}

impl Api {
    pub fn new(config: &Config) -> Result<Self> {
        Ok(Self { token: config.token()?.to_owned(), proxy: config.api_url.clone() })
    }

    pub(super) fn token(&self) -> &str {
        &self.token
    }

    pub fn http(&self) -> Result<Http> {
        let builder = HttpBuilder::new(&self.token).client(self.web_client()?);
        Ok(match &self.proxy {
            // With its rate limiter on, serenity ignores the proxy.
            Some(url) => builder.proxy(url).ratelimiter_disabled(true).build(),
            None => builder.build(),
        })
    }

    /// For interactions, which Discord limits by token. serenity's limiter would have them all share
    /// one bucket, so that one game's 429 delayed every other.
    pub fn unlimited_http(&self) -> Result<Http> {
        let mut http = self.http()?;
        http.ratelimiter = None;
        Ok(http)
    }

    /// An HTTP client that follows no redirects, and has a time-out.
    pub fn web_client(&self) -> Result<reqwest::Client> {
        let builder = reqwest::Client::builder()
            .timeout(TIMEOUT)
            .pool_max_idle_per_host(IDLE_CONNECTIONS)
            .redirect(reqwest::redirect::Policy::none());
        Ok(if self.proxy.is_some() { builder.no_proxy() } else { builder }.build()?)
    }
}

/// serenity's rate limiter keeps a bucket for every channel, and never drops one.
pub async fn prune(http: &Http) -> Infallible {
    loop {
        tokio::time::sleep(PRUNING).await;
        if let Some(limiter) = &http.ratelimiter {
            drop_idle(&mut *limiter.routes().write().await);
        }
    }
}

fn drop_idle(buckets: &mut HashMap<RatelimitingBucket, Arc<Mutex<Ratelimit>>>) {
    let now = SystemTime::now();
    let still_limits = |bucket: &Mutex<Ratelimit>| {
        bucket.try_lock().map_or(true, |limit| limit.reset().is_some_and(|reset| reset > now))
    };
    buckets.retain(|_, bucket| Arc::strong_count(bucket) > 1 || still_limits(bucket));
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::*;

    #[test]
    fn pruning_drops_idle_buckets_and_keeps_one_in_use() {
        let key = |id: u64| Route::ChannelMessages { channel_id: id.into() }.ratelimiting_bucket();
        let mut buckets: HashMap<_, Arc<Mutex<Ratelimit>>> =
            (1..=1000).map(|id| (key(id), Arc::default())).collect();
        assert_eq!(buckets.len(), 1000);
        let _in_use = Arc::clone(&buckets[&key(7)]);
        drop_idle(&mut buckets);
        assert_eq!(buckets.into_keys().collect::<Vec<_>>(), [key(7)]);
    }
}
