//! The one way in for a command in a game.

use super::command::{GameCommand, GameOutcome};
use crate::service::call::{Call, Target};
use crate::service::failure::{Failure, Result};
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::Service;

impl Service {
    pub fn perform(&self, call: &Call, target: Target, command: &GameCommand) -> Result<GameOutcome> {
        if let Some(ballot) = self.as_ballot(call, target, command)? {
            return Ok(ballot);
        }
        let outcome = match *command {
            GameCommand::Move(ref input) => self.play(call, target, input),
            GameCommand::Swap => self.swap(call, target),
            GameCommand::Draw(action) => self.draw(call, target, action),
            GameCommand::Undo => self.ask_takeback(call, target),
            GameCommand::AnswerDraw { accept } => self.answer_draw(call, target, accept),
            GameCommand::AnswerTakeback { accept } => self.answer_takeback(call, target, accept),
            GameCommand::Resign(confirmation) => self.resign(call, target, confirmation),
            GameCommand::Abort(confirmation) => self.abort(call, target, confirmation),
            GameCommand::Claim => self.claim_win(call, target),
            GameCommand::Flag => match self.own_game(call, target.at_any_revision()) {
                Ok(_) | Err(Failure::Refused(Refusal::TimeOutPending)) => Ok(GameOutcome::Unchanged),
                Err(failure) => Err(failure),
            },
            GameCommand::Rematch => self.rematch(call, target.game()),
            GameCommand::Block => self.block_opponent(call, target.game()).map(|()| GameOutcome::Blocked),
            GameCommand::CallOffRematch => self.call_off_rematch(call, target.game()),
            GameCommand::AddLine { ref text } => self.add_line(call, target, text),
            GameCommand::RemoveLine { line } => self.remove_line(call, target, line),
            GameCommand::GiveTime => self.give_time(call, target),
            GameCommand::Ready => self.ready(call, target),
            GameCommand::ClearLines => self.clear_lines(call, target),
        };
        // No command acts on a game whose time has run out. The call may have come before the scheduler did.
        let Err(Failure::Refused(Refusal::GameOver)) = outcome else { return outcome };
        match self.end_if_overdue(&call.following_up(false), target)? {
            Some(result) => Ok(GameOutcome::TimedOut(Box::new(result))),
            None if *command == GameCommand::Flag => Ok(GameOutcome::Unchanged),
            None => outcome,
        }
    }
}
