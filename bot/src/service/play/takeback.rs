//! Taking back one's last move.

use sovereign_data::{Event, Offer, Settlement, Topic};
use sovereign_rules::{Record, Side};

use super::command::GameOutcome;
use crate::service::call::{Call, Target};
use crate::service::failure::Result;
use crate::service::policy::offers::{self, Consent};
use crate::service::policy::seating;
use crate::service::refusal::ClubRefusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::Headline;
use crate::service::transaction::tx::Service;

impl Service {
    pub(super) fn ask_takeback(&self, call: &Call, target: Target) -> Result<GameOutcome> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            // At one screen it is the player who moved last who wants a move back, and nobody needs asking.
            if let Some(last_mover) = seating::sides_in_play(&change.game, call.user).skip(1).last() {
                return change.take_back(last_mover);
            }
            change.record_and_acts_to_undo(side)?;
            match offers::ask_takeback(&mut change.game.seats, side, change.game.revision)? {
                Consent::Unanimous => change.take_back(side),
                Consent::Pending => Ok(Headline { topic: Topic::TakebackRequest, side }),
            }
        })
    }

    pub(super) fn answer_takeback(&self, call: &Call, request: Target, accept: bool) -> Result<GameOutcome> {
        self.answer_offer(call, request, Offer::Takeback, |change, side, made| {
            let seats = &mut change.game.seats;
            let asker = offers::maker(seats, side, made, |seat| seat.takeback_request)?;
            let close =
                |settlement| change.tx.save_settlement(Offer::Takeback(change.game.id, made), settlement);
            if !accept {
                close(Settlement::Declined)?;
                offers::drop_takeback(seats);
                return Ok(Headline { topic: Topic::TakebackDeclined, side });
            }
            match offers::grant_takeback(seats, side, made) {
                Consent::Unanimous => {
                    close(Settlement::Accepted)?;
                    change.take_back(asker)
                }
                Consent::Pending => Ok(Headline { topic: Topic::TakebackRequest, side: asker }),
            }
        })
    }
}

impl Change<'_> {
    /// Returns the game's record, and how many acts to undo to reach the start of `side`'s last turn.
    fn record_and_acts_to_undo(&self, side: Side) -> Result<(Record, u8)> {
        if self.game.paused_after.is_some() {
            return Err(ClubRefusal::Paused.into());
        }
        let record = self.tx.record(self.game.id, self.game.revision)?;
        let count = seating::acts_since_last_turn(&self.game, &record, side)?;
        Ok((record, count))
    }

    /// Goes back to the start of `side`'s last turn, on the board and on the clocks.
    fn take_back(&mut self, side: Side) -> Result<Headline> {
        let (record, count) = self.record_and_acts_to_undo(side)?;
        let game = &mut self.game;
        if let Some(climb) = &mut game.climb {
            climb.is_assisted = true;
        }
        let kept = record.acts().len() - usize::from(count);
        let timings = self.tx.timings(game.id, game.revision)?;
        let mut replayed = Record::replay(record.start().clone(), record.acts()[..kept].iter().copied())?;
        game.recent.clear();
        game.remember_turns(replayed.turns());
        let mut undone = Vec::new();
        for (&act, timing) in record.acts().iter().zip(&timings).skip(kept) {
            undone.push((replayed.game().clone(), timing));
            replayed.push(act)?;
        }
        for (before, timing) in undone.into_iter().rev() {
            game.rewind(before);
            self.tx.clock(game).refund_turn(timing);
        }
        offers::drop_draw(&mut game.seats);
        offers::lapse(&mut game.seats, side);
        self.tx.save_conditional_lines(game.id, side, &[])?;
        self.events.push(Event::Takeback(count));
        self.clock().start_turn();
        Ok(Headline { topic: Topic::Takeback, side: self.game.turn() })
    }
}
