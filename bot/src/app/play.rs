//! A live game: looking at it, moving, and ending it.

use sovereign_data::GameId;
use sovereign_rules::{Move, Square};

use super::records::viewer;
use super::request::BoardOptions;
use super::response::Response;
use crate::service::{
    Abort, Attempt, Call, DrawAction, Moment, Played, Refusal, Result, Service, Target, Verdict,
};
use crate::view::play::{board, news, picker, question, trouble};
use crate::view::{Message, learning};

pub fn attempt(service: &Service, call: &Call, target: Target, attempt: &Attempt) -> Result<Response> {
    Ok(match service.play(call, target, attempt)? {
        Played::Done(news) => Response::announce(call, *news),
        Played::Unclear(unclear) => Response::new(question::question(call.language, &unclear)),
    })
}

/// Plays a move that was chosen in a private message.
pub fn confirm(service: &Service, call: &Call, moment: Moment, chosen: Move) -> Result<Response> {
    let played = attempt(service, &call.following_up(), Target::At(moment), &Attempt::Chosen(chosen))?;
    Ok(played.after(t!(call.language, "picker-played")))
}

/// Opens the picker on the game as it is now, even from an old board.
pub fn open_picker(service: &Service, call: &Call, seen: Moment) -> Result<Message> {
    let table = service.table_to_move(call, Target::Game(seen.game))?;
    let picker = picker::picker(&table, call.language, &[]).ok_or(Refusal::GameOver)?;
    let note = (table.game.revision != seen.revision).then(|| t!(call.language, "picker-newer"));
    Ok(picker.between(note.unwrap_or_default(), String::new()))
}

pub fn pick(service: &Service, call: &Call, moment: Moment, path: &[u8]) -> Result<Message> {
    let table = service.table_to_move(call, Target::At(moment))?;
    Ok(picker::picker(&table, call.language, path).ok_or(Refusal::UnknownButton)?)
}

pub fn board(service: &Service, call: &Call, options: BoardOptions) -> Result<Message> {
    let table = service.latest_table(call)?;
    let message = match options {
        BoardOptions { as_text: true, .. } => board::as_text(&table, call.language),
        BoardOptions { private: false, flipped: false, .. } => board::public(&table),
        BoardOptions { flipped, .. } => {
            let mut viewer = viewer(service, call, &table.game)?;
            if flipped {
                viewer.style.bottom = !viewer.style.bottom;
            }
            board::private(&table, viewer)
        }
    };
    let cure =
        table.game.reach.obstacle().map(|obstacle| trouble::cure(call.language, &table.game, obstacle));
    Ok(message.noting(cure.unwrap_or_default()))
}

pub fn moves(service: &Service, call: &Call, square: Option<&str>) -> Result<Message> {
    let square = square.map(|text| Square::read(text).ok_or(Refusal::UnknownSquare)).transpose()?;
    let game = service.latest_table(call)?.game;
    Ok(learning::moves::moves(&game, viewer(service, call, &game)?, square))
}

pub fn ask_to_resign(service: &Service, call: &Call, target: Target) -> Result<Message> {
    let (table, side) = service.own_table(call, target)?;
    Ok(news::confirm_resignation(&table.game, side, call.language))
}

pub fn resign(service: &Service, call: &Call, moment: Moment) -> Result<Response> {
    let news = service.resign(&call.following_up(), Target::At(moment))?;
    Ok(Response::announce(call, news).after(t!(call.language, "resign-done")))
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
    Ok(Response::announce(call, news).after(t!(call.language, "abort-done")))
}

pub fn answer_takeback(
    service: &Service,
    call: &Call,
    request: Moment,
    verdict: Verdict,
) -> Result<Response> {
    let news = service.answer_takeback(&call.following_up(), request, verdict)?;
    let remains = t!(news.table.game.terms.language, "takeback-answered");
    Ok(Response::announce(call, news).after(remains))
}

pub fn answer_draw(service: &Service, call: &Call, offer: Moment, action: DrawAction) -> Result<Response> {
    let news = service.answer_draw(&call.following_up(), offer, action)?;
    let remains = t!(news.table.game.terms.language, "draw-answered");
    Ok(Response::announce(call, news).after(remains))
}
