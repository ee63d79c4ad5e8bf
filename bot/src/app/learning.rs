//! Lessons, puzzles, analysis and advice. The functions that return data serve the page as well as chat.

use sovereign_data::{GameId, Grant};
use sovereign_engine::Theme;
use sovereign_render::Scene;
use sovereign_rules::any::{Position, Record, Turn};

use super::job::{Job, JobKind};
use super::records::{onlooker, solver, viewer};
use super::response::Response;
use crate::service::Odds;
use crate::service::policy::seating::is_solo;
use crate::service::{
    AnalysisOf, Call, Evaluation, GameReview, GameVersion, Hint, Refusal, Result, Service, Target,
};
use crate::view::learning::{exploring, lessons, puzzles, review, rules};
use crate::view::picking::tree::Step;
use crate::view::play::link;
use crate::view::{LearningAction, Message, Viewer};

pub fn perform(service: &Service, call: &Call, action: LearningAction) -> Result<Response> {
    let language = call.language;
    let update = |message: Option<Message>| message.map(Response::update).ok_or(Refusal::UnknownButton);
    let turn = |position: Option<Position>, tried| {
        position.and_then(|position| Turn::new(&position, tried).ok()).ok_or(Refusal::UnknownButton)
    };
    Ok(match action {
        LearningAction::Learn => Response::new(lessons::contents(language, &service.solved_lessons(call)?)),
        LearningAction::Lessons => {
            Response::update(lessons::contents(language, &service.solved_lessons(call)?))
        }
        LearningAction::TryLesson(lesson, tried) => {
            let turn = turn(Some(lesson.position()), tried)?;
            let verdict =
                if service.try_lesson(call, lesson, &turn)? { lessons::solved } else { lessons::missed };
            Response::update(verdict(onlooker(service, call)?, lesson, &turn))
        }
        LearningAction::Analysis(id, acts) => Response::update(exploring::overview(
            onlooker(service, call)?,
            id,
            &service.analysis(call, id, acts)?,
        )),
        LearningAction::Evaluate(id, acts) => {
            let viewer = onlooker(service, call)?;
            let job = evaluate(service, call, service.analysis(call, id, acts)?)?;
            Response::later(job.map(move |found| {
                exploring::evaluation(language, &found).message(Scene::new(&found.position), viewer)
            }))
        }
        LearningAction::Puzzle(theme) => Response::update(next_puzzle_message(service, call, theme)?),
        LearningAction::Puzzles => {
            Response::update(puzzles::contents(language, service.solver_rating(call)?))
        }
        LearningAction::TryPuzzle(stage, tried) => {
            let turn = turn(stage.position(), tried)?;
            let result = service.try_puzzle(call, stage, &turn)?;
            update(puzzles::verdict_message(solver(service, call, stage)?, stage, &turn, &result))?
        }
        LearningAction::Solution(stage) => {
            let rating = service.give_up_puzzle(call, stage.puzzle)?;
            update(puzzles::solution_message(solver(service, call, stage)?, stage, rating))?
        }
        LearningAction::PuzzleBoard(stage) => update(puzzles::bare(solver(service, call, stage)?, stage))?,
        LearningAction::Review(id) => {
            Response::later(review(service, call, id)?.map(|(viewer, found)| review::message(viewer, &found)))
        }
        LearningAction::ShowMistake(id, mistake) => {
            let (game, record) = service.recorded_game(call, Some(id))?;
            let explained = mistake.explain(&game, &record).ok_or(Refusal::UnknownButton)?;
            Response::new(review::mistake_message(viewer(service, call, &game)?, &game, &explained))
        }
        LearningAction::Commands => Response::new(rules::commands(language)),
        LearningAction::Rules(page) => Response::new(page.message(onlooker(service, call)?)),
        LearningAction::TurnRulePage(page) => Response::update(page.message(onlooker(service, call)?)),
    })
}

pub fn next_puzzle_message(service: &Service, call: &Call, theme: Option<Theme>) -> Result<Message> {
    let stage = service.next_puzzle(call, theme)?;
    Ok(puzzles::pose(solver(service, call, stage)?, stage, Step::Start).ok_or(Refusal::UnknownButton)?)
}

pub fn analyze(service: &Service, call: &Call, subject: AnalysisOf) -> Result<Message> {
    let (id, record) = service.begin_analysis(call, subject)?;
    Ok(match service.board_url {
        Some(_) => link::to_analysis(call.language, &service.address(call, Grant::Study(Some(id)))?),
        None => exploring::next(onlooker(service, call)?, id, &record),
    })
}

pub fn hint(service: &Service, call: &Call, target: Target) -> Result<Job<(Viewer, Hint)>> {
    if !is_solo(&service.own_game(call, target)?.0.game) {
        return Err(Refusal::NoHints.into());
    }
    let game = service.game_to_move(call, target)?.game;
    // A game against the computer can be set up from one against a person.
    let record = service.recorded_game(call, Some(game.id))?.1;
    if !record.start().is_start() && Odds::of(record.start()).is_none() {
        service.check_fair(call, &Record::new(game.state.position().clone()))?;
    }
    let viewer = viewer(service, call, &game)?;
    Ok(Job::new(JobKind::Hint(GameVersion::of(&game)), move |engine, should_stop| {
        Ok((viewer, Hint::search(game, engine, should_stop).ok_or(Refusal::GameOver)?))
    }))
}

pub fn review(service: &Service, call: &Call, id: GameId) -> Result<Job<(Viewer, GameReview)>> {
    let (game, record) = service.recorded_game(call, Some(id))?;
    // A forged button must not turn the engine on a game that is still being played.
    game.finish.ok_or(Refusal::StillLive)?;
    let record = record.of_two().ok_or(Refusal::NoRoyaleReview)?;
    let viewer = viewer(service, call, &game)?;
    Ok(Job::new(JobKind::Review, move |_, _| Ok((viewer, GameReview::search(game, &record, viewer.side)))))
}

/// The engine's view of the position at the end of a line.
pub fn evaluate(service: &Service, call: &Call, line: Record) -> Result<Job<Evaluation>> {
    service.check_fair(call, &line)?;
    Ok(Job::new(JobKind::Evaluation, move |engine, should_stop| {
        Ok(Evaluation::search(line.game(), engine, should_stop).ok_or(Refusal::PositionOver)?)
    }))
}
