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
    OwnedPawn = 95,
    OwnedKnight = 98,
    OwnedBishop = 161,
    OwnedRook = 149,
    OwnedQueen = 802,
    BorrowedPawn = 7,
    BorrowedKnight = -41,
    BorrowedBishop = -16,
    BorrowedRook = -39,
    BorrowedQueen = 139,
    /// Per square that a piece reaches.
    Mobility = 20,
    QueenMobility = 13,
    PawnProgress = 5,
    PawnOneStepOut = 446,
    PawnTwoStepsOut = 258,
    PawnThreeStepsOut = 40,
    /// Per attack on the squares around the other king.
    KingPressure = 21,
    /// The square of how many pieces make those attacks.
    KingSiege = 14,
    /// Per square around the own king: filled, free to flee to, or attacked and guarded by the king alone.
    KingShield = 14,
    KingFlights = -3,
    KingWeakSquares = -69,
    /// Per such weak square on which a queen could give a backed check.
    KingContact = -209,
    /// Per ring that the king has come in from the edge.
    KingExposure = 27,
    /// Per square from which it could be checked along a line.
    KingOpenLines = 7,
    /// Per safe check that could be given to it.
    QueenChecks = -164,
    LesserChecks = -121,
    /// Per step that an enemy queen is nearer than ten.
    QueensNear = -16,
    /// Per pawn's worth that hangs on a link, when that link is attacked, and so on.
    LinkAttacked = -5,
    LinkDefended = 5,
    LinkDefendedTwice = 2,
    LinkLoose = -10,
    /// Attacked by a lesser piece.
    LinkChased = -7,
    /// A link that is itself borrowed can be lost from higher up.
    LinkBorrowed = -11,
    LinkByPawn = 7,
    LinkGreatest = 1,
    /// Per pawn's worth of a piece that must stay where it is.
    LinkTiedDown = -37,
    /// Per color controlled.
    Colors = 154,
    /// Per pawn's worth of the neutral armies whose squares can be taken safely, of the best of them, and of the
    /// best that needs no queen or king.
    RaceOpen = 0,
    RaceWon = 4,
    RaceWonCheaply = 2,
    /// Likewise where the square is attacked, with a second piece to back the first or without.
    RaceBacked = 2,
    RaceContested = 0,
    /// Per pawn's worth of the best army that a pawn can take in two steps.
    RaceNear = 1,
    /// A pawn can promote on a square that is not attacked.
    PromotionOpen = 474,
    /// Per pawn's worth of the pieces that are attacked and undefended, or attacked by lesser ones, and of the best.
    Hanging = -9,
    Chased = -1,
    GreatestLoss = -13,
    /// The opponent stands on the owned color, which bars a regime change.
    OwnedCoveted = 53,
    Tempo = 202,
}
