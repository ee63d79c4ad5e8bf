//! The ways into a game.

use crate::service::{
    Call, DEFAULT_LEVEL, LobbyState, Opponents, Proposal, Refusal, Result, Service, ThreadChoice,
};
use sovereign_data::{First, Language, Member, StudyId, UserId};
use sovereign_engine::Level;
use sovereign_rules::{Position, Record, Side, Variant};

use super::response::Response;
use crate::view::play::lobby;
use crate::view::{LobbyAction, Message, words};

/// The user who opens a game at one keyboard or screen.
pub const HOST: UserId = UserId(1);
/// The level of a newcomer's first game.
const FIRST_GAME_LEVEL: Level = Level::new(2).unwrap();

/// Enough players beside the host to fill any game at one keyboard or screen.
pub fn screen_mates(language: Language) -> Opponents {
    let mate = |user| Member { user, name: words::numbered_player(language, user) };
    Opponents::SameScreen((2..=4).map(UserId).map(mate).collect())
}

pub fn perform(service: &Service, call: &Call, action: LobbyAction) -> Result<Response> {
    let proposal = match action {
        LobbyAction::Command(id, command) => {
            return Ok(replace(call, service.perform_in_lobby(&call.following_up(true), id, command)?));
        }
        LobbyAction::Continue(id, side) => continuation(service, call, id, side)?,
        LobbyAction::PlayComputer => {
            Proposal { first: First::Me, ..Proposal::plain(Opponents::Computer(FIRST_GAME_LEVEL), call) }
        }
        LobbyAction::PlayComputerInThread => Proposal {
            first: First::Me,
            thread: ThreadChoice::UnlessTurnedOff,
            ..Proposal::plain(Opponents::Computer(FIRST_GAME_LEVEL), call)
        },
        LobbyAction::GatherFour => Proposal {
            record: Record::new(Position::start_of(Variant::Royale)),
            ..Proposal::new(Opponents::Gathered(DEFAULT_LEVEL))
        },
        // The adapter makes a challenge of it, with the member who was chosen.
        LobbyAction::ChallengeMember => return Err(Refusal::UnknownButton.into()),
        LobbyAction::Ladder => Proposal::on_ladder(call),
        LobbyAction::ChallengeAnyone => {
            Proposal { rated: Some(false), ..Proposal::new(Opponents::Challenged(None)) }
        }
    };
    propose(service, call, proposal)
}

pub fn propose(service: &Service, call: &Call, proposal: Proposal) -> Result<Response> {
    Ok(show(call, service.propose_game(call, proposal)?))
}

/// Shows a lobby, or its game, in a new message.
pub fn show(call: &Call, state: LobbyState) -> Response {
    match state {
        LobbyState::Open { id, lobby, ratings, former_players } => {
            Response::new(lobby::inviting(lobby::open(id, &lobby, &ratings), &lobby, former_players))
        }
        LobbyState::Closed(lobby, command) => Response::new(lobby::closed(&lobby, call.user, command)),
        LobbyState::Started(_, news) => Response::announce(call, *news),
    }
}

/// Replaces the lobby's own message, which is already known to stand for that lobby.
fn replace(call: &Call, state: LobbyState) -> Response {
    match state {
        LobbyState::Open { id, lobby, ratings, .. } => {
            Response::update(Message { purpose: None, ..lobby::open(id, &lobby, &ratings) })
        }
        LobbyState::Closed(lobby, command) => Response::update(lobby::closed(&lobby, call.user, command)),
        LobbyState::Started(lobby, news) => {
            let remains = lobby::started(&lobby, &news.snapshot.game, call.thread);
            Response::announce(call, *news).after(remains)
        }
    }
}

/// Goes on with a study's main line, on `side`. With four, the seats are drawn by lot.
fn continuation(service: &Service, call: &Call, id: StudyId, side: Side) -> Result<Proposal> {
    let record = service.study(call, id)?.content.main_line().record;
    if record.start().variant() == Variant::Royale {
        return Ok(Proposal { record, ..Proposal::plain(Opponents::Gathered(DEFAULT_LEVEL), call) });
    }
    let first = if record.game().position().turn() == side { First::Me } else { First::Opponent };
    Ok(Proposal { first, record, rated: Some(false), ..Proposal::plain(Opponents::Challenged(None), call) })
}
