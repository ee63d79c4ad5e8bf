//! All that a player could do next.

use crate::service::learning::practice::Today;
use crate::service::play::queue::Queue;
use sovereign_data::{Climber, Game};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::learning::lesson::Lesson;
use crate::service::policy::{clock, seating};
use crate::service::transaction::tx::Service;

pub struct Panel {
    /// The games that wait for the caller's move, those with the least time first.
    pub waiting: Vec<Game>,
    /// How many more are live.
    pub other_games: usize,
    pub climber: Climber,
    pub queue: Queue,
    pub today: Today,
    pub next_lesson: Option<&'static Lesson>,
}

impl Service {
    pub fn panel(&self, call: &Call) -> Result<Panel> {
        let mut live = self.end_overdue_and_load(call, |tx| Ok(tx.live_games_of(call.user)?))?;
        live.retain(Game::is_live);
        live.sort_by_key(clock::end_of_time);
        let (waiting, others): (Vec<_>, Vec<_>) =
            live.into_iter().partition(|game| seating::waits_for(game, call.user));
        let solved = self.solved_lessons(call)?;
        self.read(call, |tx| {
            Ok(Panel {
                waiting,
                other_games: others.len(),
                queue: tx.queue(call.user)?,
                today: tx.today(call.user)?,
                climber: tx.climber_or_newcomer(call.user)?,
                next_lesson: Lesson::all().find(|lesson| !solved.contains(lesson)),
            })
        })
    }
}
