//! Judging a try at a lesson, and remembering which are solved.

use crate::service::failure::{Failure, Result};
use sovereign_engine::Engine;
use sovereign_rules::{Act, Record, Turn};

use super::advice::Refutation;
use super::course::LessonStage;
use super::lesson::{Goal, Lesson};
use crate::service::call::Call;
use crate::service::transaction::tx::Service;

/// A move that is not the lesson's own is compared with that in searches of so many positions.
const COMPARISON_NODES: u64 = 30_000;

/// What came of a try. `alternative` is a move that was not the lesson's own, but as good.
pub enum LessonResult {
    Onward { next: LessonStage, alternative: Option<Turn> },
    Solved { turn: Turn, is_alternative: bool },
    Missed { turn: Turn, refutation: Option<Box<Refutation>> },
}

impl Service {
    pub fn solved_lessons(&self, call: &Call) -> Result<Vec<&'static Lesson>> {
        let names = self.read(call, |tx| Ok(tx.solved_lessons(call.user)?))?;
        Ok(Lesson::all().filter(|lesson| names.iter().any(|name| name == lesson.name)).collect())
    }

    pub fn try_lesson(&self, call: &Call, stage: LessonStage, tried: Act) -> Result<LessonResult> {
        let LessonStage { lesson, step } = stage;
        let next = LessonStage::new(lesson, step + 1);
        if let Some(next) = next
            && tried == stage.solution()
        {
            return Ok(LessonResult::Onward { next, alternative: None });
        }
        let turn = Turn::of(stage.game().position(), tried)?;
        let asks_engine = lesson.goal == Goal::Line && tried != stage.solution();
        // In a position from a game at stake, the lesson goes on with no word from the engine.
        let asks_engine = asks_engine
            && match self.check_fair(call, &Record::new(turn.before().clone())) {
                Err(Failure::Refused(_)) => turn.before().is_start(),
                checked => checked.map(|()| true)?,
            };
        let is_alternative = asks_engine && is_as_good(&turn, stage.solution());
        if !(is_alternative || tried == stage.solution() || lesson.goal.is_met_by(&turn)) {
            let refutation = asks_engine.then(|| Refutation::search(&turn)).flatten().map(Box::new);
            return Ok(LessonResult::Missed { turn, refutation });
        }
        if let Some(next) = next {
            return Ok(LessonResult::Onward { next, alternative: Some(turn) });
        }
        self.write_once(call, |tx| Ok(tx.solve_lesson(call.user, lesson.name)?))?;
        Ok(LessonResult::Solved { turn, is_alternative })
    }
}

fn is_as_good(turn: &Turn, solution: Act) -> bool {
    match (turn.before(), turn.played(), solution) {
        (position, Some(tried), Act::Move(own)) => {
            Engine::new().is_about_as_good(position, tried, own, COMPARISON_NODES)
        }
        _ => false,
    }
}
