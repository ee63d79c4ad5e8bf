//! Games against the computer. Its turn is stored as a deadline, so it survives a restart.

use sovereign_data::{Clock, Game, GameId, Timestamp, UserId};
use sovereign_engine::{Engine, Level, Limit};
use sovereign_rules::{Act, Side, Standing, Swap, Variant};

use super::command::DrawAction;
use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::policy::{ladder, offers, seating};

use crate::service::transaction::change::Change;

use crate::service::transaction::tx::{Access, Service};

pub const DEFAULT_LEVEL: Level = Level::new(3).unwrap();
/// The first level that overlooks nothing. Only from there does it swap: a newcomer should keep the side that they chose.
const CAREFUL_LEVEL: Level = Level::new(4).unwrap();
/// How far behind, in pawns, it must be to swap or to take a draw.
const SWAP_DEFICIT: f64 = 0.5;
const DRAW_DEFICIT: f64 = 3.0;
/// After so many turns a side, it also takes a draw in a level game.
const LONG_GAME: u32 = 80;

/// With a clock, it thinks for no more than this share of what is left.
const MOVES_TO_GO: u32 = 30;

/// A game in which the computer has a move to make, or an offer to answer.
pub struct ComputerTurn {
    game: Game,
    level: Level,
}

#[derive(Clone, Copy)]
pub struct ComputerDecision {
    version: GameVersion,
    act: Option<Act>,
    /// For each side, whether the computer would take a draw there.
    would_draw: [bool; 4],
}

impl ComputerTurn {
    pub(in crate::service) fn of(game: Game) -> Option<Self> {
        if !seating::waits_for_computer(&game) {
            return None;
        }
        let side = seating::computers(&game).next()?;
        let level = game.seats[side].player.level().and_then(Level::new).unwrap_or(DEFAULT_LEVEL);
        Some(Self { game, level })
    }

    pub fn version(&self) -> GameVersion {
        GameVersion::of(&self.game)
    }

    /// The person who waits for the computer.
    pub fn opponent(&self) -> Option<UserId> {
        self.game.seats.users().next()
    }

    fn limit(&self) -> Limit {
        let share = self.game.seats[self.game.turn()].time_left / MOVES_TO_GO;
        Limit::Time(if self.game.terms.clock == Clock::None {
            Level::THINKING_TIME
        } else {
            share.min(Level::THINKING_TIME)
        })
    }

    /// Searches for as long as its level does, or until `should_stop` says so.
    pub fn decide(&self, engine: &mut Engine, should_stop: impl Fn() -> bool) -> ComputerDecision {
        let state = &self.game.state;
        let has_turn = seating::is_computers_turn(&self.game);
        let seed = fastrand::u64(..);
        let thought = match self.game.climb {
            Some(climb) => {
                engine.analyze_as(state, ladder::rung(climb.rung), self.limit(), seed, &should_stop)
            }
            None if self.game.variant() == Variant::Royale && !has_turn => None,
            None => engine.analyze(state, self.level, self.limit(), seed, &should_stop),
        }
        .map(|analysis| analysis.thought);
        let is_for_two = self.game.variant() == Variant::TwoPlayer;
        // The lower levels and rungs overlook too much to judge a position.
        let is_careless =
            self.level < CAREFUL_LEVEL || self.level == CAREFUL_LEVEL && self.game.climb.is_some();
        let judged = if is_careless && is_for_two {
            engine
                .analyze(state, CAREFUL_LEVEL, self.limit(), seed, &should_stop)
                .map(|analysis| analysis.thought)
        } else {
            thought
        };
        // A search for four tells only how the side to move stands.
        let lead = |side| match judged {
            Some(thought) if is_for_two => {
                if side == self.game.turn() { thought.score } else { -thought.score }.pawns()
            }
            _ => engine.lead(state.position(), side).pawns(),
        };
        let act = match state.swap() {
            Swap::Open if self.level >= CAREFUL_LEVEL && lead(self.game.turn()) < -SWAP_DEFICIT => {
                Some(Act::Swap)
            }
            _ => thought.map(|thought| Act::Move(thought.best)),
        };
        let is_long = state.turns() >= LONG_GAME * self.game.seats.sides().count() as u32;
        // A side that has no king loses in a draw, so it never takes one.
        let would_draw = Side::ALL.map(|side| {
            !matches!(state.position().standing(side), Standing::Interregnum(_) | Standing::Left)
                && lead(side) < if is_long { 0.5 } else { -DRAW_DEFICIT }
        });
        ComputerDecision { version: self.version(), act: if has_turn { act } else { None }, would_draw }
    }
}

impl Service {
    /// Notes that a game's player has asked for a hint, which on the ladder forfeits their step up.
    pub fn note_hint(&self, call: &Call, id: GameId) -> Result<()> {
        self.transact(Access::Durable, call.now, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, Target::Game(id))?);
            if let Some(climb) = &mut change.game.climb {
                climb.is_assisted = true;
            }
            change.save()
        })
    }

    /// Plays the computer's decision, unless the game has moved on. The news is to be posted.
    pub fn play_computers_decision(&self, decision: ComputerDecision, now: Timestamp) -> Result<()> {
        let ComputerDecision { version, act, would_draw } = decision;
        self.transact(Access::Durable, now, |tx| {
            let Some(game) = tx.load_game(version.game)?.filter(|game| GameVersion::of(game) == version)
            else {
                return Ok(());
            };
            let mut change = Change::new(tx, game);
            let mut answer = None;
            for side in seating::computers(&change.game).collect::<Vec<_>>() {
                if change.game.seats[side].draw_offer.is_none()
                    && offers::is_draw_offered_to(&change.game.seats, side)
                {
                    let action =
                        if would_draw[side as usize] { DrawAction::Accept } else { DrawAction::Decline };
                    answer = Some(change.draw(side, action)?);
                }
            }
            if let Some(headline) = answer {
                change.commit(headline)?;
            }
            let headline = match act {
                _ if !change.game.is_live() => return Ok(()),
                Some(act) => change.act(act)?,
                None => return change.save(),
            };
            if seating::is_computers_turn(&change.game) {
                change.commit_held(headline)
            } else {
                change.commit(headline)
            }
        })
    }
}
