use std::sync::Arc;

use super::{Act, Position, Turn};
use crate::{ActError, DrawClaim, PositionKey, Swap, royale};

/// A game of either kind, under way or ended by the rules. A [`Record`](super::Record) keeps the whole history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    position: Position,
    last_turn: Option<Turn>,
    turns: u32,
}

/// The same game, in its own kind's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rules {
    /// For two.
    TwoPlayer(crate::Game),
    /// For four.
    Royale(royale::Game),
}

/// How the rules have ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One for two.
    TwoPlayer(crate::Outcome),
    /// One for four.
    Royale(royale::Outcome),
}

/// All that is needed to go on with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The position now.
    pub position: Position,
    /// The turn that led to it.
    pub last_turn: Option<Turn>,
    /// The positions before it since the last capture or pawn move, oldest first.
    pub earlier: Vec<PositionKey>,
    /// As [`Game::turns`].
    pub turns: u32,
    /// The state of the swap.
    pub swap: Swap,
}

impl Game {
    /// A game from this position.
    pub fn new(start: Position) -> Self {
        let rules = match &start {
            Position::TwoPlayer(start) => Rules::TwoPlayer(crate::Game::new((**start).clone())),
            Position::Royale(start) => Rules::Royale(royale::Game::new((**start).clone())),
        };
        Self { rules, position: start, last_turn: None, turns: 0 }
    }

    /// Goes on from a stored [`Game::checkpoint`].
    pub fn resume(Checkpoint { position, last_turn, earlier, turns, swap }: Checkpoint) -> Self {
        let rules = match position.clone() {
            Position::TwoPlayer(position) => {
                let narrowed = last_turn.as_ref().and_then(|turn| match turn.before() {
                    Position::TwoPlayer(before) => crate::Turn::new(before, turn.played()?).ok(),
                    Position::Royale(_) => None,
                });
                let position = Arc::unwrap_or_clone(position);
                let checkpoint = crate::Checkpoint { position, last_turn: narrowed, earlier, turns, swap };
                Rules::TwoPlayer(crate::Game::resume(checkpoint))
            }
            Position::Royale(position) => {
                Rules::Royale(royale::Game::resume(Arc::unwrap_or_clone(position), earlier))
            }
        };
        Self { rules, position, last_turn, turns }
    }

    /// What to store in order to [`Game::resume`].
    pub fn checkpoint(&self) -> Checkpoint {
        let earlier = match &self.rules {
            Rules::TwoPlayer(game) => game.checkpoint().earlier.clone(),
            Rules::Royale(game) => game.earlier().to_vec(),
        };
        let (position, last_turn) = (self.position.clone(), self.last_turn.clone());
        Checkpoint { position, last_turn, earlier, turns: self.turns, swap: self.swap() }
    }

    /// The game in its own kind's terms.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The turn that led to the position.
    pub fn last_turn(&self) -> Option<&Turn> {
        self.last_turn.as_ref()
    }

    /// How many [`Turn`]s the game has had: every act but the swap.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// The state of the swap, which the game for four does not have.
    pub fn swap(&self) -> Swap {
        if let Rules::TwoPlayer(game) = &self.rules { game.swap() } else { Swap::Gone }
    }

    /// Does something. A refusal changes nothing.
    pub fn act(&mut self, act: Act) -> Result<(), ActError> {
        let after: Position = match &mut self.rules {
            Rules::TwoPlayer(game) => game.act(act.try_into()?).map(|()| game.position().clone().into())?,
            Rules::Royale(game) => game.act(act.try_into()?).map(|()| game.position().clone().into())?,
        };
        if act != Act::Swap {
            let before = std::mem::replace(&mut self.position, after.clone());
            (self.last_turn, self.turns) = (Some(Turn { before, act, after }), self.turns.saturating_add(1));
        }
        Ok(())
    }

    /// How the game has ended, if the rules have ended it.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.rules {
            Rules::TwoPlayer(game) => game.outcome().map(Outcome::TwoPlayer),
            Rules::Royale(game) => game.outcome().map(Outcome::Royale),
        }
    }

    /// The ground on which a player may claim a draw now. With four there is never one.
    pub fn draw_claim(&self) -> Option<DrawClaim> {
        if let Rules::TwoPlayer(game) = &self.rules { game.draw_claim() } else { None }
    }
}

impl From<crate::Game> for Game {
    fn from(game: crate::Game) -> Self {
        let (position, last_turn) = (game.position().clone().into(), game.last_turn().map(Turn::from));
        Self { position, last_turn, turns: game.turns(), rules: Rules::TwoPlayer(game) }
    }
}
