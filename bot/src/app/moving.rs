//! Making a move, typed or picked.

use sovereign_data::Purpose;
use sovereign_rules::{Move, Role};

use super::records;
use super::response::{Response, explain};
use crate::service::policy::seating::{is_computers_turn, is_solo};
use crate::service::{
    Call, Failure, GameNews, GameVersion, MoveInput, Played, Refusal, Result, Service, Target,
};
use crate::view::Message;
use crate::view::picking::first_release;
use crate::view::picking::tree::Step;
use crate::view::play::{more, picker, question};

pub fn typed(service: &Service, call: &Call, attempt: &MoveInput) -> Result<Response> {
    match service.play(call, Target::Channel, attempt) {
        Ok(Played::Done(news)) => Ok(announce(service, call, *news)),
        Ok(Played::Unclear(unclear)) => Ok(Response::new(question::question(call.language, &unclear))),
        Ok(Played::Risky(snapshot, turn)) => {
            Ok(Response::new(question::warning(call.language, &snapshot, &turn)))
        }
        Err(Failure::Refused(Refusal::NoGame)) => Ok(Response::new(where_to_move(service, call)?)),
        Err(failure) => Err(failure),
    }
}

fn where_to_move(service: &Service, call: &Call) -> Result<Message> {
    let games = service.live_games(call, 0)?;
    let message = match games.items.is_empty() {
        true => explain(call, &Refusal::NoGame.into()),
        false => records::games_and_challenges(service, call, &games)?
            .between(t!(call.language, "no-game-here"), String::new()),
    };
    Ok(message.noting(t!(call.language, "moves-by-buttons")))
}

/// Plays a move that was chosen in a private message. Against the computer alone, that stays as the picker.
pub fn confirm(
    service: &Service,
    call: &Call,
    version: GameVersion,
    attempt: &MoveInput,
) -> Result<Response> {
    let (call, language) = (&call.following_up(), call.language);
    let news = match service.play(call, Target::At(version), attempt)? {
        Played::Done(news) => *news,
        Played::Unclear(unclear) => return Ok(Response::new(question::question(language, &unclear))),
        Played::Risky(snapshot, turn) => {
            let preview =
                turn.played().and_then(|chosen| picker::picker(&snapshot, language, Step::Turn(chosen)));
            return Ok(Response::update(preview.ok_or(Refusal::UnknownButton)?));
        }
    };
    let (game, now) = (&news.snapshot.game, GameVersion::of(&news.snapshot.game));
    let remains = match is_solo(game) && is_computers_turn(game) {
        true => Message {
            purpose: Some((Purpose::Picker(now.game, now.revision), language)),
            ..picker::waiting(language, now)
        },
        false => Message::spent(language, t!(language, "picker-played")),
    };
    Ok(announce(service, call, news).after(remains))
}

/// The move stands whether or not another game can be looked for.
fn announce(service: &Service, call: &Call, news: GameNews) -> Response {
    let waiting = service
        .game_waiting(call)
        .ok()
        .flatten()
        .filter(|game| game.id != news.snapshot.game.id && !game.venue.is_in_browser());
    Response {
        aside: waiting.map(|game| more::waiting_game(call.language, &game)),
        ..Response::announce(call, news)
    }
}

/// Opens the picker on the game as it is now, even from an old board.
pub fn open_picker(service: &Service, call: &Call, seen: GameVersion) -> Result<Message> {
    let snapshot = service.game_to_move(call, Target::Game(seen.game))?;
    let picker = picker::opened(&snapshot, call.language).ok_or(Refusal::GameOver)?;
    let note = (snapshot.game.revision != seen.revision).then(|| t!(call.language, "picker-newer"));
    Ok(picker.between(note.unwrap_or_default(), String::new()))
}

pub fn choose(service: &Service, call: &Call, version: GameVersion, step: Step) -> Result<Response> {
    // A new king is too grave for a slip of the thumb.
    let changes_regime =
        |chosen: Move| matches!(chosen, Move::Defect { .. }) || chosen.promotion() == Some(Role::King);
    match step {
        Step::Turn(chosen) if !changes_regime(chosen) && !service.settings(call)?.confirms => {
            confirm(service, call, version, &MoveInput::Chosen(chosen))
        }
        _ => show(service, call, version, step),
    }
}

pub fn show(service: &Service, call: &Call, version: GameVersion, step: Step) -> Result<Response> {
    let snapshot = service.game_to_move(call, Target::At(version))?;
    let shown = if step == Step::Start {
        picker::opened(&snapshot, call.language)
    } else {
        picker::picker(&snapshot, call.language, step)
    };
    Ok(Response::update(shown.ok_or(Refusal::UnknownButton)?))
}

pub fn pick_as_first_released(
    service: &Service,
    call: &Call,
    version: GameVersion,
    path: &[u8],
) -> Result<Response> {
    let snapshot = service.game_to_move(call, Target::At(version))?;
    show(
        service,
        call,
        version,
        first_release::step_at(snapshot.game.state.position(), path).ok_or(Refusal::UnknownButton)?,
    )
}
