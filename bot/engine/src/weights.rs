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

/// A beginner's: chess's piece values, less for a borrowed army, with pawns on their way and attacks near the king.
pub(crate) const PLAIN: Weights = {
    let values = [100, 300, 300, 500, 900, 70, 200, 200, 350, 600, 2, 1, 8, 100, 60, 20, 10];
    let (mut weights, mut term) = ([0; TERMS], 0);
    while term <= Term::KingPressure as usize {
        (weights[term], term) = (values[term], term + 1);
    }
    weights
};

// `cargo run --release --example arena -- fit` prints new values for this table.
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
    QueenMobility = 3,
    PawnProgress = 4,
    PawnOneStepOut = 100,
    PawnTwoStepsOut = 66,
    PawnThreeStepsOut = 23,
    /// Per attack on the squares around the other king.
    KingPressure = 14,
    /// The square of how many pieces make those attacks.
    KingSiege = 13,
    /// Per square around the own king: filled, free to flee to, or attacked and guarded by the king alone.
    KingShield = 10,
    KingFlights = 5,
    KingWeakSquares = -10,
    /// Per such weak square on which a queen could give a backed check.
    KingContact = -60,
    /// Per ring that the king has come in from the edge.
    KingExposure = -25,
    /// Per square from which it could be checked along a line.
    KingOpenLines = -1,
    /// Per safe check that could be given to it.
    QueenChecks = -30,
    LesserChecks = -30,
    /// Per step that an enemy queen is nearer than ten.
    QueensNear = -3,
    /// Per pawn's worth that hangs on a link, when that link is attacked, and so on.
    LinkAttacked = -8,
    LinkDefended = 5,
    LinkDefendedTwice = 1,
    LinkLoose = -8,
    /// Attacked by a lesser piece.
    LinkChased = -4,
    /// A link that is itself borrowed can be lost from higher up.
    LinkBorrowed = -4,
    LinkByPawn = 1,
    LinkGreatest = 0,
    /// Per pawn's worth of a piece that must stay where it is.
    LinkTiedDown = -17,
    /// Per color controlled.
    Colors = 0,
    /// Per pawn's worth of the neutral armies whose squares can be taken safely, of the best of them, and of the
    /// best that needs no queen or king.
    RaceOpen = 3,
    RaceWon = 7,
    RaceWonCheaply = 3,
    /// Likewise where the square is attacked, with a second piece to back the first or without.
    RaceBacked = 5,
    RaceContested = 3,
    /// Per pawn's worth of the best army that a pawn can take in two steps.
    RaceNear = 7,
    /// A pawn can promote on a square that is not attacked.
    PromotionOpen = 100,
    /// Per pawn's worth of the pieces that are attacked and undefended, or attacked by lesser ones, and of the best.
    Hanging = -10,
    Chased = -6,
    GreatestLoss = -2,
    /// The opponent stands on the owned color, which bars a regime change.
    OwnedCoveted = -40,
    Tempo = 43,
}
