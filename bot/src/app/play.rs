//! A game's buttons, and the ways to look at it.

use crate::view::{GameAction, Message, Viewer};
use sovereign_data::{Choice, Game};
use sovereign_render::Scene;
use sovereign_rules::Square;

use super::records::viewer;
use super::request::BoardOptions;
use super::response::Response;
use super::{command, learning, picking};
use crate::service::policy::seating::side_in_play;
use crate::service::{Call, Hint, Refusal, Result, Service, Target};
use crate::view::learning::{hint, moves};
use crate::view::play::{board, link, more, news, threats, trouble, vote};
use crate::view::records::lists;

pub fn perform(service: &Service, call: &Call, target: Target, action: GameAction) -> Result<Response> {
    let language = call.language;
    // An answer to a button in the More menu replaces that menu.
    let from_menu = |message: Message| match target {
        Target::Channel => Response::new(message),
        _ => Response::update(message.with_buttons([more::close_button(language)])),
    };
    Ok(match action {
        GameAction::Command(command) => command::perform(service, call, target, &command)?,
        GameAction::ResignFromMenu => {
            let (snapshot, side) = service.own_game(call, target)?;
            Response::update(news::confirm_resignation(language, &snapshot.game, side))
        }
        GameAction::OpenPicker => picking::open(service, call, target)?,
        GameAction::Threats => {
            let (snapshot, side) = service.own_game(call, target)?;
            if !snapshot.game.terms.assist {
                return Err(Refusal::NoAssist.into());
            }
            let position = snapshot.game.state.position();
            let viewer = viewer(service, call, &snapshot.game)?;
            Response::new(threats::threats(language, position, side).message(Scene::new(position), viewer))
        }
        GameAction::More => {
            let snapshot = service.live_snapshot(call, target)?;
            Response::new(more::menu(call, &snapshot, side_in_play(&snapshot.game, call.user).ok()))
        }
        GameAction::Manage => {
            let (snapshot, side) = service.own_game(call, target)?;
            Response::new(lists::ways_to_end(language, &snapshot, side))
        }
        GameAction::Hint => Response::later(
            learning::hint(service, call, target)?.map(|(viewer, hint)| hint::idea_message(viewer, &hint)),
        ),
        GameAction::ShowHint(advice) => {
            let hint =
                Hint::new(service.game_to_move(call, target)?.game, advice).ok_or(Refusal::UnknownButton)?;
            Response::update(hint::best_move_message(viewer(service, call, &hint.game)?, &hint))
        }
        GameAction::MovesSoFar => {
            from_menu(more::moves_so_far(language, service.recorded_game(call, target.game())?.1))
        }
        GameAction::Fen => from_menu(more::fen(&service.recorded_game(call, target.game())?.0)),
        GameAction::TakeUp => {
            service.take_up(call, target)?;
            Response::new(Message::private(t!(language, "table-taken-up")))
        }
        GameAction::Vote(choice) => {
            Response::new(ballot(service, call, &service.vote(call, target, choice)?, choice)?)
        }
        GameAction::CloseVote => {
            service.close_vote_early(call, target)?;
            Response::update(Message::spent(language, t!(language, "vote-closed-early")))
        }
        GameAction::Follow => {
            let (game, follows) = service.toggle_following(call, target)?;
            let text = t!(
                language,
                "following",
                follows = follows.to_string(),
                is_vote = game.is_vote_game().to_string()
            );
            Response::new(Message::private(text))
        }
        GameAction::VoteAgain => {
            let terms = service.same_vote_game(call, target.game().ok_or(Refusal::UnknownButton)?)?;
            super::lobby::start_vote_game(service, call, terms)?
        }
        GameAction::OpenBoard => {
            let (ticket, game) = service.open_board(call, target)?;
            Response::new(link::to_game(
                language,
                &ticket,
                side_in_play(&game, call.user).is_ok() || game.is_vote_game(),
            ))
        }
    })
}

/// The private answer to a vote.
pub fn ballot(service: &Service, call: &Call, game: &Game, choice: Choice) -> Result<Message> {
    Ok(vote::ballot(
        Viewer::in_game(call.language, service.settings(call)?, game, Some(game.turn())),
        game,
        choice,
    ))
}

/// Says that a button is not understood, under the channel's board if it has one.
pub fn after_unknown_button(service: &Service, call: &Call) -> Result<Message> {
    match service.latest_game(call) {
        Ok(snapshot) if snapshot.game.is_live() => {
            let present = board::private(&snapshot, viewer(service, call, &snapshot.game)?);
            Ok(present.between(t!(call.language, "unknown-button-board"), String::new()))
        }
        _ => Err(Refusal::UnknownButton.into()),
    }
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
    let cure = snapshot
        .game
        .table
        .reach
        .obstacle()
        .map(|obstacle| trouble::cure(call.language, &snapshot.game, obstacle));
    Ok(message.with_note(cure.unwrap_or_default()))
}

pub fn moves(service: &Service, call: &Call, square: Option<&str>) -> Result<Message> {
    let square = square.map(|text| Square::read(text).ok_or(Refusal::UnknownSquare)).transpose()?;
    let game = service.latest_game(call)?.game;
    Ok(moves::moves(&game, viewer(service, call, &game)?, square))
}
