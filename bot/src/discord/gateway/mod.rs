//! Staying connected. Each shard is watched by itself, and started again if it stalls.

pub mod identifies;
mod shard;
pub mod signs;

use std::sync::Arc;
use std::time::Instant;

use anyhow::Error;
use tokio::task::JoinSet;

use self::identifies::Identifies;
use self::shard::Ending;
use super::bot::Bot;

/// Ends only when Discord refuses the bot for good, or cannot be reached at the start.
pub async fn stay_connected(bot: &Arc<Bot>) -> Error {
    let count = match identifies::shards_wanted(&bot.http).await {
        Ok(count) => count,
        Err(error) => return error,
    };
    bot.runtime.expect_shards(count);
    let identifies = Arc::new(Identifies::default());
    let keep = |index| keep_shard(Arc::clone(bot), Arc::clone(&identifies), index, count);
    let mut shards: JoinSet<_> = (0..count).map(keep).collect();
    shards.join_next().await.expect("there is at least one shard").unwrap_or_else(Error::from)
}

async fn keep_shard(bot: Arc<Bot>, identifies: Arc<Identifies>, index: u32, count: u32) -> Error {
    loop {
        let named = match identifies.wait_for_turn(&bot.http, count).await {
            Ok(gateway) => gateway.url,
            Err(error) => return error,
        };
        match shard::run(Arc::clone(&bot), index, count, named).await {
            Ending::Final(error) => return error,
            Ending::Failed(error) if !bot.identity.initialized() => return error,
            Ending::Failed(error) => {
                tracing::warn!(shard = index, %error, "cannot start a shard; trying again")
            }
            Ending::Dropped => {
                tracing::warn!(shard = index, "a shard has lost its session; starting it again")
            }
        }
        bot.runtime.shard_lost(index, Instant::now());
    }
}
