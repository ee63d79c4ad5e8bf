//! Games against the computer. What it owes is a deadline row, so it survives a restart.

use std::time::Duration;

use sovereign_data::{ChannelId, Clock, Player, Reason, StoredGame, Timestamp, Topic};
use sovereign_engine::{Engine, Level, Limit};
use sovereign_rules::{Act, Side, Swap};

use super::challenge::start_game;
use super::change::Change;
use super::{Call, Moment, News, Proposal, Refusal, Result, Service};

pub const DEFAULT_LEVEL: Level = Level::new(3).unwrap();
/// However many games wait, the last of them is answered in about this long.
const ROUND_OF_ALL_GAMES: Duration = Duration::from_secs(3);
const LEAST_THINKING_TIME: Duration = Duration::from_millis(20);
/// How far behind, in pawns, it must be to swap or to take a draw.
const SWAP_DEFICIT: f64 = 0.5;
const DRAW_DEFICIT: f64 = 3.0;
/// From this turn on, it also takes a draw in a level game.
const LONG_GAME: u32 = 160;

/// A game in which the computer has a move to make, or an offer to answer.
pub struct Task {
    game: StoredGame,
    side: Side,
    level: Level,
}

pub struct Decision {
    moment: Moment,
    side: Side,
    act: Option<Act>,
    would_draw: bool,
}

/// The computer's side, if it plays in a game.
pub fn computer_side(game: &StoredGame) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| game.seats[side].player.level().is_some())
}

pub(super) fn has_task(game: &StoredGame) -> bool {
    game.ending.is_none()
        && computer_side(game)
            .is_some_and(|side| game.turn() == side || game.seats[!side].draw_offer.is_some())
}

impl Task {
    pub(super) fn of(game: StoredGame) -> Option<Self> {
        let side = computer_side(&game)?;
        let level = game.seats[side].player.level().and_then(Level::new).unwrap_or(DEFAULT_LEVEL);
        Some(Self { game, side, level })
    }

    /// Searches, for less long the more games share the processor.
    pub fn decide(&self, games_waiting: usize) -> Decision {
        let (state, has_turn) = (&self.game.state, self.game.turn() == self.side);
        let limit = Limit::Time(thinking_time(games_waiting));
        let thought = Engine::new().think(state, self.level, limit, fastrand::u64(..));
        // The first level's search sees no replies, so it could not judge a position.
        let judged = if self.level.number() == 1 {
            Engine::new().think(state, DEFAULT_LEVEL, limit, 0)
        } else {
            thought
        };
        let lead =
            judged.map_or(0.0, |thought| if has_turn { thought.score } else { -thought.score }.pawns());
        let act = match state.swap() {
            Swap::Open if lead < -SWAP_DEFICIT => Some(Act::Swap),
            _ => thought.map(|thought| Act::Move(thought.best)),
        };
        let would_draw = lead < if state.turns() >= LONG_GAME { 0.5 } else { -DRAW_DEFICIT };
        Decision {
            moment: Moment::of(&self.game),
            side: self.side,
            act: act.filter(|_| has_turn),
            would_draw,
        }
    }
}

fn thinking_time(games_waiting: usize) -> Duration {
    (ROUND_OF_ALL_GAMES / games_waiting.max(1) as u32).clamp(LEAST_THINKING_TIME, Level::THINKING_TIME)
}

impl Service {
    /// Whether a game against the computer could start from here.
    pub fn check_computer_game(&self, call: &Call, proposal: &Proposal) -> Result<()> {
        if !call.reachable {
            return Err(Refusal::NoComputerHere);
        }
        self.store.read(|tx| proposal.check(tx, call))
    }

    pub fn start_computer_game(
        &self,
        call: &Call,
        proposal: Proposal,
        level: Level,
        thread: Option<ChannelId>,
    ) -> Result<News> {
        self.check_computer_game(call, &proposal)?;
        let challenge = Proposal { rated: false, clock: Clock::None, ..proposal }.into_challenge(call);
        self.once(call, |tx| {
            start_game(tx, call, thread, &challenge, (Player::Computer(level.number()), String::new()))
        })
    }

    /// Carries a decision out, unless the game has moved on. The scheduler posts the news.
    pub fn carry_out(&self, decision: &Decision, now: Timestamp) -> Result<()> {
        let Decision { moment, side, act, would_draw } = *decision;
        self.store.write(|tx| {
            let Some(game) = tx.game(moment.game)?.filter(|game| Moment::of(game) == moment) else {
                return Ok(());
            };
            let mut change = Change::new(tx, game, now);
            let is_offered = change.game.seats[!side].draw_offer.take().is_some();
            if is_offered && would_draw {
                let headline = change.end(Reason::Agreement, None);
                return change.commit(headline, None).map(drop);
            }
            if is_offered {
                change = Change::new(tx, change.commit((Topic::DrawDeclined, side), None)?.table.game, now);
            }
            match act {
                Some(act) => change.act(act).and_then(|headline| change.commit(headline, None)).map(drop),
                None => change.save(),
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_more_games_wait_the_less_each_thinks() {
        assert_eq!(
            [0, 1, 3, 50, 5_000].map(|waiting| thinking_time(waiting).as_millis()),
            [1_900, 1_900, 1_000, 60, 20]
        );
    }
}
