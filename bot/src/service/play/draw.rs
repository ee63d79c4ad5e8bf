//! Offering, answering and claiming a draw.

use sovereign_data::{GameId, Match, Offer, Reason, Revision, Topic, Upshot};
use sovereign_rules::DrawClaim;
use sovereign_rules::any::{Side, Variant};
use strum::{Display, VariantArray};

use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::policy::offers::{self, Consent};
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::{GameNews, Headline, is_offer};
use crate::service::transaction::tx::Service;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DrawAction {
    Offer,
    Accept,
    Decline,
    Claim,
}

/// What an answer to an offer has brought about.
#[derive(Debug)]
pub enum Answered {
    Settled(Box<GameNews>),
    /// Others have yet to agree.
    Open(Box<Match>, Headline),
}

impl Service {
    /// With no action named: claims a draw if the rules allow, and otherwise offers or accepts one.
    pub fn draw(&self, call: &Call, target: Target, action: Option<DrawAction>) -> Result<GameNews> {
        self.change(call, target, |change| {
            let side = change.player(call)?;
            let can_claim = change.game.state.draw_claim().is_some();
            change.draw(side, action.unwrap_or(if can_claim { DrawAction::Claim } else { DrawAction::Offer }))
        })
    }

    /// Answers the offer made at `offer`, which stands even if its maker has moved since.
    pub fn answer_draw(&self, call: &Call, offer: GameVersion, action: DrawAction) -> Result<Answered> {
        self.answer_offer(call, offer, Offer::Draw, |change, side| {
            offers::maker(&change.game.seats, side, offer.revision, |seat| seat.draw_offer)?;
            change.draw(side, action)
        })
    }

    /// An answer that leaves the offer open is no news: the offer's own message shows it. That message is not
    /// at hand in the browser.
    pub(super) fn answer_offer(
        &self,
        call: &Call,
        made: GameVersion,
        offer: fn(GameId, Revision) -> Offer,
        answer: impl FnOnce(&mut Change, Side) -> Result<Headline>,
    ) -> Result<Answered> {
        self.once(call, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, Target::Game(made.game))?);
            let side = change.player(call)?;
            let headline = answer(&mut change, side)?;
            if call.is_from_browser {
                return Ok(Answered::Settled(Box::new(change.commit_for(call, headline)?)));
            }
            if is_offer(headline.topic) {
                change.save()?;
                return Ok(Answered::Open(Box::new(change.game), headline));
            }
            tx.forget_offer(offer(made.game, made.revision))?;
            Ok(Answered::Settled(Box::new(change.commit_for(call, headline)?)))
        })
    }
}

impl Change<'_> {
    pub(super) fn draw(&mut self, side: Side, action: DrawAction) -> Result<Headline> {
        let seats = &mut self.game.seats;
        let made =
            seats.iter().find_map(|(_, seat)| seat.draw_offer).map(|made| Offer::Draw(self.game.id, made));
        let close = |upshot| made.map_or(Ok(()), |offer| self.tx.save_upshot(offer, upshot));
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
                close(Upshot::Declined)?;
                offers::drop_draw(seats);
                Ok(Headline { topic: Topic::DrawDeclined, side })
            }
            DrawAction::Offer | DrawAction::Accept => {
                Ok(match offers::agree_to_draw(seats, side, self.game.revision)? {
                    Consent::Unanimous => {
                        close(Upshot::Accepted)?;
                        self.end(Reason::Agreement, None)
                    }
                    Consent::Pending => Headline { topic: Topic::DrawOffer, side },
                })
            }
        }
    }
}
