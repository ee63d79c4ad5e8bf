//! Taking back one's last move.

use std::time::Duration;

use sovereign_data::{Event, StoredGame, Topic};
use sovereign_rules::{Record, Side};

use super::change::{Change, Headline};
use super::draw::require_offer;
use super::{Call, Moment, News, Refusal, Result, Service, Target, clock, computer_side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accept,
    Decline,
}

impl Service {
    pub fn ask_takeback(&self, call: &Call) -> Result<News> {
        self.change(call, Target::Channel, |change| {
            let side = change.player(call)?;
            let game = &mut change.game;

            if game.own_acts() < acts_to_take_back(game, side).into() {
                return Err(Refusal::NothingToUndo);
            }
            if computer_side(game).is_some() {
                return change.take_back(side);
            }
            if game.seats[side].takeback_request.replace(game.revision).is_some() {
                return Err(Refusal::AlreadyOffered);
            }
            Ok((Topic::TakebackRequest, side))
        })
    }

    pub fn answer_takeback(&self, call: &Call, request: Moment, verdict: Verdict) -> Result<News> {
        self.change(call, Target::Game(request.game), |change| {
            let side = change.player(call)?;
            let seats = &mut change.game.seats;
            require_offer(
                request.revision,
                seats[!side].takeback_request.take(),
                seats[side].takeback_request,
            )?;
            match verdict {
                Verdict::Accept => change.take_back(!side),
                Verdict::Decline => Ok((Topic::TakebackDeclined, side)),
            }
        })
    }
}

/// The players' acts alternate, the swap included: one's own, and the reply if there is one.
fn acts_to_take_back(game: &StoredGame, side: Side) -> u8 {
    if game.turn() == side { 2 } else { 1 }
}

impl Change<'_> {
    fn take_back(&mut self, side: Side) -> Result<Headline> {
        let game = &mut self.game;
        let count = acts_to_take_back(game, side);
        let record = self.tx.record(game.id, game.revision)?;
        let kept = record.acts().len().checked_sub(count.into()).ok_or(Refusal::NothingToUndo)?;
        let earlier = Record::replay(record.start().clone(), record.acts()[..kept].iter().copied())?;
        clock::end_turn(game, self.now, |_| Duration::ZERO);
        game.rewind(earlier.game().clone());
        for side in Side::ALL {
            (game.seats[side].draw_offer, game.seats[side].takeback_request) = (None, None);
        }
        self.events.push(Event::Takeback(count));
        Ok((Topic::Takeback, game.turn()))
    }
}
