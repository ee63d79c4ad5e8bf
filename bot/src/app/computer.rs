use std::time::Duration;

use sovereign_data::GameId;
use sovereign_engine::{Engine, Level, Limit};

use super::limits::Costly;
use super::{Answer, App, Handled, announce};
use crate::service::{Call, Proposal, Refusal, Target, computer_side};
use crate::view::{self, words};

const HINT_TIME: Duration = Duration::from_millis(800);
/// A few seconds' work.
const REVIEW_NODES: u64 = 1_200_000;

impl App {
    pub fn computer(&self, call: &Call, proposal: Proposal, level: Level) -> Handled {
        let opens_thread = proposal.in_thread;
        self.service.check_computer_game(call, &proposal)?;
        let start = move |app: &Self, call: &Call, thread| {
            announce(call, &app.service.start_computer_game(call, proposal, level, thread)?)
        };
        if !opens_thread {
            return start(self, call, None);
        }
        let computer = words::player(call.language, sovereign_data::Player::Computer(level.number()));
        let name = t!(call.language, "versus", one = call.name.as_str(), two = computer);
        Ok(Answer::Thread { name, then: Box::new(move |app, call, thread| start(app, call, Some(thread))) }
            .into())
    }

    pub fn hint(&self, call: &Call) -> Handled {
        computer_side(&self.service.own_table(call, Target::Channel)?.0.game).ok_or(Refusal::NoHints)?;
        let game = self.service.table_to_move(call, Target::Channel)?.game;
        let viewer = self.viewer(call, &game)?;
        self.limits.spend(call, Costly::Hint)?;
        let work = move || {
            let thought = Engine::new().think(&game.state, Level::STRONGEST, Limit::Time(HINT_TIME), 0);
            let hint = thought.and_then(|thought| view::analysis::hint(viewer, &game, thought));
            hint.unwrap_or_else(|| view::refusal(viewer.language, &Refusal::GameOver))
        };
        Ok(Answer::Later { is_private: true, work: Box::new(work) }.into())
    }

    pub fn review(&self, call: &Call, id: GameId) -> Handled {
        let (game, record) = self.service.recorded_game(call, Some(id))?;
        // A forged button must not turn the engine on a game that is still being played.
        game.ending.ok_or(Refusal::StillLive)?;
        let viewer = self.viewer(call, &game)?;
        self.limits.spend(call, Costly::Review)?;
        let work = move || {
            view::analysis::review(viewer, &game, &record, &sovereign_engine::review(&record, REVIEW_NODES))
        };
        Ok(Answer::Later { is_private: true, work: Box::new(work) }.into())
    }
}
