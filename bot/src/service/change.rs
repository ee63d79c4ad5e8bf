//! How a game changes: in one durable transaction, which also owes the announcement.

use std::time::Duration;

use sovereign_data::{Ending, Event, Reason, StoredGame, Timestamp, Topic, Transaction};
use sovereign_rules::Side;

use super::announcements::IN_HAND;
use super::{Call, News, Refusal, Result, Service, Table, Target, clock, live_game, ratings};

/// Far longer than Discord replays an event for.
const DUPLICATE_WINDOW: Duration = Duration::from_hours(1);

/// A game that is being changed.
pub(super) struct Change<'a> {
    pub tx: &'a Transaction<'a>,
    pub game: StoredGame,
    pub now: Timestamp,
    pub events: Vec<Event>,
}

/// What to announce, and of which side.
pub(super) type Headline = (Topic, Side);

impl Service {
    /// Runs `work` durably, and at most once for the call's interaction.
    pub(super) fn once<T>(&self, call: &Call, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.store.write(|tx| match call.id {
            Some(id) if !tx.note_interaction(id, call.now + DUPLICATE_WINDOW)? => Err(Refusal::Duplicate),
            _ => work(tx),
        })
    }

    pub(super) fn change(
        &self,
        call: &Call,
        target: Target,
        apply: impl FnOnce(&mut Change) -> Result<Headline>,
    ) -> Result<News> {
        self.once(call, |tx| {
            let mut change = Change::new(tx, live_game(tx, call, target)?, call.now);
            let headline = apply(&mut change)?;
            change.commit(headline, Some(call))
        })
    }
}

impl<'a> Change<'a> {
    pub fn new(tx: &'a Transaction<'a>, game: StoredGame, now: Timestamp) -> Self {
        Self { tx, game, now, events: Vec::new() }
    }

    /// The caller's side.
    pub fn player(&self, call: &Call) -> Result<Side> {
        self.game.side_of(call.user).ok_or(Refusal::NotPlaying)
    }

    /// Ends the game other than by a turn.
    pub fn end(&mut self, reason: Reason, winner: Option<Side>) -> Headline {
        self.game.ending = Some(Ending { reason, winner, at: self.now });
        self.events.push(Event::End);
        (Topic::End, self.game.turn())
    }

    pub fn save(&mut self) -> Result<()> {
        self.tx.save_game(&mut self.game, &self.events, self.now)?;
        Ok(self.tx.set_deadline(self.game.id, clock::next_deadline(&self.game))?)
    }

    /// Saves the game, and its ratings if it has ended. If `call` came from the game's channel, its
    /// reply is to tell the news; otherwise the scheduler posts it there.
    pub fn commit(mut self, (topic, side): Headline, call: Option<&Call>) -> Result<News> {
        let local_call = call.filter(|call| call.venue.channel == self.game.venue.channel);
        if let Some(call) = local_call {
            self.game.reachable = call.reachable;
        }
        ratings::rate(self.tx, &mut self.game)?;
        self.save()?;
        let due = if local_call.is_some() { self.now + IN_HAND } else { self.now };
        let announcement = self.tx.owe_announcement(&self.game, topic, side, due)?;
        Ok(News { announcement, table: Table::load(self.tx, self.game, self.now)? })
    }
}
