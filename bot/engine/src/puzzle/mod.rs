//! Positions with a win to find.

mod finding;
mod theme;

use std::fmt;
use std::str::FromStr;

use sovereign_rules::{Move, Position, Turn};

pub use self::theme::Theme;

/// It prints and parses as a line: the FEN, the solution, the theme and the rating, between tabs. The FEN
/// before the turn that led to it, and that turn's move, may follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver is to move.
    pub position: Position,
    /// The solver's moves, each followed by the best defense unless it mates.
    pub line: Vec<Move>,
    /// What it teaches.
    pub theme: Theme,
    /// A first guess, on the players' scale.
    pub rating: u32,
    /// The turn that has led to the position, if that is known.
    pub lead_in: Option<Turn>,
}

impl Puzzle {
    /// Comes from the position alone, so it is the same in any collection.
    pub fn id(&self) -> u32 {
        self.position.key().0 as u32
    }

    /// How many moves the solver has to find.
    pub fn steps(&self) -> usize {
        self.line.len().div_ceil(2)
    }

    /// Whether the solution ends in checkmate.
    pub fn is_mate(&self) -> bool {
        self.line.len() % 2 == 1
    }

    /// What the solver faces after so many right moves. `None` past the last.
    pub fn at(&self, step: usize) -> Option<Position> {
        if step >= self.steps() {
            return None;
        }
        self.line[..2 * step]
            .iter()
            .try_fold(self.position.clone(), |position, &next| position.play(next).ok())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line: Vec<_> = self.line.iter().map(Move::to_string).collect();
        write!(f, "{}\t{}\t{}\t{}", self.position, line.join(" "), self.theme, self.rating)?;
        self.lead_in.as_ref().map_or(Ok(()), |turn| write!(f, "\t{}\t{}", turn.before(), turn.act()))
    }
}

impl FromStr for Puzzle {
    type Err = Box<dyn std::error::Error>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [fen, line, theme, rating, ref more @ ..] = text.split('\t').collect::<Vec<_>>()[..] else {
            return Err("a puzzle has four fields or six".into());
        };
        let lead_in = match more {
            [] => None,
            [before, played] => Some(Turn::new(&before.parse()?, played.parse()?)?),
            _ => return Err("a puzzle has four fields or six".into()),
        };
        let line = line.split(' ').map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self { position: fen.parse()?, line, theme: theme.parse()?, rating: rating.parse()?, lead_in })
    }
}
