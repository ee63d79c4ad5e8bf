//! Challenges, and the other ways into a game.

use sovereign_data::{Challenge, ChallengeId, First, GameId, ImportId};
use sovereign_engine::Level;
use sovereign_rules::Side;

use super::response::Response;
use crate::service::{Call, Proposal, Rematch, Result, Service};
use crate::view::Message;
use crate::view::play::challenge;

pub fn challenge(service: &Service, call: &Call, proposal: Proposal) -> Result<Response> {
    Ok(Response::new(challenge::offer(&service.challenge(call, proposal)?)))
}

pub fn accept(service: &Service, call: &Call, id: ChallengeId) -> Result<Response> {
    let (challenge, news) = service.accept(&call.following_up(), id)?;
    Ok(Response::announce(call, news).after(Message::public(challenge::accepted(
        &challenge,
        call.user,
        call.thread,
    ))))
}

pub fn removed(call: &Call, challenge: &Challenge) -> Response {
    Response::update(challenge::removed(challenge, call.user))
}

pub fn rematch(service: &Service, call: &Call, game: GameId) -> Result<Response> {
    Ok(match service.rematch(call, game)? {
        Rematch::Offered(invitation) => Response::new(challenge::offer(&invitation)),
        Rematch::Started(news) => Response::announce(call, *news),
    })
}

/// Offers to go on with an imported game, taking `side`.
pub fn continue_import(service: &Service, call: &Call, id: ImportId, side: Side) -> Result<Response> {
    let record = service.imported(call, id)?.record;
    let first = if record.game().position().turn() == side { First::Me } else { First::Opponent };
    challenge(service, call, Proposal { first, record, rated: false, ..Proposal::default() })
}

/// A first game: the newcomer begins, against a gentle level.
pub fn play_computer(service: &Service, call: &Call) -> Result<Response> {
    const GENTLE: Level = Level::new(2).unwrap();
    let proposal = Proposal { first: First::Me, ..Proposal::default() };
    Ok(Response::announce(call, service.start_computer_game(call, proposal, GENTLE)?))
}
