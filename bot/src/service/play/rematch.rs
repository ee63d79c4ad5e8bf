//! The same game again, with the sides changed.

use sovereign_data::{ChallengeId, First, GameId, Match, Player};
use sovereign_engine::Level;
use sovereign_rules::any::Record;

use super::challenge::{self, Invitation, Proposal};
use super::computer::DEFAULT_LEVEL;
use super::lobby::{self, LobbyAction, Muster};
use crate::service::call::{Call, GameVersion};
use crate::service::failure::Result;
use crate::service::policy::seating;
use crate::service::refusal::Refusal;
use crate::service::transaction::news::GameNews;
use crate::service::transaction::tx::{Service, Tx};

#[derive(Debug)]
pub enum Rematch {
    Offered(Box<Invitation>),
    /// The other side had asked for it too, or is the computer.
    Started(Box<GameNews>),
    /// For four.
    Lobby(Box<Muster>),
}

impl Service {
    pub fn rematch(&self, call: &Call, id: GameId) -> Result<Rematch> {
        let (game, proposal) = self.propose_rematch(call, id)?;
        // Its boards in the browser show who wants one, and lead on to it.
        self.arrange_rematch(call, &game, proposal).inspect(|_| self.publish(GameVersion::of(&game)))
    }

    fn arrange_rematch(&self, call: &Call, game: &Match, proposal: Proposal) -> Result<Rematch> {
        let id = game.id;
        let Some(opponent) = opponent(call, game)? else {
            return self.once(call, |tx| Ok(Rematch::Lobby(Box::new(regather(tx, call, game, proposal)?))));
        };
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
        let Some(opponent) = opponent(call, &self.propose_rematch(call, id)?.0)? else { return Ok(None) };
        self.read(call, |tx| offered_by(tx, call, id, opponent))
    }

    fn propose_rematch(&self, call: &Call, id: GameId) -> Result<(Match, Proposal)> {
        let (game, record) = self.recorded_game(call, Some(id))?;
        let side = game.seats.side_of(call.user).ok_or(Refusal::NotPlaying)?;
        game.finish.ok_or(Refusal::NoRematch)?;
        let opponent = opponent(call, &game)?;
        let proposal = Proposal {
            opponent: opponent.and_then(Player::user),
            first: match opponent {
                None => First::Random,
                Some(_) if side == record.start().turn() => First::Opponent,
                Some(_) => First::Me,
            },
            language: Some(game.terms.language),
            clock: game.terms.clock,
            rated: game.terms.rated,
            in_thread: false,
            record: Record::new(record.start().clone()),
            ..Proposal::default()
        };
        Ok((game, proposal))
    }
}

/// `None` in a game for four.
fn opponent(call: &Call, game: &Match) -> Result<Option<Player>> {
    let rival = game.seats.side_of(call.user).and_then(|side| seating::sole_rival(game, side));
    match rival.map(|rival| game.seats[rival].player) {
        Some(Player::Forgotten) => Err(Refusal::NoRematch.into()),
        opponent => Ok(opponent),
    }
}

/// A lobby, which is full once all who played are back, and so has nobody to wait for if the caller played alone.
fn regather(tx: &Tx, call: &Call, game: &Match, proposal: Proposal) -> Result<Muster> {
    let level = game.seats.iter().find_map(|(_, seat)| seat.player.level()).and_then(Level::new);
    match (
        level.filter(|_| game.seats.users().count() == 1 && call.barrier.is_none()),
        tx.lobby_after(game.id, call.venue.channel, call.now)?,
    ) {
        (Some(level), _) => Ok(Muster::Started(Box::new(lobby::start(
            tx,
            call,
            &lobby::propose(tx, call, proposal, level)?,
        )?))),
        (None, Some(open)) => lobby::attend(tx, call, open, LobbyAction::Join),
        (None, None) => lobby::open(tx, call, proposal, level.unwrap_or(DEFAULT_LEVEL), Some(game.id)),
    }
}

fn offered_by(tx: &Tx, call: &Call, game: GameId, player: Player) -> Result<Option<ChallengeId>> {
    let Some(user) = player.user() else { return Ok(None) };
    Ok(tx.rematch_by(user, game, call.venue.channel, call.now)?)
}
