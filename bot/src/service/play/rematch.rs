//! The same game again, with the sides changed.

use sovereign_data::{ChallengeId, First, GameId, Player};
use sovereign_engine::Level;
use sovereign_rules::Record;

use super::challenge::{self, Invitation, Proposal};
use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::seating;
use crate::service::refusal::Refusal;
use crate::service::transaction::news::News;
use crate::service::transaction::session::{Service, Session};

#[derive(Debug)]
pub enum Rematch {
    Offered(Box<Invitation>),
    /// The other side had asked for it too, or is the computer.
    Started(Box<News>),
}

impl Service {
    pub fn rematch(&self, call: &Call, id: GameId) -> Result<Rematch> {
        let (proposal, opponent) = self.propose_rematch(call, id)?;
        if let Some(level) = opponent.level().and_then(Level::new) {
            return Ok(Rematch::Started(Box::new(self.start_computer_game(call, proposal, level)?)));
        }
        self.once(call, |tx| {
            if let Some(theirs) = offered_by(tx, call, id, opponent)? {
                return Ok(Rematch::Started(Box::new(challenge::accept(tx, call, theirs)?.1)));
            }
            if offered_by(tx, call, id, Player::Person(call.user))?.is_some() {
                return Err(Refusal::AlreadyOffered.into());
            }
            Ok(Rematch::Offered(Box::new(challenge::invite(tx, call, proposal, Some(id))?)))
        })
    }

    /// The opponent's challenge that asking for a rematch would accept.
    pub fn rematch_on_offer(&self, call: &Call, id: GameId) -> Result<Option<ChallengeId>> {
        let (_, opponent) = self.propose_rematch(call, id)?;
        self.read(call, |tx| offered_by(tx, call, id, opponent))
    }

    fn propose_rematch(&self, call: &Call, id: GameId) -> Result<(Proposal, Player)> {
        let (game, record) = self.recorded_game(call, Some(id))?;
        let side = game.seats.side_of(call.user).ok_or(Refusal::NotPlaying)?;
        let opponent = seating::sole_rival(&game, side)
            .map(|rival| game.seats[rival].player)
            .filter(|&opponent| !game.is_live() && opponent != Player::Forgotten)
            .ok_or(Refusal::NoRematch)?;
        let proposal = Proposal {
            opponent: opponent.user(),
            first: if side == record.start().turn().into() { First::Opponent } else { First::Me },
            language: Some(game.terms.language),
            clock: game.terms.clock,
            rated: game.terms.rated,
            in_thread: false,
            record: Record::new(record.start().clone()),
        };
        Ok((proposal, opponent))
    }
}

fn offered_by(tx: &Session, call: &Call, game: GameId, player: Player) -> Result<Option<ChallengeId>> {
    let Some(user) = player.user() else { return Ok(None) };
    Ok(tx.rematch_by(user, game, call.venue.channel, call.now)?)
}
