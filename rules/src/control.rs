use crate::{Bitboard, Board, Color, ColorSet};

/// All that one side owns or controls.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Forces {
    pub colors: ColorSet,
    pub pieces: Bitboard,
}

impl Forces {
    /// Follows the chains of control down from the `owned` color. They stop at `foreign`, the
    /// color that the other side owns.
    #[inline(always)]
    pub fn trace(board: &Board, owned: Color, foreign: Color) -> Self {
        Self::trace_without(board, owned, foreign, Bitboard::EMPTY)
    }

    /// The same, as if the pieces on `gone` had left the board.
    #[inline(always)]
    pub fn trace_without(board: &Board, owned: Color, foreign: Color, gone: Bitboard) -> Self {
        let forces = Self::trace_past(board, owned, owned.squares() | foreign.squares() | gone);
        Self { pieces: forces.pieces & !gone, ..forces }
    }

    /// The same for any number of sides. A piece on one of `idle` is no link.
    #[inline(always)]
    pub fn trace_past(board: &Board, owned: Color, idle: Bitboard) -> Self {
        let mut forces = Self { colors: ColorSet::of(owned), pieces: board.by_color(owned) };
        let mut untraced = Bitboard::COLORED & !idle;
        loop {
            let links = forces.pieces & untraced;
            if links.is_empty() {
                return forces;
            }
            untraced ^= links;
            for link in links.center() {
                if let Some(color) = link.color() {
                    forces.colors = forces.colors.with(color);
                    forces.pieces |= board.by_color(color);
                }
            }
        }
    }
}
