//! What some answers need from Discord first: a new thread, or an attachment's bytes.

use std::time::Duration;

use serenity::all::{AutoArchiveDuration, ChannelId, ChannelType, CreateThread, Http, MessageId};

use super::failure::{self, Failure};
use super::outgoing::clipped;
use crate::service::Refusal;

/// The interaction's three seconds are running.
const THREAD_PATIENCE: Duration = Duration::from_secs(2);
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(10);
const THREAD_EXISTS: isize = 160_004;

/// A thread on a message has that message's id, so opening it twice does no harm.
pub async fn open_thread(
    http: &Http,
    channel: ChannelId,
    on: Option<MessageId>,
    name: &str,
) -> Result<u64, Refusal> {
    let thread = CreateThread::new(clipped(name, 100)).auto_archive_duration(AutoArchiveDuration::OneWeek);
    let opened = failure::attempt_within(THREAD_PATIENCE, async {
        match on {
            Some(message) => channel.create_thread_from_message(http, message, thread).await,
            None => channel.create_thread(http, thread.kind(ChannelType::PublicThread)).await,
        }
    });
    match (opened.await, on) {
        (Ok(thread), _) => Ok(thread.id.get()),
        (Err(Failure::Refused { code: THREAD_EXISTS, .. }), Some(message)) => Ok(message.get()),
        (Err(failure), _) => {
            tracing::warn!(%failure, "cannot open a thread");
            Err(Refusal::NoThread)
        }
    }
}

pub async fn download(client: &reqwest::Client, url: &str, limit: usize) -> Result<Vec<u8>, Refusal> {
    let failed = |error: reqwest::Error| {
        tracing::warn!(error = %error.without_url(), "cannot download an attachment");
        Refusal::DownloadFailed
    };
    let mut response = client.get(url).timeout(DOWNLOAD_PATIENCE).send().await.map_err(failed)?;
    if !response.status().is_success() {
        return Err(Refusal::DownloadFailed);
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(failed)? {
        bytes.extend_from_slice(&chunk);
        if bytes.len() > limit {
            return Err(Refusal::FileTooLarge);
        }
    }
    Ok(bytes)
}
