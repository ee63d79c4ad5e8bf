//! Tournaments, rulings, the daily puzzle and the server's live games.

use super::records::{solver, viewer};
use super::response::{Answer, Response, SpectatorRequest};
use crate::service::{Call, ClubRefusal, Refusal, Result, Service, TournamentCommand};
use crate::view::club::{cross_table, live, standings, tournament};
use crate::view::learning::puzzles;
use crate::view::picking::tree::Step;
use crate::view::{ClubAction, Message};
use sovereign_data::{Phase, TournamentId};

pub fn perform(service: &Service, call: &Call, action: ClubAction) -> Result<Response> {
    let language = call.language;
    Ok(match action {
        ClubAction::Tournament(id, command) => {
            service.note_sign_up(call, id)?;
            let changed = service.perform_tournament_command(call, id, command)?;
            let has_joined_late = command == TournamentCommand::Join && changed.phase == Phase::Running;
            Response {
                aside: has_joined_late.then(|| Message::private(t!(language, "joined-late"))),
                ..Response::update(tournament::message(&changed))
            }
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
        ClubAction::Standings(id) => Response::new(standings(service, call, Some(id), 0)?),
        ClubAction::TurnStandings(id, page) => Response::update(standings(service, call, Some(id), page)?),
        ClubAction::CrossTable(id) => {
            Response::new(cross_table::message(language, &service.visible_tournament(call, id)?))
        }
        ClubAction::NextSeason(id) => {
            let (next, invited) = service.open_next_season(call, id)?;
            Response::new(tournament::invitation(&next, invited))
        }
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
            let (snapshot, ticket) = service.watch(call, id)?;
            live::watched(&snapshot, viewer(service, call, &snapshot.game)?, ticket).drawn()
        }
    })
}

/// A tournament's standings. With none named, it is the likeliest, and a menu leads to the others.
pub fn standings(service: &Service, call: &Call, id: Option<TournamentId>, page: u32) -> Result<Message> {
    if let Some(id) = id {
        return Ok(standings::in_full(call, &service.visible_tournament(call, id)?, page));
    }
    let visible = service.visible_tournaments(call)?;
    let (first, others) = visible.split_first().ok_or(ClubRefusal::NoTournament)?;
    Ok(standings::with_others(standings::in_full(call, first, page), call.language, others))
}
