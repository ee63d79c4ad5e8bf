//! Which use case and which view serve each request.

use super::request::Request;
use super::response::{Answer, Response, no_game};
use super::studies::AnalysisOf;
use super::{club, importing, learning, lobby, picking, play, records, studies};
use crate::service::{Call, Failure, Refusal, Result, Service};
use crate::view::learning::rules;
use crate::view::play::{availability, conditional, panel};
use crate::view::records::{lists, settings};
use crate::view::{self, Action, Button, LearningAction, LobbyAction, Message, StudyAction, markup};
use sovereign_data::Subject;

pub fn answer(service: &Service, call: &Call, request: Request) -> Result<Response> {
    match route(service, call, request) {
        Err(Failure::Refused(Refusal::NoGame)) => no_game(service, call).map(Response::new),
        response => response,
    }
}

fn route(service: &Service, call: &Call, request: Request) -> Result<Response> {
    if service.is_repeat(call)? {
        return Ok(Answer::Nothing.into());
    }
    if let Request::Press(action, epoch) | Request::Submit(action, epoch, _) = &request
        && let Some(subject) = action.subject()
    {
        service.check_epoch(call, subject, *epoch)?;
    }
    let named = request
        .action()
        .and_then(Action::subject)
        .and_then(|subject| if let Subject::Game(id, _) = subject { Some(id) } else { None });
    if let Err(failure) = service.note_turning_up(call, named) {
        tracing::warn!(?failure, "cannot note that a player has turned up");
    }
    match request.game_to_check().map(|target| service.end_if_overdue(call, target)) {
        Some(Ok(Some(result))) => return Ok(Response::announce(call, result)),
        // A request that only reads can still be answered, and one that writes will meet the fault itself.
        Some(Err(failure)) => tracing::warn!(?failure, "cannot check a game's time"),
        Some(Ok(None)) | None => {}
    }
    let language = call.language;
    Ok(Response::new(match request {
        Request::Action(action) | Request::Press(action, _) => return perform(service, call, action),
        Request::Submit(action, _, text) => return submit(service, call, action, text),
        Request::Panel => panel::panel(call, &service.panel(call)?),
        Request::FindOpponent(clock) => return lobby::find_opponent(service, call, clock),
        Request::VoteGame(terms) => return lobby::start_vote_game(service, call, terms),
        Request::NewGame(proposal) => return lobby::propose(service, call, *proposal),
        Request::Replay(game) => return Ok(Response::later(records::replay(service, call, game)?)),
        Request::Board(options) => play::board(service, call, options)?,
        Request::Moves(square) => play::moves(service, call, square.as_deref())?,
        Request::ConditionalLines => conditional::list(language, &service.conditional_lines(call)?),
        Request::Puzzle(theme) => learning::next_puzzle_message(service, call, theme)?,
        Request::Analyze(subject) => studies::analyze(service, call, subject)?,
        Request::UnknownButton => play::after_unknown_button(service, call)?,
        Request::Help => rules::help(language),
        Request::Settings(change) => records::settings(service, call, change)?,
        Request::Games => records::games(service, call, 0)?,
        Request::History(user) => lists::history(call, user, &service.history(call, user, 0)?),
        Request::Stats(user) => records::stats(service, call, user)?,
        Request::Leaderboard(variant) => records::leaderboard(service, call, variant, 0)?,
        Request::Export(game) => records::export(service, call, game)?,
        Request::Forget => settings::confirm_forgetting(language),
        Request::Block(user) => {
            service.set_block(call, user, true)?;
            Message::private(t!(language, "blocked", player = markup::person(user)))
        }
        Request::Unblock(user) => {
            service.set_block(call, user, false)?;
            Message::private(t!(language, "unblocked", player = markup::person(user)))
        }
        Request::BlockedUsers => availability::blocked_users(language, &service.blocked_users(call)?),
        Request::Away(days) => availability::time_away(language, call.user, &service.set_away(call, days)?),
        Request::Alerts(wanted) => {
            service.set_seeking(call, wanted)?;
            let elsewhere = wanted
                .then(|| Button::plain(t!(language, "button-seek-elsewhere"), LobbyAction::SeekElsewhere));
            Message::private(t!(language, "alerts", on = wanted.to_string())).with_buttons(elsewhere)
        }
        Request::AnalyzeText(text) => {
            studies::analyze(service, call, AnalysisOf::Record(Box::new(importing::find_in_message(&text)?)))?
        }
        Request::Tournament(spec) => {
            view::club::tournament::message(&service.announce_tournament(call, &spec)?)
        }
        Request::Standings => club::standings(service, call, None, 0)?,
        Request::Club(change) => {
            view::club::settings::settings(language, &service.change_club(call, change)?)
        }
        Request::Arbiter(request) => {
            let (game, proposed, reason) = service.propose_ruling(call, &request)?;
            view::club::arbiter::confirm(language, &game, proposed, reason.as_deref())
        }
    }))
}

fn perform(service: &Service, call: &Call, action: Action) -> Result<Response> {
    match action {
        Action::Game(target, action) => play::perform(service, call, target, action),
        Action::Lobby(action) => lobby::perform(service, call, action),
        Action::Learning(action) => learning::perform(service, call, action),
        Action::Club(action) => club::perform(service, call, action),
        Action::Records(action) => records::perform(service, call, action),
        Action::Study(id, spot, action) => studies::perform(service, call, id, spot, action),
        Action::Choose(subject, step) => picking::choose(service, call, subject, step),
        Action::Back(subject, step) => picking::show(service, call, subject, step),
        Action::Type(subject) => picking::open_form(service, call, subject),
        Action::Cancel => Ok(Response::update(Message::spent(call.language, t!(call.language, "canceled")))),
    }
}

fn submit(service: &Service, call: &Call, form: Action, text: String) -> Result<Response> {
    match form {
        Action::Type(subject) => perform(service, call, picking::typed(service, call, subject, text)?),
        Action::Learning(LearningAction::Paste) => {
            studies::import(service, call, importing::read_study(text.as_bytes(), None)?).map(Response::new)
        }
        Action::Study(id, spot, StudyAction::Rename) => {
            studies::rename(service, call, id, spot, text).map(Response::update)
        }
        _ => Err(Refusal::UnknownButton.into()),
    }
}
