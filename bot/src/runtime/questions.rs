//! What the page has to know and only Discord can tell. The Discord adapter answers, so neither knows the other.

use std::collections::HashMap;
use std::time::Duration;

use sovereign_data::{ChannelId, GuildId};
use tokio::sync::{Mutex, mpsc, oneshot};

use crate::service::{Call, ClubRefusal, Result};

const PATIENCE: Duration = Duration::from_secs(8);
const MOST_WAITING: usize = 64;

/// Which of these channels can the caller see?
pub struct Question {
    pub call: Call,
    pub guild: GuildId,
    pub channels: Vec<ChannelId>,
    pub answer: oneshot::Sender<Result<HashMap<ChannelId, bool>>>,
}

pub struct Questions {
    sender: mpsc::Sender<Question>,
    receiver: Mutex<mpsc::Receiver<Question>>,
}

impl Questions {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel(MOST_WAITING);
        Self { sender, receiver: Mutex::new(receiver) }
    }

    pub async fn ask(
        &self,
        call: &Call,
        guild: GuildId,
        channels: Vec<ChannelId>,
    ) -> Result<HashMap<ChannelId, bool>> {
        let (answer, answered) = oneshot::channel();
        // A question that finds no room is dropped, and so goes unanswered at once.
        drop(self.sender.try_send(Question { call: call.clone(), guild, channels, answer }));
        match tokio::time::timeout(PATIENCE, answered).await {
            Ok(Ok(visible)) => visible,
            _ => Err(ClubRefusal::ChannelsUnknown.into()),
        }
    }

    pub async fn next(&self) -> Question {
        self.receiver.lock().await.recv().await.expect("the sender lives as long as the receiver")
    }
}
