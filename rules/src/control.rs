use crate::{Bitboard, Board, Color, ColorSet};

/// All that one side owns or controls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Forces {
    pub colors: ColorSet,
    pub pieces: Bitboard,
}

impl Forces {
    /// Follows the chains of control down from the `owned` color. They stop at `foreign`, the
    /// color that the other side owns.
    #[inline(always)]
    pub fn trace(board: &Board, owned: Color, foreign: Color) -> Self {
        let mut forces = Self { colors: ColorSet::of(owned), pieces: board.by_color(owned) };
        let mut untraced = Bitboard::COLORED & !(owned.squares() | foreign.squares());
        loop {
            let links = forces.pieces & untraced;
            if links.is_empty() {
                return forces;
            }
            untraced ^= links;
            for link in links {
                if let Some(color) = link.color() {
                    forces.colors = forces.colors.with(color);
                    forces.pieces |= board.by_color(color);
                }
            }
        }
    }
}
