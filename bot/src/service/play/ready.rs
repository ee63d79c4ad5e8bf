//! Turning up for a tournament's game, and agreeing to begin one in a league.

use std::time::Duration;

use sovereign_data::{GameId, PostKind, Timestamp, Topic};

use super::away;
use super::command::GameOutcome;
use crate::service::call::{Call, Target};
use crate::service::failure::Result;
use crate::service::policy::{clock, seating};
use crate::service::transaction::change::Change;
use crate::service::transaction::news::Headline;
use crate::service::transaction::tx::{Access, Service};

/// A league game begins when its two players are ready within this time of each other.
const READY_FOR: Duration = Duration::from_mins(10);

/// Until when someone who said that they were ready at `said` counts as ready.
pub fn ready_until(said: Timestamp) -> Timestamp {
    said + READY_FOR
}

impl Service {
    /// Anything that a player does in a game's thread, or with one of its buttons or links, shows that they are there.
    pub fn note_turning_up(&self, call: &Call, named: Option<GameId>) -> Result<()> {
        let missing = self.read(call, |tx| Ok(tx.game_missing(call.user, named, call.venue.channel)?))?;
        let Some(id) = missing else { return Ok(()) };
        self.transact(Access::Durable, call.now, |tx| {
            let Some(game) = tx.readable([id])?.pop().filter(|game| game.is_live() && !tx.is_overdue(game))
            else {
                return Ok(());
            };
            let mut change = Change::new(tx, game);
            let side = change.player(call)?;
            change.game.seats[side].has_turned_up = true;
            change.save()
        })
    }

    pub(super) fn ready(&self, call: &Call, target: Target) -> Result<GameOutcome> {
        self.write_once(call, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, target.at_any_revision())?);
            let side = change.player(call)?;
            change.game.seats[side].has_turned_up = true;
            if !seating::awaits_ready(&change.game) {
                change.save()?;
                return Ok(GameOutcome::TurnedUp(Box::new(change.game), side));
            }
            if clock::away_until(&change.game, side, call.now).is_some() {
                away::come_back(tx, call.user)?;
                change.clock().set_away(side, None);
            }
            let is_ready = |said: Option<Timestamp>| said.is_some_and(|said| call.now < ready_until(said));
            if change.game.seats.others(side).all(|other| is_ready(change.game.seats[other].ready_at)) {
                change.clock().begin();
                let headline = Headline { topic: Topic::Start, side: change.game.turn() };
                let news = change.commit_for(call, headline)?;
                tx.refresh_tournament_of(&news.snapshot.game)?;
                return Ok(news.into());
            }
            // A second press makes the offer last longer, but does not ping the other player again.
            if !is_ready(change.game.seats[side].ready_at.replace(call.now)) {
                tx.owe_post_at(
                    change.game.table_of(change.game.variant().facing(side)),
                    PostKind::Ready { game: change.game.id, side },
                    Duration::ZERO,
                )?;
            }
            change.save()?;
            Ok(GameOutcome::TurnedUp(Box::new(change.game), side))
        })
    }
}
