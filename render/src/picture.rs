use sovereign_rules::{Bitboard, Position, Side, Square, Turn};

use crate::canvas::Canvas;
use crate::layout::{self, HEIGHT, Item, WIDTH};
use crate::scale::Scale;
use crate::{Theme, art, raster};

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

/// A board to draw, with its coordinates and a strip for each side: 1,212 by 1,332 pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// What stands on the board.
    pub position: Position,
    /// How it looks.
    pub style: Style,
    /// From where to where the arrow goes. The same square twice is a defection in place.
    pub last_move: Option<(Square, Square)>,
    /// A piece to frame.
    pub selected: Option<Square>,
    /// Squares to mark, such as that piece's destinations.
    pub marked: Bitboard,
    /// Whether the strip of the side to move is lit.
    pub shows_turn: bool,
}

impl Picture {
    /// A position with nothing marked.
    pub fn new(position: Position) -> Self {
        let style = Style::default();
        Self { position, style, last_move: None, selected: None, marked: Bitboard::EMPTY, shows_turn: true }
    }

    /// The position after a turn, with that turn marked.
    pub fn after(turn: &Turn) -> Self {
        Self { last_move: Some((turn.origin(), turn.destination())), ..Self::new(turn.after().clone()) }
    }

    /// The picture as an indexed PNG.
    pub fn to_png(&self) -> Vec<u8> {
        self.draw(Scale::FULL).to_png()
    }

    /// The same picture the plain, slow way: one SVG through resvg, to a true-color PNG. It is the
    /// yardstick for [`Picture::to_png`] in tests and benchmarks.
    #[doc(hidden)]
    pub fn to_png_as_one_svg(&self) -> Vec<u8> {
        raster::to_png(&self.to_svg(), (WIDTH, HEIGHT))
    }

    fn to_svg(&self) -> String {
        let element = |item| match item {
            Item::Fill { x, y, width, height, color } => art::rectangle(x, y, width, height, color),
            Item::Sprite { x, y, sprite } => {
                format!(
                    r#"<g transform="translate({x} {y})">{}</g>"#,
                    art::svg(sprite, self.style.theme.scheme())
                )
            }
        };
        raster::document(&layout::lay_out(self).into_iter().map(element).collect::<String>(), (WIDTH, HEIGHT))
    }

    pub(crate) fn draw(&self, scale: Scale) -> Canvas {
        Canvas::draw(&layout::lay_out(self), self.style.theme, scale)
    }
}
