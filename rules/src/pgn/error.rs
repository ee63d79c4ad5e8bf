use crate::{ActError, FenError, ReadError};

pub(super) const MAX_TURNS: u32 = 10_000;
pub(super) const MAX_DEPTH: usize = 32;

/// Why a text is not a game, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct PgnError {
    /// Counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: PgnFault,
}

/// What is wrong with a game's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PgnFault {
    /// There are neither tags nor moves.
    #[error("there is no game")]
    Empty,
    /// It holds control characters, as pictures and word processors' files do.
    #[error("it is not plain text")]
    NotText,
    /// This bracket opens a tag, comment or variation that never ends, or whose end cannot be told from a later one's.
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
    /// There are more than [`Pgn::MAX_TURNS`](crate::Pgn::MAX_TURNS) turns.
    #[error("the game has more than {} turns", MAX_TURNS)]
    TooLong,
    /// This is written for a turn that was passed, which the rules do not allow.
    #[error("{0:?} is a pass, which the rules do not allow here")]
    Pass(String),
    /// The `Result` tag says the first, and the moves end in the second.
    #[error("the Result tag says {0}, but the moves end in {1}")]
    TwoResults(&'static str, &'static str),
    /// Variations lie within each other more than [`Study::MAX_DEPTH`](crate::Study::MAX_DEPTH) deep.
    #[error("variations lie more than {} deep", MAX_DEPTH)]
    TooDeep,
}
