//! Keeping the channel to one board a game, and offers to those that stand.

use sovereign_data::{Address, Chore, GameId, Language, MessageId, Purpose, Timestamp};

use crate::service::failure::Result;
use crate::service::refusal::Refusal;
use crate::service::transaction::snapshot::Snapshot;
use crate::service::transaction::tx::{Access, Service};

const BATCH: u32 = 16;

/// A message that has gone out, and will need a chore.
pub struct SentMessage {
    pub purpose: Purpose,
    pub address: Address,
    pub language: Language,
}

impl Service {
    pub fn note_sent(&self, shown: &[SentMessage], now: Timestamp) -> Result<()> {
        self.transact(Access::Lazy, now, |tx| {
            Ok(shown
                .iter()
                .try_for_each(|each| tx.save_message(&each.purpose, &each.address, each.language, now))?)
        })
    }

    /// A player waits for these.
    pub fn picker_chores(&self, now: Timestamp) -> Result<Vec<Chore>> {
        self.transact(Access::Read, now, |tx| Ok(tx.picker_chores(now, BATCH)?))
    }

    pub fn chores(&self, now: Timestamp) -> Result<Vec<Chore>> {
        self.transact(Access::Read, now, |tx| Ok(tx.chores(now, BATCH)?))
    }

    pub fn is_telling_news(&self) -> bool {
        self.outbox.games_in_hand() > 0
    }

    /// Each comes with its message, if that was reached. Until this is stored, a restart would do them again.
    pub fn finish_chores(&self, tried: &[(Chore, Option<MessageId>)], now: Timestamp) -> Result<()> {
        self.transact(Access::Lazy, now, |tx| {
            Ok(tried.iter().try_for_each(|(chore, reached)| tx.finish_chore(chore, *reached))?)
        })
    }

    pub fn snapshot(&self, game: GameId, now: Timestamp) -> Result<Snapshot> {
        self.transact(Access::Read, now, |tx| tx.snapshot(tx.load_match(game)?.ok_or(Refusal::NoGame)?))
    }
}
