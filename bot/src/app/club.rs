//! Tournaments, rulings, the daily puzzle and the server's live games.

use sovereign_data::GameId;

use super::puzzles;
use super::records::viewer;
use super::response::Response;
use crate::service::{Call, Result, Service, TournamentCommand, Visible};
use crate::view::club::{live, tournament};
use crate::view::picking::tree::Step;
use crate::view::{Action, Message};

/// Their buttons. Any other is one for learning.
pub fn press(service: &Service, call: &Call, action: Action) -> Result<Response> {
    let language = call.language;
    let standings = |id, page| {
        let found = service.tournament_here(call, id);
        found.map(|found| tournament::in_full(language, &found, found.entrant(call.user), page))
    };
    Ok(match action {
        Action::Tournament(id, command) => {
            service.note_sign_up(call, id)?;
            Response::update(tournament::message(&service.perform_tournament_command(call, id, command)?))
        }
        Action::AskAboutTournament(id, command) => {
            service.note_sign_up(call, id)?;
            Response::new(tournament::confirm(
                language,
                &service.check_tournament_command(call, id, command)?,
                command,
            ))
        }
        Action::ConfirmTournament(id, command) => {
            service.perform_tournament_command(call, id, command)?;
            Response::update(Message::private(match command {
                TournamentCommand::Cancel => t!(language, "tournament-canceled"),
                _ => t!(language, "withdrawn"),
            }))
        }
        Action::Standings(id) => Response::new(standings(id, 0)?),
        Action::TurnStandings(id, page) => Response::update(standings(id, page)?),
        Action::Daily(day) => {
            Response::new(puzzles::pose(service, call, service.daily_puzzle(call, day)?, Step::Start)?)
        }
        Action::Rule(proposed) => {
            service.rule(call, proposed)?;
            Response::update(Message::private(t!(language, "ruling-done")))
        }
        other => super::learning::press(service, call, other)?,
    })
}

#[derive(Clone, Copy, Debug)]
pub enum SpectatorRequest {
    Page(u32),
    Game(GameId),
}

pub fn spectate(
    service: &Service,
    call: &Call,
    visible: &Visible,
    wanted: SpectatorRequest,
) -> Result<Message> {
    let mut message = match wanted {
        SpectatorRequest::Page(page) => {
            live::list(call.language, &service.live_in_server(call, visible, page)?)
        }
        SpectatorRequest::Game(id) => {
            let (snapshot, address) = service.watch(call, visible, id)?;
            live::watched(&snapshot, viewer(service, call, &snapshot.game)?, address)
        }
    };
    message.draw();
    Ok(message)
}
