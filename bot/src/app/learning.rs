//! Lessons, puzzles, analysis and advice. The functions that return data serve the page as well as chat.

use sovereign_engine::Theme;
use sovereign_rules::{Move, Position, Record, Turn};

use super::job::{Job, JobKind};
use super::records::{mover, onlooker, solver, viewer};
use super::response::{Answer, Response};
use crate::service::policy::ladder::help_costs_step;
use crate::service::policy::seating::is_solo;
use crate::service::{
    Call, Course, Evaluation, GameReview, GameVersion, Hint, RecordId, Refusal, Result, Retry, RetryVerdict,
    Reviewable, Service, Target,
};
use crate::view::learning::{lessons, puzzles, review, rules, study};
use crate::view::picking::tree::Step;
use crate::view::{LearningAction, Message, Viewer};

pub fn perform(service: &Service, call: &Call, action: LearningAction) -> Result<Response> {
    let language = call.language;
    let update = |message: Option<Message>| message.map(Response::update).ok_or(Refusal::UnknownButton);
    let turn = |position: Option<Position>, tried| {
        position.and_then(|position| Turn::new(&position, tried).ok()).ok_or(Refusal::UnknownButton)
    };
    Ok(match action {
        LearningAction::Learn => {
            let solved = service.solved_lessons(call)?;
            Response::new(lessons::contents(language, Course::next_for(&solved), &solved))
        }
        LearningAction::Lessons(course) => {
            Response::update(lessons::contents(language, course, &service.solved_lessons(call)?))
        }
        LearningAction::TryLesson(stage, tried) => update(lessons::verdict_message(
            onlooker(service, call)?,
            stage,
            &service.try_lesson(call, stage, tried)?,
        ))?,
        LearningAction::Paste => Answer::Form(study::paste_form(language)).into(),
        LearningAction::Puzzle(theme) => Response::update(next_puzzle_message(service, call, theme)?),
        LearningAction::PracticeLesson(stage) => Response::new(
            lessons::exercise(onlooker(service, call)?, stage, Step::Start).ok_or(Refusal::UnknownButton)?,
        ),
        LearningAction::PracticePuzzles(theme) => {
            Response::new(next_puzzle_message(service, call, Some(theme))?)
        }
        LearningAction::OwnDaily => {
            let stage = service.own_daily(call)?;
            let posed = puzzles::pose(solver(service, call, stage)?, stage, Step::Start);
            Response::new(posed.ok_or(Refusal::UnknownButton)?.with_note(t!(language, "daily-terms")))
        }
        LearningAction::DueMistake => {
            let retry = service.due_retry(call)?;
            let played = turn_to_retry(service, call, retry)?;
            let picker =
                review::retry_picker(mover(service, call, played.side())?, retry, &played, Step::Start);
            Response::new(picker.ok_or(Refusal::UnknownButton)?)
        }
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
        LearningAction::ShowMistake(source, mistake) => {
            let subject = service.reviewable(call, source)?;
            let explained = subject.explain_mistake(mistake).ok_or(Refusal::UnknownButton)?;
            service.check_fair(
                call,
                &Record::replay(explained.played.before().clone(), [explained.played.act()])?,
            )?;
            Response::new(review::mistake_message(
                reader(service, call, &subject)?,
                source,
                &subject,
                &explained,
            ))
        }
        LearningAction::TryAgain(retry, tried) => {
            let position = turn_to_retry(service, call, retry)?.before().clone();
            let viewer = mover(service, call, position.turn())?;
            let fen = position.to_string();
            let drills = service.today(call)?.drills;
            let others = drills.iter().filter(|other| other.fen != fen).count();
            let is_due = others < drills.len();
            let job = try_again(service, call, position, tried, retry.better)?;
            Response::later(job.map(move |verdict| {
                let message = review::retry_message(viewer, retry, &verdict, others);
                if is_due { message.with_note(t!(language, "retry-returns")) } else { message }
            }))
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

pub fn hint(service: &Service, call: &Call, target: Target) -> Result<Job<(Viewer, Hint)>> {
    if !is_solo(&service.own_game(call, target)?.0.game) {
        return Err(Refusal::NoHints.into());
    }
    let game = service.game_to_move(call, target)?.game;
    // A game against the computer can be set up from one against a person, or can copy its moves.
    service.check_fair_hint(call, &game)?;
    if help_costs_step(&game) {
        service.note_hint(call, game.id)?;
    }
    let viewer = viewer(service, call, &game)?;
    Ok(Job::new(JobKind::Hint(GameVersion::of(&game)), move |engine, should_stop| {
        Ok((viewer, Hint::search(game, engine, should_stop).ok_or(Refusal::GameOver)?))
    }))
}

pub fn review(service: &Service, call: &Call, source: RecordId) -> Result<Job<(Viewer, GameReview)>> {
    review_job(service, call, service.reviewable(call, source)?)
}

pub fn review_record(service: &Service, call: &Call, record: Record) -> Result<Job<(Viewer, GameReview)>> {
    review_job(service, call, Reviewable::of_record(record)?)
}

fn review_job(service: &Service, call: &Call, subject: Reviewable) -> Result<Job<(Viewer, GameReview)>> {
    service.check_fair(call, &subject.record)?;
    let viewer = reader(service, call, &subject)?;
    let user = call.user;
    let job = Job::new(JobKind::Review, move |_, is_abandoned| {
        Ok((viewer, subject.review(is_abandoned, |_| ()).shortened()))
    });
    Ok(job.keeping(call, move |(_, review)| {
        let drills = review.drills_of(user);
        move |service, call| service.keep_drills(call, &drills)
    }))
}

fn reader(service: &Service, call: &Call, subject: &Reviewable) -> Result<Viewer> {
    match (&subject.game, &subject.sides[..]) {
        (Some(_), &[own]) => mover(service, call, own),
        _ => onlooker(service, call),
    }
}

pub fn turn_to_retry(service: &Service, call: &Call, retry: Retry) -> Result<Turn> {
    Ok(service.reviewable(call, retry.source)?.turn(retry.turn).ok_or(Refusal::UnknownButton)?)
}

/// Judges a second try at a position, against the move that a review has found better.
pub fn try_again(
    service: &Service,
    call: &Call,
    position: Position,
    tried: Move,
    better: Move,
) -> Result<Job<RetryVerdict>> {
    service.check_fair(call, &Record::new(position.clone()))?;
    let fen = position.to_string();
    let job = Job::new(JobKind::Evaluation, move |_, _| {
        Ok(RetryVerdict::search(&position, tried, better).ok_or(Refusal::UnknownButton)?)
    });
    Ok(job.keeping(call, |&RetryVerdict { is_good, .. }| {
        move |service, call| service.note_retry(call, &fen, is_good)
    }))
}

/// The engine's view of the position at the end of a line.
pub fn evaluate(service: &Service, call: &Call, line: Record) -> Result<Job<Evaluation>> {
    service.check_fair(call, &line)?;
    Ok(Job::new(JobKind::Evaluation, move |engine, should_stop| {
        Ok(Evaluation::search(line.game(), engine, should_stop).ok_or(Refusal::PositionOver)?)
    }))
}
