use std::{fmt, str::FromStr};

use super::{AnyPgn, PgnError, PgnFault};
use crate::{Position, Record, Side};

/// A game with its tag pairs. It prints as PGN-style text, and parses from that or from a bare
/// list of moves in any form that [`Position::read_move`] reads.
///
/// ```
/// let pgn: sovereign_rules::Pgn = "e4, swap, knight to g14".parse()?;
/// assert_eq!(pgn.to_string(), "\n1. wPe2-e4 swap 1... bNf16-g14 *\n");
/// # Ok::<(), sovereign_rules::PgnError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pgn {
    /// Names and values, without `SetUp` and `FEN`, which follow from the record. The value of
    /// `Result` also ends the moves.
    pub tags: Vec<(String, String)>,
    /// The start and the acts.
    pub record: Record,
}

impl Pgn {
    /// The longest game that is read.
    pub const MAX_TURNS: u32 = super::MAX_TURNS;

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        super::tag_in(&self.tags, name)
    }

    /// `1-0`, `0-1`, `1/2-1/2` or `0-0`, if the `Result` tag says so.
    pub fn result(&self) -> Option<&'static str> {
        AnyPgn::from(self).result()
    }
}

impl Position {
    /// The number of the move to come, as a record gives it: a turn by each side is one move.
    pub fn move_number(&self) -> u32 {
        self.turns_played().saturating_add(u32::from(self.turn() == Side::One)) / 2 + 1
    }
}

impl From<&Pgn> for AnyPgn {
    fn from(game: &Pgn) -> Self {
        Self { tags: game.tags.clone(), record: (&game.record).into() }
    }
}

impl fmt::Display for Pgn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        AnyPgn::from(self).fmt(f)
    }
}

impl FromStr for Pgn {
    type Err = PgnError;

    fn from_str(text: &str) -> Result<Self, PgnError> {
        let AnyPgn { tags, record } = text.parse()?;
        Ok(Self { tags, record: record.of_two().ok_or(PgnError { line: 1, fault: PgnFault::Royale })? })
    }
}
