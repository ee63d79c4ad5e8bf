//! Games as PGN-style text.

mod movetext;
mod scan;
mod tag;

use std::{fmt, str::FromStr};

use crate::{Act, ActError, FenError, Position, ReadError, Record, Side};

const LINE_LENGTH: usize = 80;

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

/// Why a text is not a game, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct PgnError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: PgnFault,
}

/// What is wrong with a game's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PgnFault {
    /// There are neither tags nor moves.
    #[error("there is no game")]
    Empty,
    /// It holds control characters, as pictures and word processors' files do.
    #[error("it is not plain text")]
    NotText,
    /// This bracket opens a tag, comment or variation that never ends.
    #[error("a {0} is never closed")]
    Unclosed(char),
    /// The `FEN` tag is wrong.
    #[error("the FEN is not valid: {0}")]
    Fen(FenError),
    /// A move cannot be read, or is illegal.
    #[error("move {number}, {text:?}: {reason}")]
    Move {
        /// Its move number.
        number: u32,
        /// It as written, up to 60 characters.
        text: String,
        /// Why it is refused.
        reason: Box<ReadError>,
    },
    /// A swap comes at the wrong time, or something follows the game's end.
    #[error("move {number}, {text:?}: {reason}")]
    Act {
        /// Its move number.
        number: u32,
        /// It as written, up to 60 characters.
        text: String,
        /// Why it is refused.
        reason: Box<ActError>,
    },
    /// Moves follow the result, tags follow the moves, or the moves' numbers start again.
    #[error("something follows the end of the game; a file holds one game")]
    SecondGame,
    /// There are more than [`Pgn::MAX_TURNS`] turns.
    #[error("the game has more than {} turns", Pgn::MAX_TURNS)]
    TooLong,
    /// This is written for a turn that was passed, which the rules do not allow.
    #[error("{0:?} is a pass, and nobody may pass")]
    Pass(String),
    /// The `Result` tag says the first, and the moves end in the second.
    #[error("the Result tag says {0}, but the moves end in {1}")]
    TwoResults(&'static str, &'static str),
}

impl Pgn {
    /// The longest game that is read.
    pub const MAX_TURNS: u32 = 10_000;

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// `1-0`, `0-1` or `1/2-1/2`, if the `Result` tag says so.
    pub fn result(&self) -> Option<&'static str> {
        self.tag("Result").and_then(scan::result)
    }

    fn movetext(&self) -> Vec<String> {
        let mut turns = self.record.turns();
        let mut units = Vec::new();
        let mut follows_move = false;
        for &act in self.record.acts() {
            let turn = if act == Act::Swap { None } else { turns.next() };
            units.push(match &turn {
                None => Act::Swap.to_string(),
                Some(turn) if turn.side() == Side::One => format!("{}. {turn}", turn.before().move_number()),
                Some(turn) if follows_move => turn.to_string(),
                Some(turn) => format!("{}... {turn}", turn.before().move_number()),
            });
            follows_move = turn.is_some();
        }
        units.push(self.result().unwrap_or("*").to_owned());
        units
    }
}

impl Position {
    /// The number of the move to come, as a record gives it: a turn by each side is one move.
    pub fn move_number(&self) -> u32 {
        self.turns_played().saturating_add(u32::from(self.turn() == Side::One)) / 2 + 1
    }
}

impl fmt::Display for Pgn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            writeln!(f, "[{name} \"{escaped}\"]")?;
        }
        if *self.record.start() != Position::start() {
            writeln!(f, "[SetUp \"1\"]\n[FEN \"{}\"]", self.record.start())?;
        }
        let mut column = LINE_LENGTH;
        for unit in self.movetext() {
            let fits = column + 1 + unit.len() <= LINE_LENGTH;
            column = if fits { column + 1 } else { 0 } + unit.len();
            write!(f, "{}{unit}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(f)
    }
}

impl FromStr for Pgn {
    type Err = PgnError;

    fn from_str(text: &str) -> Result<Self, PgnError> {
        let is_binary = |c: char| c.is_ascii_control() && !c.is_whitespace();
        Self::read(text).map_err(|error| match text.trim_end_matches(is_binary).contains(is_binary) {
            true => PgnError { line: 1, fault: PgnFault::NotText },
            false => error,
        })
    }
}

impl Pgn {
    fn read(text: &str) -> Result<Self, PgnError> {
        let scanned = scan::scan(text)?;
        let (mut start, mut tags) = (Position::start(), Vec::new());
        let has_tags = !scanned.tags.is_empty();
        for scan::Tag { line, name, value } in scanned.tags {
            if name.eq_ignore_ascii_case("FEN") {
                start = value.parse().map_err(|error| PgnError { line, fault: PgnFault::Fen(error) })?;
            } else if !name.eq_ignore_ascii_case("SetUp") {
                tags.push((name, value));
            }
        }
        let mut pgn = Self { tags, record: movetext::read(start, &scanned.words)? };
        if !has_tags && pgn.record.acts().is_empty() {
            return Err(PgnError { line: 1, fault: PgnFault::Empty });
        }
        if let (None, Some(result)) = (pgn.tag("Result"), scanned.result) {
            pgn.tags.push(("Result".into(), result.into()));
        }
        Ok(pgn)
    }
}
