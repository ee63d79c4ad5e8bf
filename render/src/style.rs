use sovereign_rules::{Side, any};

use crate::Theme;

/// How a viewer likes to see the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The side whose home rank is at the bottom.
    pub bottom: Side,
    /// The colors of the board.
    pub theme: Theme,
    /// Puts each color's letter on its pieces and squares, for color-blind viewers.
    pub color_letters: bool,
}

impl Default for Style {
    fn default() -> Self {
        Self { bottom: Side::One, theme: Theme::default(), color_letters: false }
    }
}

/// The same, with any of four sides below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The side whose edge of the board is at the bottom.
    pub bottom: any::Side,
    /// The colors of the board.
    pub theme: Theme,
    /// Puts each color's letter on its pieces and squares.
    pub color_letters: bool,
}

impl Default for View {
    fn default() -> Self {
        Style::default().into()
    }
}

impl From<Style> for View {
    fn from(Style { bottom, theme, color_letters }: Style) -> Self {
        Self { bottom: bottom.into(), theme, color_letters }
    }
}
