//! Challenges, and the other ways into a game.

use sovereign_data::{Challenge, ChallengeId, First, GameId, ImportId, Language, Member, Player, UserId};
use sovereign_engine::Level;
use sovereign_rules::any::{Side, Variant};

use super::request::Request;
use super::response::Response;
use crate::service::{Call, DEFAULT_LEVEL, LobbyAction, Muster, Proposal, Rematch, Result, Service};
use crate::view::play::{challenge, lobby};
use crate::view::{Action, Message, words};

/// Who opens a game at one keyboard or screen.
pub const HOST: UserId = UserId(1);

/// Enough others to fill any such game.
pub fn screen_mates(language: Language) -> Vec<Member> {
    (2..=4).map(UserId).map(|user| Member { user, name: words::numbered_player(language, user) }).collect()
}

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

/// A lobby, or its game, in a new message.
pub fn gathered(call: &Call, muster: Muster) -> Response {
    match muster {
        Muster::Open(id, open) => Response::new(lobby::opened(id, &open)),
        Muster::Closed(closed) => Response::new(lobby::closed(&closed)),
        Muster::Started(news) => Response::announce(call, *news),
    }
}

pub fn attend(service: &Service, call: &Call, id: ChallengeId, action: LobbyAction) -> Result<Response> {
    Ok(match service.attend(&call.following_up(), id, action)? {
        Muster::Open(id, open) => Response::update(lobby::waiting(id, &open)),
        Muster::Closed(closed) => Response::update(lobby::closed(&closed)),
        Muster::Started(news) => {
            let remains = lobby::started(&news.snapshot.game, call.thread);
            Response::announce(call, *news).after(remains)
        }
    })
}

pub fn removed(call: &Call, challenge: &Challenge) -> Response {
    Response::update(challenge::removed(challenge, call.user))
}

pub fn rematch(service: &Service, call: &Call, game: GameId) -> Result<Response> {
    Ok(match service.rematch(call, game)? {
        Rematch::Offered(invitation) => Response::new(challenge::offer(&invitation)),
        Rematch::Started(news) => Response::announce(call, *news),
        Rematch::Lobby(muster) => gathered(call, *muster),
    })
}

/// Offers to go on with an imported game, taking `side`. With four, the seats are drawn by lot.
pub fn continue_import(service: &Service, call: &Call, id: ImportId, side: Side) -> Result<Response> {
    let record = service.imported(call, id)?.record;
    if record.start().variant() == Variant::Royale {
        let proposal = Proposal { record, ..Proposal::default() };
        return Ok(gathered(call, service.open_lobby(call, proposal, DEFAULT_LEVEL)?));
    }
    let first = if record.game().position().turn() == side { First::Me } else { First::Opponent };
    challenge(service, call, Proposal { first, record, rated: false, ..Proposal::default() })
}

/// A first game: the newcomer begins, against a gentle level.
pub fn play_computer(service: &Service, call: &Call) -> Result<Response> {
    const GENTLE: Level = Level::new(2).unwrap();
    let proposal = Proposal { first: First::Me, ..Proposal::default() };
    Ok(Response::announce(call, service.start_computer_game(call, proposal, GENTLE)?))
}

/// The name of the thread that the request's game needs, if it would start and needs one. The
/// adapter opens it, and names it in the call.
pub fn thread_wanted(service: &Service, call: &Call, request: &Request) -> Result<Option<String>> {
    let lobby_thread = |id, action| {
        Ok(service.lobby_needing_a_thread(call, id, action)?.map(|found| lobby::thread_name(&found)))
    };
    let challenge = match request.clone().completed(service, call)? {
        _ if service.is_repeat(call)? => None,
        Request::Computer(ref proposal, level) if proposal.in_thread => {
            service.check_computer_game(call, proposal)?;
            let computer = words::player(call.language, Player::Computer(level.number()));
            return Ok(Some(t!(call.language, "versus", one = call.name.as_str(), two = computer)));
        }
        Request::Press(Action::Join(id)) => return lobby_thread(id, LobbyAction::Join),
        Request::Press(Action::Start(id)) => return lobby_thread(id, LobbyAction::Start),
        Request::Press(Action::Accept(id)) => Some(id),
        Request::Press(Action::Rematch(game)) => service.rematch_on_offer(call, game)?,
        _ => None,
    };
    let challenge = challenge.map(|id| service.needing_a_thread(call, id)).transpose()?.flatten();
    Ok(challenge.map(|found| {
        t!(found.terms.language, "versus", one = found.challenger_name, two = call.name.as_str())
    }))
}
