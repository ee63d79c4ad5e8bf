//! The ways into a game.

use crate::service::{
    Call, DEFAULT_LEVEL, LobbyState, Opponents, Proposal, Refusal, Result, Service, ThreadChoice, VoteGame,
    VoteStart,
};
use sovereign_data::{Clock, First, Language, Member, StudyId, UserId};
use sovereign_engine::Level;
use sovereign_rules::{Position, Record, Side, Variant};

use super::response::Response;
use crate::view::play::{lobby, queue, vote};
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
        LobbyAction::Ladder => {
            service.note_regular(call)?;
            Proposal::on_ladder(call)
        }
        LobbyAction::Queue => return Ok(Response::new(queue::message(call.language, &service.queue(call)?))),
        LobbyAction::FindOpponent(clock) if call.is_message_public => {
            return find_opponent(service, call, clock);
        }
        LobbyAction::FindOpponent(clock) => {
            return Ok(Response::update(queue::outcome(
                call.language,
                &service.find_opponent(call, clock)?,
                call.user,
            )));
        }
        LobbyAction::StopSearching => {
            let message = queue::message(call.language, &service.stop_searching(call, None)?);
            return Ok(Response::update(message.between(t!(call.language, "queue-left"), String::new())));
        }
        LobbyAction::SeekElsewhere => {
            service.seek_elsewhere(call)?;
            return Ok(Response::update(Message::private(t!(call.language, "alerts-elsewhere"))));
        }
        LobbyAction::AnswerVoteOffer(id, accept) => {
            let remains =
                Message::public(t!(call.language, "vote-offer-closed", is_accepted = accept.to_string()));
            return Ok(match service.answer_vote_offer(&call.following_up(true), id, accept)? {
                VoteStart::Started(news) => Response::announce(call, *news).after(remains),
                VoteStart::Offered(_) | VoteStart::CalledOff => Response::update(remains),
            });
        }
        LobbyAction::ChallengeAnyone => {
            Proposal { rated: Some(false), ..Proposal::new(Opponents::Challenged(None)) }
        }
    };
    propose(service, call, proposal)
}

/// Someone who has never searched is first told what others will see of them.
pub fn find_opponent(service: &Service, call: &Call, clock: Clock) -> Result<Response> {
    Ok(Response::new(if service.queue(call)?.has_searched || clock == Clock::None {
        queue::outcome(call.language, &service.find_opponent(call, clock)?, call.user)
    } else {
        queue::consent(call.language, clock)
    }))
}

pub fn start_vote_game(service: &Service, call: &Call, terms: VoteGame) -> Result<Response> {
    match service.start_vote_game(call, terms)? {
        VoteStart::Started(news) => Ok(Response::announce(call, *news)),
        VoteStart::Offered(offer) => Ok(Response::new(vote::offer(&offer))),
        VoteStart::CalledOff => Err(Refusal::ChallengeGone.into()),
    }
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
