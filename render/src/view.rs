use sovereign_rules::Side;

use crate::Theme;

/// How a viewer likes to see the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// The side whose edge of the board is at the bottom.
    pub bottom: Side,
    /// The colors of the board.
    pub theme: Theme,
    /// Puts each color's letter on its pieces and squares, for color-blind viewers.
    pub color_letters: bool,
}

impl Default for View {
    fn default() -> Self {
        Self { bottom: Side::One, theme: Theme::default(), color_letters: false }
    }
}
