use crate::{Act, ActError, DrawClaim, Outcome, Position, PositionKey, Turn, Variant};

/// Where a game stands with the opening swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap {
    /// The first move is still to come.
    Ahead,
    /// The player to move may swap.
    Open,
    /// The players swapped.
    Taken,
    /// It was declined, or the game began from a set-up position.
    Gone,
}

/// All that the rules need to go on with a game. Its size has a bound, however long the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Checkpoint {
    /// The position now.
    pub position: Position,
    /// The turn that led to it.
    pub last_turn: Option<Turn>,
    /// The positions before it since the last capture or pawn move, oldest first.
    pub earlier: Vec<PositionKey>,
    /// The acts of this game but the swap, whatever its start position's FEN counted.
    pub turns: u32,
    /// The state of the swap.
    pub swap: Swap,
}

/// A game under way or ended by the rules: a position, with the swap and the draws.
/// A [`Record`](crate::Record) keeps the whole history.
///
/// ```
/// use sovereign_rules::{Act, Game, Position, Swap};
///
/// let mut game = Game::new(Position::start());
/// game.act("e2e4".parse()?)?;
/// assert_eq!(game.swap(), Swap::Open);
/// game.act(Act::Swap)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(Checkpoint);

impl Game {
    /// A game from this position. Only the standard start for two has the swap.
    pub fn new(start: Position) -> Self {
        let has_swap = start.variant() == Variant::TwoPlayer && start.is_start();
        let swap = if has_swap { Swap::Ahead } else { Swap::Gone };
        Self(Checkpoint { position: start, last_turn: None, earlier: Vec::new(), turns: 0, swap })
    }

    /// Goes on from a stored [`Game::checkpoint`].
    pub fn resume(checkpoint: Checkpoint) -> Self {
        Self(checkpoint)
    }

    /// What to store in order to [`Game::resume`].
    pub fn checkpoint(&self) -> &Checkpoint {
        &self.0
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// The turn that led to the position.
    pub fn last_turn(&self) -> Option<&Turn> {
        self.0.last_turn.as_ref()
    }

    /// How many turns have been taken. The swap is none.
    pub fn turns(&self) -> u32 {
        self.0.turns
    }

    /// The state of the swap.
    pub fn swap(&self) -> Swap {
        self.0.swap
    }

    /// Takes a turn, swaps, or has a side leave. A refusal changes nothing.
    pub fn act(&mut self, act: Act) -> Result<(), ActError> {
        if self.outcome().is_some() {
            return Err(ActError::GameOver);
        }
        match act {
            Act::Swap if self.0.swap == Swap::Open => self.0.swap = Swap::Taken,
            Act::Swap => return Err(ActError::NoSwap),
            _ => self.advance(Turn::of(self.position(), act)?),
        }
        Ok(())
    }

    fn advance(&mut self, turn: Turn) {
        let state = &mut self.0;
        match turn.act() {
            Act::Move(played) if state.position.is_irreversible(played) => state.earlier.clear(),
            Act::Move(_) | Act::Forced(_) => state.earlier.push(state.position.key()),
            // Neither is a turn that the draws count.
            Act::Leave(_) | Act::Swap => {}
        }
        state.swap = match state.swap {
            Swap::Ahead => Swap::Open,
            Swap::Open | Swap::Gone => Swap::Gone,
            Swap::Taken => Swap::Taken,
        };
        state.turns = state.turns.saturating_add(1);
        state.position = turn.after().clone();
        state.last_turn = Some(turn);
    }

    /// How the game has ended, if the rules have ended it.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.position() {
            Position::TwoPlayer(position) => position.outcome(&self.0.earlier),
            Position::Royale(position) => position.outcome(&self.0.earlier),
        }
    }

    /// The ground on which a player may claim a draw now. With four there is never one.
    pub fn draw_claim(&self) -> Option<DrawClaim> {
        self.position().of_two()?.draw_claim(&self.0.earlier)
    }
}
