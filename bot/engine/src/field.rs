//! What the shared parts of the engine ask of a position, for two players or four.

use sovereign_rules::two_player::{Position, Side};
use sovereign_rules::{Bitboard, Board, Color, ColorSet, Move, Piece, Square, royale};

/// Unlike the rules' `Position` for either game, this is resolved at compile time, so neither search pays for the other.
pub(crate) trait Field {
    type Side: Copy;

    fn board(&self) -> &Board;
    fn turn(&self) -> Self::Side;
    fn owned(&self, side: Self::Side) -> Option<Color>;
    fn owned_colors(&self) -> impl Iterator<Item = Color>;
    fn controlled(&self, side: Self::Side) -> ColorSet;
    fn king(&self, side: Self::Side) -> Option<Square>;
    fn pieces(&self, side: Self::Side) -> Bitboard;
    fn enemies(&self, side: Self::Side) -> Bitboard;
    fn play_unchecked(&self, legal: Move) -> Self;

    /// The mover's pieces that attack a square.
    #[inline(always)]
    fn supporters(&self, target: Square) -> Bitboard {
        self.board().attackers(target, self.pieces(self.turn()), self.board().occupied())
    }

    #[inline(always)]
    fn victim(&self, legal: Move) -> Option<Piece> {
        self.board().piece_at(legal.destination()?)
    }
}

/// The methods that both kinds of position already have.
macro_rules! forwarded {
    ($($name:ident($($argument:ident: $kind:ty)?) -> $result:ty;)+) => {
        $(#[inline(always)]
        fn $name(&self $(, $argument: $kind)?) -> $result {
            Self::$name(self $(, $argument)?)
        })+
    };
    () => {
        forwarded! {
            board() -> &Board;
            turn() -> Self::Side;
            controlled(side: Self::Side) -> ColorSet;
            pieces(side: Self::Side) -> Bitboard;
            play_unchecked(legal: Move) -> Self;
        }
    };
}

impl Field for Position {
    type Side = Side;

    forwarded!();

    #[inline(always)]
    fn owned(&self, side: Side) -> Option<Color> {
        Some(self.owned(side))
    }

    #[inline(always)]
    fn owned_colors(&self) -> impl Iterator<Item = Color> {
        [self.owned(Side::One), self.owned(Side::Two)].into_iter()
    }

    #[inline(always)]
    fn king(&self, side: Side) -> Option<Square> {
        Some(self.king(side))
    }

    #[inline(always)]
    fn enemies(&self, side: Side) -> Bitboard {
        self.pieces(!side)
    }
}

impl Field for royale::Position {
    type Side = sovereign_rules::Side;

    forwarded!();

    #[inline(always)]
    fn owned(&self, side: Self::Side) -> Option<Color> {
        self.standing(side).owned()
    }

    #[inline(always)]
    fn owned_colors(&self) -> impl Iterator<Item = Color> {
        Self::Side::ALL.into_iter().filter_map(|side| self.owned(side))
    }

    #[inline(always)]
    fn king(&self, side: Self::Side) -> Option<Square> {
        self.standing(side).king()
    }

    #[inline(always)]
    fn enemies(&self, side: Self::Side) -> Bitboard {
        self.enemies(side)
    }
}
