use sovereign_rules::{Bitboard, Position, Square, Turn};

use crate::canvas::Canvas;
use crate::sprite::Item;
use crate::{Mark, Scene, Style, art, layout, raster};

/// A position to draw, with its coordinates and a strip for each side. A [`Scene`] can show more.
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
        Scene::from(self).to_png()
    }

    /// The same picture the plain, slow way: one SVG through resvg, to a true-color PNG. It is the
    /// yardstick for [`Picture::to_png`] in tests and benchmarks.
    #[doc(hidden)]
    pub fn to_png_as_one_svg(&self) -> Vec<u8> {
        let page = layout::lay_out(&self.into());
        let element = |&item| match item {
            Item::Fill { x, y, width, height, color } => art::rectangle(x, y, width, height, color),
            Item::Sprite { x, y, sprite } => {
                format!(
                    r#"<g transform="translate({x} {y})">{}</g>"#,
                    art::svg(sprite, self.style.theme.scheme())
                )
            }
        };
        let svg =
            raster::document(&page.items.iter().map(element).collect::<String>(), (page.width, page.height));
        raster::to_png(&svg, (page.scale.apply(page.width) as u32, page.scale.apply(page.height) as u32))
    }
}

impl From<&Picture> for Scene {
    fn from(picture: &Picture) -> Self {
        let marked = picture.marked.into_iter().map(|square| (square, Mark::Option));
        let marks = marked.chain(picture.selected.map(|square| (square, Mark::Selected))).collect();
        let scene = Self {
            view: picture.style.into(),
            last_move: picture.last_move,
            marks,
            ..Self::new(&picture.position.clone().into())
        };
        if picture.shows_turn { scene } else { scene.at_rest() }
    }
}

impl Scene {
    /// The scene as an indexed PNG.
    pub fn to_png(&self) -> Vec<u8> {
        Canvas::draw(&layout::lay_out(self), self.view.theme).to_png()
    }
}
