//! Taking back one's last move.

use sovereign_data::{Event, Offer, SideNumber, Topic};
use sovereign_rules::Record;

use crate::service::call::{Call, Moment, Target};
use crate::service::failure::Result;
use crate::service::policy::offers::{self, Consent};
use crate::service::policy::{clock, seating};
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::{Headline, News};
use crate::service::transaction::session::Service;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accept,
    Decline,
}

impl Service {
    pub fn ask_takeback(&self, call: &Call, target: Target) -> Result<News> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            let game = &mut change.game;
            if game.own_acts() < seating::acts_since_last_turn(game, side).into() {
                return Err(Refusal::NothingToUndo.into());
            }
            // The computer grants every takeback.
            if game.seats.users().all(|user| user == call.user) {
                return change.take_back(side);
            }
            offers::ask_takeback(&mut game.seats[side], game.revision)?;
            Ok(Headline { topic: Topic::TakebackRequest, side })
        })
    }

    pub fn answer_takeback(&self, call: &Call, request: Moment, verdict: Verdict) -> Result<News> {
        self.change(call, Target::Game(request.game), |change| {
            let side = change.player(call)?;
            let seats = &mut change.game.seats;
            let asker = offers::maker(seats, side, request.revision, |seat| seat.takeback_request)?;
            change.tx.forget_offer(Offer::Takeback(request.game, request.revision))?;
            if verdict == Verdict::Decline {
                offers::drop_takeback(seats, asker);
                return Ok(Headline { topic: Topic::TakebackDeclined, side });
            }
            match offers::grant_takeback(seats, side, request.revision) {
                Consent::Unanimous => change.take_back(asker),
                Consent::Pending => Ok(Headline { topic: Topic::TakebackRequest, side: asker }),
            }
        })
    }
}

impl Change<'_> {
    /// Goes back to the start of `side`'s last turn, on the board and on the clocks.
    fn take_back(&mut self, side: SideNumber) -> Result<Headline> {
        let game = &mut self.game;
        let count = seating::acts_since_last_turn(game, side);
        let (record, timings) =
            (self.tx.record(game.id, game.revision)?, self.tx.timings(game.id, game.revision)?);
        let kept = record.acts().len().checked_sub(count.into()).ok_or(Refusal::NothingToUndo)?;
        let mut replayed = Record::replay(record.start().clone(), record.acts()[..kept].iter().copied())?;
        let mut undone = Vec::new();
        for (&act, timing) in record.acts().iter().zip(&timings).skip(kept) {
            undone.push((replayed.game().clone(), timing));
            replayed.push(act)?;
        }
        for (before, timing) in undone.into_iter().rev() {
            game.rewind(before);
            let (mover, earlier) = (game.turn(), game.own_acts() / game.seats.sides().count() as u32);
            clock::refund_turn(&mut game.seats, game.terms.clock, mover, earlier, timing);
        }
        offers::drop_draw(&mut game.seats);
        offers::lapse(&mut game.seats, side);
        self.events.push(Event::Takeback(count));
        self.start_turn();
        Ok(Headline { topic: Topic::Takeback, side: self.game.turn() })
    }
}
