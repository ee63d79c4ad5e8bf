//! Studies. The functions that return data serve the page as well as chat.

use sovereign_data::{Destination, GameId, StoredStudy, StudyId};
use sovereign_render::Scene;
use sovereign_rules::{Act, Move, Node, Position, Salvaged, Study};

use super::job::{Job, JobKind};
use super::learning;
use super::records::onlooker;
use super::response::{Answer, Response};
use crate::service::policy::study_tree::{Edit, EditKind, Spot, StudyTree};
use crate::service::{
    Call, Failure, GameVersion, NewStudy, OpenStudy, Refusal, Result, Service, StudyChange,
};
use crate::view::learning::exploring;
use crate::view::learning::study::{self, StudyView};
use crate::view::play::link;
use crate::view::records::record;
use crate::view::{self, Action, Button, MAX_OPTIONS, Message, StudyAction, markup};

/// What `/analyze` is to open.
#[derive(Clone, Debug)]
pub enum AnalysisOf {
    /// By default the channel's latest game, and with none the start.
    Game(Option<GameId>),
    Record(Box<Study>),
}

pub fn analyze(service: &Service, call: &Call, subject: AnalysisOf) -> Result<Message> {
    let new = |content| service.create_study(call, NewStudy { content, origin: None });
    let id = match subject {
        AnalysisOf::Record(content) => new(*content)?,
        AnalysisOf::Game(game) => match of_game(service, call, game) {
            Err(Failure::Refused(Refusal::NoGame)) => new(Study::new(Position::start()))?,
            found => found?,
        },
    };
    let language = call.language;
    let message = if service.board_url.is_some() {
        let in_chat = Button::plain(
            t!(language, "button-in-chat"),
            Action::Study(id, Spot::default(), StudyAction::Open),
        );
        link_to(service, call, id)?.with_buttons([in_chat])
    } else {
        view(service, call, id, None)?.overview()
    };
    Ok(study::with_list(message, language, &service.studies(call, MAX_OPTIONS as u32)?))
}

fn link_to(service: &Service, call: &Call, id: StudyId) -> Result<Message> {
    let title = study::title(call.language, &service.stored_study(call, id)?.heading);
    Ok(link::to_analysis(call.language, &title, &service.ticket(call, Destination::Study(id))?))
}

/// The caller's one study of a game, brought up to date.
pub fn of_game(service: &Service, call: &Call, game: Option<GameId>) -> Result<StudyId> {
    let full_record = service.full_record(call, game)?;
    service.note_watcher(call, &full_record.game)?;
    let version = GameVersion::of(&full_record.game);
    service.study_of_game(call, version, Study::from(&record::pgn(full_record)))
}

/// One of the caller's studies. It first takes in its game's new moves, if the caller may still see them.
pub fn up_to_date(service: &Service, call: &Call, id: StudyId) -> Result<StoredStudy> {
    let stored = service.stored_study(call, id)?;
    match service.outgrowing_game(call, &stored)? {
        Some(game) if of_game(service, call, Some(game)).is_ok() => service.stored_study(call, id),
        _ => Ok(stored),
    }
}

pub fn import(service: &Service, call: &Call, read: Salvaged) -> Result<Message> {
    let notice = view::unread(call.language, &read);
    let id = service.create_study(call, NewStudy { content: read.study, origin: None })?;
    Ok(view(service, call, id, None)?.overview().between(t!(call.language, "imported"), notice))
}

/// A study at one of its positions, by default the end of its main line.
pub fn view(service: &Service, call: &Call, id: StudyId, spot: Option<Spot>) -> Result<StudyView> {
    let OpenStudy { stored, content } = OpenStudy::read(up_to_date(service, call, id)?)?;
    let main_line = content.main_line();
    let spot = spot.unwrap_or_else(|| Spot::of(main_line.record.acts()));
    Ok(StudyView {
        viewer: onlooker(service, call)?,
        heading: stored.heading,
        main_line,
        place: StudyTree::new(content).at(spot).ok_or(Refusal::GoneStudyMove)?,
        has_page: service.board_url.is_some(),
    })
}

/// Adds a move, and any forced turns that follow it.
pub fn play(service: &Service, call: &Call, id: StudyId, spot: Spot, chosen: Move) -> Result<Message> {
    let mut line = view(service, call, id, Some(spot))?.place.line;
    line.push(Act::Move(chosen))?;
    while line.game().outcome().is_none()
        && let Some(forced) = line.game().position().forced()
    {
        line.push(Act::Forced(forced))?;
    }
    let kind =
        EditKind::Add { line: line.acts().iter().copied().map(Node::from).collect(), ends_game: false };
    service.change_study(call, id, &StudyChange::Edit(vec![Edit { path: Vec::new(), kind }]))?;
    Ok(view(service, call, id, Some(Spot::of(line.acts())))?.next())
}

pub fn rename(service: &Service, call: &Call, id: StudyId, spot: Spot, name: String) -> Result<Message> {
    service.change_study(call, id, &StudyChange::Rename(name))?;
    Ok(view(service, call, id, Some(spot))?.overview().with_note(t!(call.language, "saved-study")))
}

pub fn perform(
    service: &Service,
    call: &Call,
    id: StudyId,
    spot: Spot,
    action: StudyAction,
) -> Result<Response> {
    use StudyAction::{Back, First, Last, Next, Show};
    let language = call.language;
    let here = || view(service, call, id, Some(spot));
    Ok(match action {
        Show | First | Back | Next | Last => Response::update(here()?.overview()),
        // A new message leaves the list, and any ticket, in place.
        StudyAction::Open => Response::new(view(service, call, id, None)?.overview()),
        StudyAction::OpenOnPage => Response::new(link_to(service, call, id)?),
        StudyAction::Evaluate => {
            let StudyView { viewer, place, .. } = here()?;
            let job = learning::evaluate(service, call, place.line)?;
            Response::later(job.map(move |found| {
                exploring::evaluation(language, &found).message(Scene::new(&found.position), viewer)
            }))
        }
        StudyAction::Rename => {
            Answer::Form(study::name_form(language, &service.stored_study(call, id)?.heading, spot)).into()
        }
        StudyAction::Export => {
            Response::new(study::export(language, id, &service.study(call, id)?.into_export()))
        }
        StudyAction::PostPosition => Response::new(here()?.posted()),
        StudyAction::PostReplay => {
            let shown = here()?;
            Response::later(Job::new(JobKind::Replay { is_private: false }, move |_, _| Ok(shown.replay())))
        }
        StudyAction::AskToDelete => {
            let name = markup::literal(&study::title(language, &service.stored_study(call, id)?.heading));
            let question = t!(language, "delete-study-question", name = name);
            Response::new(Message::confirmation(
                language,
                question,
                Action::Study(id, spot, StudyAction::Delete),
            ))
        }
        StudyAction::Delete => {
            service.delete_study(call, id)?;
            Response::update(Message::private(t!(language, "deleted-study")))
        }
    })
}
