//! Which use case and which view serve each request.

use sovereign_rules::any::Variant;

use super::request::Request;
use super::response::{Answer, Response};
use super::{club, learning, moving, play, puzzles, records, start};
use crate::service::{
    Call, DrawAction, LobbyAction, MoveInput, PlanChange, Result, Service, Target, Verdict,
};
use crate::view::learning::rules;
use crate::view::play::more;
use crate::view::records::{lists, settings};
use crate::view::{self, Action, Message, PickerSubject};

/// If the request is about a game whose time has run out, the answer is that game's result.
pub fn answer(service: &Service, call: &Call, request: Request) -> Result<Response> {
    if service.is_repeat(call)? {
        return Ok(Answer::Nothing.into());
    }
    let request = request.completed(service, call)?;
    match request.target().map(|target| service.settle(call, target)) {
        Some(Ok(Some(result))) => return Ok(Response::announce(call, result)),
        // What only reads goes on, and what writes will meet the fault itself.
        Some(Err(failure)) => tracing::warn!(?failure, "cannot check a game's time"),
        Some(Ok(None)) | None => {}
    }
    let (here, language) = (Target::Channel, call.language);
    Ok(match request {
        Request::Challenge(proposal) => start::challenge(service, call, proposal)?,
        Request::Computer(proposal, level) => {
            Response::announce(call, service.start_computer_game(call, proposal, level)?)
        }
        Request::Royale(proposal, level) => start::gathered(call, service.open_lobby(call, proposal, level)?),
        Request::AtOnce(proposal, guests, level) => {
            Response::announce(call, service.start_at_once(call, proposal, guests, level)?)
        }
        Request::Play(attempt) => moving::typed(service, call, &attempt)?,
        Request::Swap => Response::announce(call, service.swap(call, here)?),
        Request::Board(options) => Response::new(play::board(service, call, options)?),
        Request::Moves(square) => Response::new(play::moves(service, call, square.as_deref())?),
        Request::Resign => Response::new(play::ask_to_resign(service, call, here)?),
        Request::Draw(action) => Response::announce(call, service.draw(call, here, action)?),
        Request::Abort => play::abort(service, call, here)?,
        Request::Undo => Response::announce(call, service.ask_takeback(call, here)?),
        Request::Threats => Response::new(play::threats(service, call, here)?),
        Request::MovesSoFar => {
            Response::new(more::moves_so_far(language, service.recorded_game(call, None)?.1))
        }
        Request::Fen => Response::new(more::fen(&service.latest_game(call)?.game)),
        Request::Learn => Response::new(learning::contents(service, call)?),
        Request::Puzzle(theme) => Response::new(puzzles::next(service, call, theme)?),
        Request::Analyze(subject) => Response::new(learning::analyze(service, call, subject)?),
        Request::Conditional(change) => Response::new(play::conditional(service, call, here, change)?),
        Request::Help => Response::new(rules::help(language)),
        Request::Rules(page) => Response::new(page.message(records::onlooker(service, call)?)),
        Request::Settings(change) => Response::new(records::settings(service, call, change)?),
        Request::Games => Response::new(records::games(service, call, 0)?),
        Request::History(user) => Response::new(lists::history(call, user, &service.history(call, user, 0)?)),
        Request::Stats(user) => Response::new(records::stats(service, call, user)?),
        Request::Leaderboard(variant) => Response::new(records::leaderboard(service, call, variant, 0)?),
        Request::Export(game) => Response::new(records::export(service, call, game)?),
        Request::Forget => Response::new(settings::confirm_forgetting(language)),
        Request::Tournament(spec) => {
            Response::new(view::club::tournament::message(&service.announce_tournament(call, &spec)?))
        }
        Request::Club(change) => Response::new(view::club::settings::settings(
            language,
            service.change_club(call, change)?,
            call.now,
        )),
        Request::Arbiter(request) => {
            let (game, proposed) = service.propose_ruling(call, &request)?;
            Response::new(view::club::arbiter::confirm(language, &game, proposed))
        }
        Request::Press(action) => press(service, call, action)?,
    })
}

fn press(service: &Service, call: &Call, action: Action) -> Result<Response> {
    let language = call.language;
    Ok(match action {
        Action::Accept(id) => start::accept(service, call, id)?,
        Action::Decline(id) => start::removed(call, &service.decline(call, id)?),
        Action::Withdraw(id) => start::removed(call, &service.withdraw(call, id)?),
        Action::Join(id) => start::attend(service, call, id, LobbyAction::Join)?,
        Action::LeaveLobby(id) => start::attend(service, call, id, LobbyAction::Leave)?,
        Action::Start(id) => start::attend(service, call, id, LobbyAction::Start)?,
        Action::Rematch(game) => start::rematch(service, call, game)?,
        Action::Continue(import, side) => start::continue_import(service, call, import, side)?,
        Action::Swap(version) => Response::announce(call, service.swap(call, Target::At(version))?),
        Action::PlayComputer => start::play_computer(service, call)?,
        Action::Commands => Response::new(rules::commands(language)),
        Action::OpenPicker(version) => Response::new(moving::open_picker(service, call, version)?),
        Action::Pick(version, path) => moving::pick_as_first_released(service, call, version, &path)?,
        Action::Choose(PickerSubject::Game(version), step) => moving::choose(service, call, version, step)?,
        Action::Back(PickerSubject::Game(version), step) => moving::show(service, call, version, step)?,
        Action::Play(version, chosen) => moving::confirm(service, call, version, &MoveInput::Chosen(chosen))?,
        Action::Risk(version, chosen) => moving::confirm(service, call, version, &MoveInput::Risked(chosen))?,
        Action::Threats(game) => Response::new(play::threats(service, call, Target::Game(game))?),
        Action::More(game) => Response::new(play::more(service, call, game)?),
        Action::AskTakeback(game) => {
            play::from_more(call, |call| service.ask_takeback(call, Target::Game(game)))?
        }
        Action::OfferDraw(game) => {
            play::from_more(call, |call| service.draw(call, Target::Game(game), None))?
        }
        Action::ResignInstead(game) => {
            Response::update(play::ask_to_resign(service, call, Target::Game(game))?)
        }
        Action::MovesSoFar(game) => Response::update(
            more::moves_so_far(language, service.recorded_game(call, Some(game))?.1)
                .with_buttons([more::close_button(language)]),
        ),
        Action::Fen(game) => Response::update(
            more::fen(&service.recorded_game(call, Some(game))?.0)
                .with_buttons([more::close_button(language)]),
        ),
        Action::Resign(version) => play::resign(service, call, version)?,
        Action::AcceptDraw(offer) => play::answer_draw(service, call, offer, DrawAction::Accept)?,
        Action::DeclineDraw(offer) => play::answer_draw(service, call, offer, DrawAction::Decline)?,
        Action::AcceptTakeback(request) => play::answer_takeback(service, call, request, Verdict::Accept)?,
        Action::DeclineTakeback(request) => play::answer_takeback(service, call, request, Verdict::Decline)?,
        Action::AskToResign(game) => Response::new(play::ask_to_resign(service, call, Target::Game(game))?),
        Action::Abort(version) => play::abort(service, call, Target::Around(version))?,
        Action::ConfirmAbort(game) => play::confirm_abort(service, call, game)?,
        Action::ClaimWin(version) => Response::announce(call, service.claim_win(call, Target::At(version))?),
        Action::Games(page) => Response::update(records::games(service, call, page)?),
        Action::Manage(game) => {
            let (snapshot, side) = service.own_game(call, Target::Game(game))?;
            Response::new(lists::ways_to_end(language, &snapshot, side))
        }
        Action::History(user, page) => {
            Response::update(lists::history(call, user, &service.history(call, user, page)?))
        }
        Action::Leaderboard(page) => {
            Response::update(records::leaderboard(service, call, Variant::TwoPlayer, page)?)
        }
        Action::RoyaleLeaderboard(page) => {
            Response::update(records::leaderboard(service, call, Variant::Royale, page)?)
        }
        Action::Browse(id, turn) => Response::new(records::step(service, call, id, turn)?),
        Action::Step(id, turn, _) => Response::update(records::step(service, call, id, turn)?),
        Action::Forget => {
            service.forget(call)?;
            Response::update(Message::private(t!(language, "forget-done")))
        }
        Action::Rules(page) => Response::new(page.message(records::onlooker(service, call)?)),
        Action::TurnRulePage(page) => Response::update(page.message(records::onlooker(service, call)?)),
        Action::Settings(change) => Response::update(records::settings(service, call, change)?),
        Action::Cancel => Response::update(Message::spent(language, t!(language, "canceled"))),
        Action::OpenBoard(game) => Response::new(play::open_board(service, call, game)?),
        Action::RevokeLinks => {
            service.revoke_links(call)?;
            Response::update(Message::private(t!(language, "links-revoked")))
        }
        Action::DropLine(version, place) => Response::update(play::conditional(
            service,
            call,
            Target::At(version),
            Some(PlanChange::Remove(place)),
        )?),
        other => club::press(service, call, other)?,
    })
}
