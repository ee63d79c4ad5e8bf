//! What each term of the evaluation is worth, in hundredths of a pawn.

/// One table gives the terms, their names and their weights.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident = $weight:literal,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Term {
            $($(#[$doc])* $name,)*
        }

        /// How many terms there are.
        pub const TERMS: usize = [$($weight),*].len();
        /// The terms' names, in order.
        pub const TERM_NAMES: [&str; TERMS] = [$(stringify!($name)),*];
        /// The weights that the engine plays with.
        pub const TUNED: Weights = [$($weight),*];
    };
}

/// A weight for each term.
pub type Weights = [i32; TERMS];

// `cargo run --release --example arena -- tune` prints new values for this table.
terms! {
    OwnedPawn = 93,
    OwnedKnight = 226,
    OwnedBishop = 301,
    OwnedRook = 290,
    OwnedQueen = 1001,
    BorrowedPawn = 52,
    BorrowedKnight = 165,
    BorrowedBishop = 154,
    BorrowedRook = 180,
    BorrowedQueen = 490,
    /// Per square that a piece reaches.
    Mobility = 3,
    /// Per pawn's worth that hangs on a link, when that link is attacked, and so on.
    LinkAttacked = -8,
    LinkDefended = 5,
    LinkLoose = -8,
    /// A link that is itself borrowed can be lost from higher up.
    LinkBorrowed = -4,
    /// Per pawn's worth of a piece that must stay where it is.
    LinkTiedDown = -17,
    /// Per pawn's worth of a neutral army whose square can be taken safely, or only be contested.
    RaceWon = 12,
    RaceContested = 3,
    /// Per pawn's worth of the best army that a pawn can take in two steps.
    RaceNear = 7,
    PawnProgress = 4,
    PawnOneStepOut = 151,
    PawnTwoStepsOut = 66,
    PawnThreeStepsOut = 23,
    /// Per attack on the squares around the other king.
    KingPressure = 14,
    /// The square of how many pieces make those attacks.
    KingSiege = 13,
    KingShield = 10,
    /// Per ring that the king has come in from the edge.
    KingExposure = -25,
    /// Per pawn's worth of a piece that is attacked and undefended.
    Hanging = -12,
    /// The opponent stands on the owned color, which bars a regime change.
    OwnedCoveted = -40,
    Tempo = 43,
}
