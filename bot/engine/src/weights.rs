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
    OwnedPawn = 100,
    OwnedKnight = 300,
    OwnedBishop = 400,
    OwnedRook = 550,
    OwnedQueen = 1050,
    BorrowedPawn = 60,
    BorrowedKnight = 200,
    BorrowedBishop = 280,
    BorrowedRook = 380,
    BorrowedQueen = 720,
    /// Per square that a piece reaches.
    Mobility = 3,
    /// Per pawn's worth that hangs on a link, when that link is attacked, and so on.
    LinkAttacked = -10,
    LinkDefended = 6,
    LinkLoose = -10,
    /// A link that is itself borrowed can be lost from higher up.
    LinkBorrowed = -4,
    /// Per pawn's worth of a piece that must stay where it is.
    LinkTiedDown = -15,
    /// Per pawn's worth of a neutral army whose square can be taken safely, or only be contested.
    RaceWon = 16,
    RaceContested = 3,
    /// Per pawn's worth of the best army that a pawn can take in two steps.
    RaceNear = 8,
    PawnProgress = 5,
    PawnOneStepOut = 150,
    PawnTwoStepsOut = 60,
    PawnThreeStepsOut = 25,
    /// Per attack on the squares around the other king.
    KingPressure = 14,
    /// The square of how many pieces make those attacks.
    KingSiege = 12,
    KingShield = 10,
    /// Per ring that the king has come in from the edge.
    KingExposure = -25,
    /// Per pawn's worth of a piece that is attacked and undefended.
    Hanging = -12,
    /// The opponent stands on the owned color, which bars a regime change.
    OwnedCoveted = -40,
    Tempo = 40,
}
