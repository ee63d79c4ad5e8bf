//! The one loop that acts without being asked. All that it has to do is in the database.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use serenity::all::{ConnectionStage, Http, ShardManager};
use serenity::http::{Ratelimit, RatelimitingBucket};
use sovereign_data::Timestamp;
use tokio::sync::{Mutex, Semaphore};

use super::{Bot, post};
use crate::service::{Refusal, Task};

const ROUND: Duration = Duration::from_secs(1);
/// However often it is woken, rounds are this far apart, so that replies get the database first.
const REST: Duration = Duration::from_millis(20);
const HOUSEKEEPING: Duration = Duration::from_secs(60);
const TRIM: Duration = Duration::from_secs(5);
const CONCURRENT_POSTS: usize = 16;

pub async fn run(bot: &Arc<Bot>, http: &Arc<Http>, shards: &ShardManager) -> Infallible {
    let posts = Arc::new(Semaphore::new(CONCURRENT_POSTS));
    let (mut tidied, mut trimmed) = (Instant::now(), Instant::now());
    loop {
        // While players cannot reach the bot, their clocks stand still.
        if is_connected(shards).await {
            report(run_deadlines(bot).await);
        }
        report(post_due_news(bot, http, &posts).await);
        if tidied.elapsed() >= HOUSEKEEPING {
            tidied = Instant::now();
            report(bot.blocking(|app| app.service.delete_expired(Timestamp::now())).await);
            if let Some(limiter) = &http.ratelimiter {
                prune_buckets(&mut *limiter.routes().write().await);
            }
        }
        if trimmed.elapsed() >= TRIM {
            trimmed = Instant::now();
            tokio::task::spawn_blocking(return_free_memory);
        }
        tokio::time::sleep(REST).await;
        drop(tokio::time::timeout(ROUND, bot.wake.notified()).await);
    }
}

async fn is_connected(shards: &ShardManager) -> bool {
    shards.runners.lock().await.values().any(|shard| shard.stage == ConnectionStage::Connected)
}

async fn run_deadlines(bot: &Arc<Bot>) -> Result<(), Refusal> {
    let _in_hand = bot.work.read().await;
    let now = Timestamp::now();
    let round =
        bot.blocking(move |app| app.service.beat(now).and_then(|()| app.service.run_deadlines(now))).await?;
    for task in round.tasks {
        let bot = Arc::clone(bot);
        tokio::spawn(async move { report(play_computer(&bot, task).await) });
    }
    if round.has_more {
        bot.wake.notify_one();
    }
    Ok(())
}

/// A search is not work in hand: cut off by a shutdown, it is done again after the restart.
async fn play_computer(bot: &Arc<Bot>, task: Task) -> Result<(), Refusal> {
    let shared = Arc::clone(bot);
    let decision = bot.searches.run(move || task.decide(shared.searches.backlog())).await?;
    let _in_hand = bot.work.read().await;
    bot.blocking(move |app| app.service.carry_out(&decision, Timestamp::now())).await?;
    bot.wake.notify_one();
    Ok(())
}

fn report(result: Result<(), Refusal>) {
    if let Err(refusal) = result {
        tracing::error!(?refusal, "the scheduler's round failed");
    }
}

/// Each post is a task of its own, so that no channel can stall the rest.
async fn post_due_news(bot: &Arc<Bot>, http: &Arc<Http>, posts: &Arc<Semaphore>) -> Result<(), Refusal> {
    let room = posts.available_permits() as u32;
    for news in bot.blocking(move |app| app.service.take_due_news(Timestamp::now(), room)).await? {
        let in_hand = (Arc::clone(posts).acquire_owned().await, Arc::clone(&bot.work).read_owned().await);
        let (bot, http) = (Arc::clone(bot), Arc::clone(http));
        tokio::spawn(async move {
            post::deliver(&bot, &http, news).await;
            drop(in_hand);
            bot.wake.notify_one();
        });
    }
    Ok(())
}

/// glibc keeps what a burst of pictures has freed, scattered over its arenas, until it is asked.
fn return_free_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "a C call that takes no pointer and is safe from any thread")]
    unsafe {
        libc::malloc_trim(0);
    }
}

/// serenity keeps a bucket for every interaction, and never drops one.
fn prune_buckets(buckets: &mut HashMap<RatelimitingBucket, Arc<Mutex<Ratelimit>>>) {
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
        let key = |id: u64| {
            Route::InteractionResponse { interaction_id: id.into(), token: "token" }.ratelimiting_bucket()
        };
        let mut buckets: HashMap<_, Arc<Mutex<Ratelimit>>> =
            (1..=1000).map(|id| (key(id), Arc::default())).collect();
        assert_eq!(buckets.len(), 1000);
        let _in_use = Arc::clone(&buckets[&key(7)]);
        prune_buckets(&mut buckets);
        assert_eq!(buckets.into_keys().collect::<Vec<_>>(), [key(7)]);
    }
}
