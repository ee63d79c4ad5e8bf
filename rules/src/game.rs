use std::{fmt, str::FromStr};

use crate::{IllegalMove, Move, ParseMoveError, Position, PositionKey, Side, Status, Turn};

/// What a player does when it is up to them. The two players' acts strictly alternate.
/// It prints and parses as a canonical move, or as `swap`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Takes a turn.
    Move(Move),
    /// Takes over White after the first move. The people change sides; the position stays.
    Swap,
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(played) => played.fmt(f),
            Self::Swap => f.write_str("swap"),
        }
    }
}

impl FromStr for Act {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text == "swap" { Ok(Self::Swap) } else { text.parse().map(Self::Move) }
    }
}

/// Why a game refuses an act.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActError {
    /// The game has an outcome already.
    #[error("the game is over")]
    GameOver,
    /// This is not the moment for the swap.
    #[error("the swap is open only in answer to the first move from the standard start")]
    NoSwap,
    /// The move breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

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

/// How the rules end a game by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side has won.
    Checkmate(Side),
    /// Drawn: the side to move has no legal turn.
    Stalemate,
    /// Drawn: the position stands for the fifth time.
    FivefoldRepetition,
    /// Drawn: 75 moves each without a capture or pawn move.
    SeventyFiveMoves,
    /// Drawn: only the two kings are on the board.
    BareKings,
}

/// A ground on which a player may claim a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawClaim {
    /// The position stands for the third time.
    ThreefoldRepetition,
    /// 50 moves each without a capture or pawn move.
    FiftyMoves,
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
    /// The turns taken in this game, whatever its start position's FEN counted.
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
pub struct Game(Box<Checkpoint>);

impl Game {
    /// A game from this position. Only the standard start has the swap.
    pub fn new(start: Position) -> Self {
        let swap = if start == Position::start() { Swap::Ahead } else { Swap::Gone };
        Self::resume(Checkpoint { position: start, last_turn: None, earlier: Vec::new(), turns: 0, swap })
    }

    /// Goes on from a stored [`Game::checkpoint`].
    pub fn resume(checkpoint: Checkpoint) -> Self {
        Self(Box::new(checkpoint))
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

    /// Takes a turn or swaps. A refusal changes nothing.
    pub fn act(&mut self, act: Act) -> Result<(), ActError> {
        if self.outcome().is_some() {
            return Err(ActError::GameOver);
        }
        match act {
            Act::Move(played) => self.advance(Turn::new(self.position(), played)?),
            Act::Swap if self.0.swap == Swap::Open => self.0.swap = Swap::Taken,
            Act::Swap => return Err(ActError::NoSwap),
        }
        Ok(())
    }

    fn advance(&mut self, turn: Turn) {
        let state = &mut *self.0;
        if state.position.is_irreversible(turn.played()) {
            state.earlier.clear();
        } else {
            state.earlier.push(state.position.key());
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
        let position = self.position();
        match position.status() {
            Status::Checkmate => Some(Outcome::Checkmate(!position.turn())),
            Status::Stalemate => Some(Outcome::Stalemate),
            _ if position.board().occupied().len() == 2 => Some(Outcome::BareKings),
            _ if self.occurrences() >= 5 => Some(Outcome::FivefoldRepetition),
            _ if self.quiet_moves_each() >= 75 => Some(Outcome::SeventyFiveMoves),
            _ => None,
        }
    }

    /// The ground on which either player may claim a draw now.
    pub fn draw_claim(&self) -> Option<DrawClaim> {
        if self.occurrences() >= 3 {
            Some(DrawClaim::ThreefoldRepetition)
        } else {
            (self.quiet_moves_each() >= 50).then_some(DrawClaim::FiftyMoves)
        }
    }

    fn occurrences(&self) -> usize {
        let now = self.position().key();
        1 + self.0.earlier.iter().filter(|&&key| key == now).count()
    }

    fn quiet_moves_each(&self) -> usize {
        self.0.earlier.len() / 2
    }
}
