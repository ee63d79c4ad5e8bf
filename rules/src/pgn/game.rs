//! A game with its tags, and nothing said of its moves.

use std::{fmt, str::FromStr};

use super::error::{MAX_TURNS, PgnError, PgnFault};
use super::movetext;
use super::source::{Sorted, read_text, result_in, tag_in};
use super::study::Study;
use crate::{Game, Record};

/// A game of either kind with its tag pairs. It prints as PGN-style text, and parses from that or from a bare
/// list of moves in any form that [`Position::read_move`](crate::Position::read_move) reads.
/// A game is for four if its `FEN` or `Variant` tag or its first word says `royale`.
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
    pub const MAX_TURNS: u32 = MAX_TURNS;

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag_in(&self.tags, name)
    }

    /// What the `Result` tag says: `1-0`, `0-1`, `1/2-1/2` or `0-0` or, for four, one such as `loss-win-tie-left`.
    pub fn result(&self) -> Option<&'static str> {
        result_in(&self.tags, self.record.start().variant())
    }
}

impl fmt::Display for Pgn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Study::from(self))
    }
}

impl FromStr for Pgn {
    type Err = PgnError;

    fn from_str(text: &str) -> Result<Self, PgnError> {
        read_text(text, |Sorted { tags, start, has_tags, scanned }| {
            let acts = movetext::read(Game::new(start.clone()), &scanned.words)?;
            if !has_tags && acts.is_empty() {
                return Err(PgnError { line: 1, fault: PgnFault::Empty });
            }
            let record = Record::replay(start, acts.into_iter().map(|(act, _)| act));
            Ok(Self { tags, record: record.expect("each act was played when it was read") })
        })
    }
}

impl From<&Pgn> for Study {
    fn from(Pgn { tags, record }: &Pgn) -> Self {
        let line = record.acts().iter().map(|&act| act.into()).collect();
        Self { tags: tags.clone(), line, ..Self::new(record.start().clone()) }
    }
}
