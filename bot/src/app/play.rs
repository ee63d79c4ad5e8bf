//! A live game: looking at it, moving, and ending it.

use sovereign_data::{GameId, Offer, Upshot};
use sovereign_rules::Square;

use super::records::viewer;
use super::request::BoardOptions;
use super::response::Response;
use crate::service::policy::seating::side_in_play;
use crate::service::{
    Abort, Answered, Call, DrawAction, GameNews, GameVersion, PlanChange, Refusal, Result, Service, Target,
    Verdict,
};
use crate::view::play::{board, conditional, link, more, news, offers, threats, trouble};
use crate::view::{Message, learning};

pub fn threats(service: &Service, call: &Call, target: Target) -> Result<Message> {
    let game = service.own_game(call, target)?.0.game;
    let viewer = viewer(service, call, &game)?;
    Ok(threats::threats(game.state.position(), viewer.side.ok_or(Refusal::NotPlaying)?, viewer))
}

pub fn more(service: &Service, call: &Call, game: GameId) -> Result<Message> {
    let snapshot = service.live_snapshot(call, Target::Game(game))?;
    Ok(more::menu(call.language, &snapshot.game, side_in_play(&snapshot.game, call.user).is_ok()))
}

pub fn board(service: &Service, call: &Call, options: BoardOptions) -> Result<Message> {
    let snapshot = service.latest_game(call)?;
    let message = match options {
        BoardOptions { as_text: true, .. } => {
            board::as_text(&snapshot, viewer(service, call, &snapshot.game)?)
        }
        BoardOptions { private: false, flipped: false, .. } => board::public(&snapshot),
        BoardOptions { flipped, .. } => {
            let mut viewer = viewer(service, call, &snapshot.game)?;
            if flipped {
                viewer.view.bottom = snapshot.game.variant().facing(viewer.view.bottom);
            }
            board::private(&snapshot, viewer)
        }
    };
    let cure =
        snapshot.game.reach.obstacle().map(|obstacle| trouble::cure(call.language, &snapshot.game, obstacle));
    Ok(message.noting(cure.unwrap_or_default()))
}

pub fn moves(service: &Service, call: &Call, square: Option<&str>) -> Result<Message> {
    let square = square.map(|text| Square::read(text).ok_or(Refusal::UnknownSquare)).transpose()?;
    let game = service.latest_game(call)?.game;
    Ok(learning::moves::moves(&game, viewer(service, call, &game)?, square))
}

pub fn ask_to_resign(service: &Service, call: &Call, target: Target) -> Result<Message> {
    let (snapshot, side) = service.own_game(call, target)?;
    Ok(news::confirm_resignation(&snapshot.game, side, call.language))
}

pub fn resign(service: &Service, call: &Call, version: GameVersion) -> Result<Response> {
    let news = service.resign(&call.following_up(), Target::Around(version))?;
    Ok(Response::announce(call, news).after(Message::spent(call.language, t!(call.language, "resign-done"))))
}

pub fn abort(service: &Service, call: &Call, target: Target) -> Result<Response> {
    Ok(match service.ask_to_abort(call, target) {
        Err(failure) if failure.is_damage() && target == Target::Channel => {
            service.abort_damaged(call)?;
            Response::new(Message::public(t!(call.language, "damaged-aborted")))
        }
        Err(failure) => return Err(failure),
        Ok(Abort::Done(news)) => Response::announce(call, *news),
        Ok(Abort::Unconfirmed(game)) => Response::new(news::confirm_abort(&game, call.language)),
    })
}

pub fn confirm_abort(service: &Service, call: &Call, game: GameId) -> Result<Response> {
    let news = service.abort(&call.following_up(), Target::Game(game))?;
    Ok(Response::announce(call, news).after(Message::spent(call.language, t!(call.language, "abort-done"))))
}

pub fn answer_takeback(
    service: &Service,
    call: &Call,
    request: GameVersion,
    verdict: Verdict,
) -> Result<Response> {
    let upshot = if verdict == Verdict::Accept { Upshot::Accepted } else { Upshot::Declined };
    let answered = service.answer_takeback(&call.following_up(), request, verdict)?;
    Ok(tell_answer(call, answered, Offer::Takeback(request.game, request.revision), upshot))
}

pub fn answer_draw(
    service: &Service,
    call: &Call,
    offer: GameVersion,
    action: DrawAction,
) -> Result<Response> {
    let upshot = if action == DrawAction::Decline { Upshot::Declined } else { Upshot::Accepted };
    let answered = service.answer_draw(&call.following_up(), offer, action)?;
    Ok(tell_answer(call, answered, Offer::Draw(offer.game, offer.revision), upshot))
}

fn tell_answer(call: &Call, answered: Answered, offer: Offer, upshot: Upshot) -> Response {
    match answered {
        // The message is already known to stand for this offer.
        Answered::Open(game, headline) => {
            Response::update(Message { purpose: None, ..offers::question(&game, headline) })
        }
        Answered::Settled(news) => {
            let remains = offers::closed(news.snapshot.game.terms.language, offer, upshot);
            Response::announce(call, *news).after(Message::public(remains))
        }
    }
}

/// Does what a button under More asks for, and closes that menu.
pub fn from_more(call: &Call, act: impl FnOnce(&Call) -> Result<GameNews>) -> Result<Response> {
    let news = act(&call.following_up())?;
    Ok(Response::announce(call, news).after(Message::spent(call.language, t!(call.language, "more-done"))))
}

pub fn open_board(service: &Service, call: &Call, game: GameId) -> Result<Message> {
    let (address, game) = service.open_board(call, game)?;
    Ok(link::to_game(call.language, &address, side_in_play(&game, call.user).is_ok()))
}

pub fn conditional(
    service: &Service,
    call: &Call,
    target: Target,
    change: Option<PlanChange>,
) -> Result<Message> {
    let plans = change
        .map_or_else(|| service.plans(call, target), |change| service.change_plans(call, target, &change))?;
    Ok(conditional::list(call.language, &plans))
}
