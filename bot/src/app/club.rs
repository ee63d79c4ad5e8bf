//! Tournaments, rulings, the daily puzzle and the server's live games.

use super::records::{solver, viewer};
use super::response::{Answer, Response, SpectatorRequest};
use crate::service::{Call, Refusal, Result, Service, TournamentCommand};
use crate::view::club::{live, tournament};
use crate::view::learning::puzzles;
use crate::view::picking::tree::Step;
use crate::view::{ClubAction, Message};

pub fn perform(service: &Service, call: &Call, action: ClubAction) -> Result<Response> {
    let language = call.language;
    let standings = |id, page| {
        let found = service.tournament_here(call, id);
        found.map(|found| tournament::in_full(language, &found, found.entrant(call.user), page))
    };
    Ok(match action {
        ClubAction::Tournament(id, command) => {
            service.note_sign_up(call, id)?;
            Response::update(tournament::message(&service.perform_tournament_command(call, id, command)?))
        }
        ClubAction::AskAboutTournament(id, command) => {
            service.note_sign_up(call, id)?;
            Response::new(tournament::confirm(
                language,
                &service.check_tournament_command(call, id, command)?,
                command,
            ))
        }
        ClubAction::ConfirmTournament(id, command) => {
            service.perform_tournament_command(call, id, command)?;
            Response::update(Message::private(match command {
                TournamentCommand::Cancel => t!(language, "tournament-canceled"),
                _ => t!(language, "withdrawn"),
            }))
        }
        ClubAction::Standings(id) => Response::new(standings(id, 0)?),
        ClubAction::TurnStandings(id, page) => Response::update(standings(id, page)?),
        ClubAction::Daily(day) => {
            let stage = service.daily_puzzle(call, day)?;
            Response::new(
                puzzles::pose(solver(service, call, stage)?, stage, Step::Start)
                    .ok_or(Refusal::UnknownButton)?,
            )
        }
        ClubAction::Live(page) => Answer::Spectate(SpectatorRequest::Page(page)).into(),
        ClubAction::Watch(game) => Answer::Spectate(SpectatorRequest::Game(game)).into(),
        ClubAction::Rule(proposed) => {
            service.rule(call, proposed)?;
            Response::update(Message::private(t!(language, "ruling-done")))
        }
    })
}

pub fn spectate(service: &Service, call: &Call, wanted: SpectatorRequest) -> Result<Message> {
    Ok(match wanted {
        SpectatorRequest::Page(page) => live::list(call.language, &service.live_in_server(call, page)?),
        SpectatorRequest::Game(id) => {
            let (snapshot, address) = service.watch(call, id)?;
            live::watched(&snapshot, viewer(service, call, &snapshot.game)?, address).drawn()
        }
    })
}
