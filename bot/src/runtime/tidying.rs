//! Chores come after all other work.

use std::sync::Arc;
use std::time::{Duration, Instant};

use sovereign_data::{Chore, GameId, Language, MessageId};

use super::core::Runtime;
use super::scheduler::logged;
use crate::service::{Refusal, Result, SentMessage, Service};
use crate::view::{Message, play::picker};

/// A bot that is never idle does one batch this often.
const WHILE_BUSY: Duration = Duration::from_secs(2);
const WHILE_NEWS_IS_TOLD: Duration = Duration::from_millis(100);
const AFTER_A_FAULT: Duration = Duration::from_secs(30);

impl Runtime {
    pub async fn note_sent(self: &Arc<Self>, shown: Vec<SentMessage>) {
        if !shown.is_empty() {
            logged(self.at_once(move |service, now| service.note_sent(&shown, now)).await);
            self.chores_may_be_due.notify_one();
        }
    }

    /// A batch, once there is one. It is to be finished before the next is asked for.
    pub async fn next_chores(self: &Arc<Self>) -> Vec<Chore> {
        let started = Instant::now();
        loop {
            let woken = self.next_round(&self.chores_may_be_due);
            let must_yield = self.service.is_telling_news() && started.elapsed() < WHILE_BUSY;
            let find = move |service: &Service, now| match service.picker_chores(now)? {
                none if none.is_empty() && !must_yield => service.chores(now),
                urgent => Ok(urgent),
            };
            match logged(self.in_background(find).await) {
                chores if !chores.is_empty() => return chores,
                _ if must_yield => tokio::time::sleep(WHILE_NEWS_IS_TOLD).await,
                _ => woken.await,
            }
        }
    }

    pub async fn finish_chores(self: &Arc<Self>, tried: Vec<(Chore, Option<MessageId>)>) {
        if let Err(failure) = self.in_background(move |service, now| service.finish_chores(&tried, now)).await
        {
            tracing::warn!(?failure, "cannot note what has been tidied");
            tokio::time::sleep(AFTER_A_FAULT).await;
        }
    }

    /// The first step of the picker, for whoever is to move.
    pub async fn reopened_picker(self: &Arc<Self>, game: GameId, language: Language) -> Result<Message> {
        self.in_background(move |service, now| {
            let message = picker::opened(&service.snapshot(game, now)?, language).ok_or(Refusal::GameOver)?;
            Ok(message.drawn())
        })
        .await
    }
}
