//! Offering, answering and claiming a draw.

use sovereign_data::{Reason, Revision, Topic};
use sovereign_rules::{DrawClaim, Side};
use strum::{Display, VariantArray};

use super::change::{Change, Headline};
use super::{Call, Moment, News, Refusal, Result, Service, Target};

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
    pub fn draw(&self, call: &Call, action: Option<DrawAction>) -> Result<News> {
        self.change(call, Target::Channel, |change| {
            let side = change.player(call)?;
            let can_claim = change.game.state.draw_claim().is_some();
            change.draw(side, action.unwrap_or(if can_claim { DrawAction::Claim } else { DrawAction::Offer }))
        })
    }

    /// Answers the offer made at `offer`, which stands even if its maker has moved since.
    pub fn answer_draw(&self, call: &Call, offer: Moment, action: DrawAction) -> Result<News> {
        self.change(call, Target::Game(offer.game), |change| {
            let side = change.player(call)?;
            let seats = &change.game.seats;
            require_offer(offer.revision, seats[!side].draw_offer, seats[side].draw_offer)?;
            change.draw(side, action)
        })
    }
}

/// Checks that the offer on a button is the opponent's, and still stands.
pub(super) fn require_offer(
    on_button: Revision,
    theirs: Option<Revision>,
    own: Option<Revision>,
) -> Result<()> {
    match Some(on_button) {
        made if made == theirs => Ok(()),
        made if made == own => Err(Refusal::OwnOffer),
        _ => Err(Refusal::NoOffer),
    }
}

impl Change<'_> {
    fn draw(&mut self, side: Side, action: DrawAction) -> Result<Headline> {
        let seats = &mut self.game.seats;
        let is_offered = seats[!side].draw_offer.is_some();
        match action {
            DrawAction::Claim => match self.game.state.draw_claim().ok_or(Refusal::NoDrawClaim)? {
                DrawClaim::ThreefoldRepetition => Ok(self.end(Reason::ThreefoldRepetition, None)),
                DrawClaim::FiftyMoves => Ok(self.end(Reason::FiftyMoves, None)),
            },
            DrawAction::Offer | DrawAction::Accept if is_offered => Ok(self.end(Reason::Agreement, None)),
            DrawAction::Decline if is_offered => {
                seats[!side].draw_offer = None;
                Ok((Topic::DrawDeclined, side))
            }
            DrawAction::Accept | DrawAction::Decline => Err(Refusal::NoOffer),
            DrawAction::Offer if seats[side].draw_offer.is_some() => Err(Refusal::AlreadyOffered),
            DrawAction::Offer => {
                seats[side].draw_offer = Some(self.game.revision);
                Ok((Topic::DrawOffer, side))
            }
        }
    }
}
