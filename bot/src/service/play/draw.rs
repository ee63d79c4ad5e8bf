//! Offering, answering and claiming a draw.

use std::time::Duration;

use sovereign_data::{GameId, Offer, Reason, Revision, Settlement, Topic};
use sovereign_rules::{DrawClaim, Side, Variant};

use super::command::{DrawAction, GameOutcome};
use crate::service::call::{Call, Target};
use crate::service::failure::Result;
use crate::service::policy::offers::{self, Consent};
use crate::service::policy::seating;
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::{Headline, is_offer};
use crate::service::transaction::tx::Service;

/// An answer to a click fails if its message is gone, so a settled offer stays this long.
const TIME_TO_REPLY: Duration = Duration::from_secs(3);

impl Service {
    pub(super) fn draw(
        &self,
        call: &Call,
        target: Target,
        action: Option<DrawAction>,
    ) -> Result<GameOutcome> {
        self.change(call, target, |change| {
            let can_claim = change.game.state.draw_claim().is_some();
            let action = action.unwrap_or(if can_claim { DrawAction::Claim } else { DrawAction::Offer });
            let mut headline = change.draw(change.player(call)?, action)?;
            // Those who share the caller's screen have agreed already.
            for other in seating::sides_in_play(&change.game, call.user).skip(1).collect::<Vec<_>>() {
                if change.game.is_live() {
                    headline = change.draw(other, DrawAction::Accept)?;
                }
            }
            Ok(headline)
        })
    }

    pub(super) fn answer_draw(&self, call: &Call, offer: Target, accept: bool) -> Result<GameOutcome> {
        self.answer_offer(call, offer, Offer::Draw, |change, side, made| {
            offers::maker(&change.game.seats, side, made, |seat| seat.draw_offer)?;
            change.draw(side, if accept { DrawAction::Accept } else { DrawAction::Decline })
        })
    }

    /// Answers the offer that was made at the target's revision. It stands even if its maker has moved since.
    pub(super) fn answer_offer(
        &self,
        call: &Call,
        target: Target,
        offer: fn(GameId, Revision) -> Offer,
        answer: impl FnOnce(&mut Change, Side, Revision) -> Result<Headline>,
    ) -> Result<GameOutcome> {
        let made = target.revision().ok_or(Refusal::NoOffer)?;
        self.write_once(call, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, target.at_any_revision())?);
            let side = change.player(call)?;
            let headline = answer(&mut change, side, made)?;
            // In chat the reply replaces the offer's own message, which can also show who has agreed so far.
            if !call.is_from_browser() {
                if is_offer(headline.topic) {
                    change.save()?;
                    return Ok(GameOutcome::OfferStands(Box::new(change.game), headline));
                }
                tx.put_off_cleanup(offer(change.game.id, made), call.now + TIME_TO_REPLY)?;
            }
            Ok(change.commit_for(call, headline)?.into())
        })
    }
}

impl Change<'_> {
    pub(super) fn draw(&mut self, side: Side, action: DrawAction) -> Result<Headline> {
        let seats = &mut self.game.seats;
        let made =
            seats.iter().find_map(|(_, seat)| seat.draw_offer).map(|made| Offer::Draw(self.game.id, made));
        let close = |settlement| made.map_or(Ok(()), |offer| self.tx.save_settlement(offer, settlement));
        match action {
            DrawAction::Claim if self.game.state.position().variant() == Variant::Royale => {
                Err(Refusal::NoRoyaleClaim.into())
            }
            DrawAction::Claim => match self.game.state.draw_claim().ok_or(Refusal::NoDrawClaim)? {
                DrawClaim::ThreefoldRepetition => Ok(self.end(Reason::ThreefoldRepetition, None)),
                DrawClaim::FiftyMoves => Ok(self.end(Reason::FiftyMoves, None)),
            },
            DrawAction::Accept | DrawAction::Decline if !offers::is_draw_offered_to(seats, side) => {
                Err(Refusal::NoOffer.into())
            }
            DrawAction::Decline => {
                close(Settlement::Declined)?;
                offers::drop_draw(seats);
                Ok(Headline { topic: Topic::DrawDeclined, side })
            }
            DrawAction::Offer | DrawAction::Accept => {
                Ok(match offers::agree_to_draw(seats, side, self.game.revision)? {
                    Consent::Unanimous => {
                        close(Settlement::Accepted)?;
                        self.end(Reason::Agreement, None)
                    }
                    Consent::Pending => Headline { topic: Topic::DrawOffer, side },
                })
            }
        }
    }
}
