//! Offering, answering and claiming a draw.

use sovereign_data::{Offer, Reason, SideNumber, Topic, Upshot};
use sovereign_rules::DrawClaim;
use strum::{Display, VariantArray};

use crate::service::call::{Call, Moment, Target};
use crate::service::failure::Result;
use crate::service::policy::offers::{self, Consent};
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::{Headline, News};
use crate::service::transaction::session::Service;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DrawAction {
    Offer,
    Accept,
    Decline,
    Claim,
}

impl Service {
    /// With no action named: claims a draw if the rules allow, and otherwise offers or accepts one.
    pub fn draw(&self, call: &Call, target: Target, action: Option<DrawAction>) -> Result<News> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            let can_claim = change.game.state.draw_claim().is_some();
            change.draw(side, action.unwrap_or(if can_claim { DrawAction::Claim } else { DrawAction::Offer }))
        })
    }

    /// Answers the offer made at `offer`, which stands even if its maker has moved since.
    pub fn answer_draw(&self, call: &Call, offer: Moment, action: DrawAction) -> Result<News> {
        self.change(call, Target::Game(offer.game), |change| {
            let side = change.player(call)?;
            offers::maker(&change.game.seats, side, offer.revision, |seat| seat.draw_offer)?;
            change.tx.forget_offer(Offer::Draw(offer.game, offer.revision))?;
            change.draw(side, action)
        })
    }
}

impl Change<'_> {
    pub(super) fn draw(&mut self, side: SideNumber, action: DrawAction) -> Result<Headline> {
        let seats = &mut self.game.seats;
        let upshot = if action == DrawAction::Decline { Upshot::Declined } else { Upshot::Accepted };
        for made in seats.others(side).filter_map(|other| seats[other].draw_offer) {
            self.tx.save_upshot(Offer::Draw(self.game.id, made), upshot)?;
        }
        match action {
            DrawAction::Claim => match self.game.state.draw_claim().ok_or(Refusal::NoDrawClaim)? {
                DrawClaim::ThreefoldRepetition => Ok(self.end(Reason::ThreefoldRepetition, None)),
                DrawClaim::FiftyMoves => Ok(self.end(Reason::FiftyMoves, None)),
            },
            DrawAction::Accept | DrawAction::Decline if !offers::is_draw_offered_to(seats, side) => {
                Err(Refusal::NoOffer.into())
            }
            DrawAction::Decline => {
                offers::drop_draw(seats);
                Ok(Headline { topic: Topic::DrawDeclined, side })
            }
            DrawAction::Offer | DrawAction::Accept => {
                Ok(match offers::agree_to_draw(seats, side, self.game.revision)? {
                    Consent::Unanimous => self.end(Reason::Agreement, None),
                    Consent::Pending => Headline { topic: Topic::DrawOffer, side },
                })
            }
        }
    }
}
