use sovereign_rules::any::Turn;

use super::lessons::{LESSONS, Lesson};
use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::transaction::tx::Service;

impl Service {
    pub fn solved_lessons(&self, call: &Call) -> Result<Vec<&'static Lesson>> {
        let names = self.read(call, |tx| Ok(tx.solved_lessons(call.user)?))?;
        Ok(LESSONS.iter().filter(|lesson| names.iter().any(|name| name == lesson.name)).collect())
    }

    /// Says whether a turn solves the lesson, and remembers it if so.
    pub fn try_lesson(&self, call: &Call, lesson: &Lesson, turn: &Turn) -> Result<bool> {
        let is_solved = lesson.goal.is_met_by(turn);
        if is_solved {
            self.write_once(call, |tx| Ok(tx.solve_lesson(call.user, lesson.name)?))?;
        }
        Ok(is_solved)
    }
}
