//! Tournaments, rulings, the daily puzzle and the server's live games.

use sovereign_data::GameId;

use super::puzzles;
use super::records::viewer;
use super::response::Response;
use crate::service::{Attendance, Call, Result, Service, Visible};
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
        Action::Attend(id, attendance) => {
            service.note_sign_up(call, id)?;
            Response::update(tournament::message(&service.attend_tournament(call, id, attendance)?))
        }
        Action::AskToAttend(id, attendance) => {
            service.note_sign_up(call, id)?;
            Response::new(tournament::confirm(
                language,
                &service.try_attendance(call, id, attendance)?,
                attendance,
            ))
        }
        Action::ConfirmAttendance(id, attendance) => {
            service.attend_tournament(call, id, attendance)?;
            Response::update(Message::private(match attendance {
                Attendance::Cancel => t!(language, "tournament-canceled"),
                _ => t!(language, "withdrawn"),
            }))
        }
        Action::Standings(id) => Response::new(standings(id, 0)?),
        Action::TurnStandings(id, page) => Response::update(standings(id, page)?),
        Action::Daily(day) => {
            Response::new(puzzles::pose(service, call, service.daily_puzzle(call, day)?, Step::Start)?)
        }
        Action::Rule(motion) => {
            service.rule(call, motion)?;
            Response::update(Message::private(t!(language, "ruling-done")))
        }
        other => super::learning::press(service, call, other)?,
    })
}

#[derive(Clone, Copy, Debug)]
pub enum Spectacle {
    Page(u32),
    Game(GameId),
}

pub fn spectate(service: &Service, call: &Call, visible: &Visible, wanted: Spectacle) -> Result<Message> {
    let mut message = match wanted {
        Spectacle::Page(page) => live::list(call.language, &service.live_in_server(call, visible, page)?),
        Spectacle::Game(id) => {
            let (table, address) = service.watch(call, visible, id)?;
            live::watched(&table, viewer(service, call, &table.game)?, address)
        }
    };
    message.draw();
    Ok(message)
}
