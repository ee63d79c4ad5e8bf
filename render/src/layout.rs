//! Decides what goes where in a picture.

use sovereign_rules::{Bitboard, File, Rank, Side, Square};

use crate::Picture;
use crate::sprite::{Content, Emphasis, Ground, MARGIN, SQUARE, STRIP, Sprite, StripCell, Tile};
use crate::theme::{ACCENT, INK, Rgb};

const BOARD: u32 = 16 * SQUARE;
const LEFT: u32 = MARGIN;
const TOP: u32 = STRIP + MARGIN;
const LINE: u32 = 6;
pub(crate) const WIDTH: u32 = BOARD + 2 * LEFT;
pub(crate) const HEIGHT: u32 = BOARD + 2 * TOP;

/// Something to draw, over what came before it.
pub(crate) enum Item {
    Fill { x: u32, y: u32, width: u32, height: u32, color: Rgb },
    Sprite { x: i32, y: i32, sprite: Sprite },
}

pub(crate) fn lay_out(picture: &Picture) -> Vec<Item> {
    let mut layout = Layout { picture, items: Vec::with_capacity(400) };
    layout.margins();
    layout.strip(!picture.style.bottom, 0);
    layout.strip(picture.style.bottom, HEIGHT - STRIP);
    layout.squares();
    layout.lines();
    layout.last_move();
    layout.marks();
    layout.items
}

struct Layout<'a> {
    picture: &'a Picture,
    items: Vec<Item>,
}

impl Layout<'_> {
    fn fill(&mut self, (x, y): (u32, u32), (width, height): (u32, u32), color: Rgb) {
        self.items.push(Item::Fill { x, y, width, height, color });
    }

    fn place(&mut self, (x, y): (u32, u32), sprite: Sprite) {
        self.items.push(Item::Sprite { x: x as i32, y: y as i32, sprite });
    }

    /// A square's top left corner.
    fn corner(&self, square: Square) -> (u32, u32) {
        let (file, rank) = (square.file().index() as u32, square.rank().index() as u32);
        let (column, row) = match self.picture.style.bottom {
            Side::One => (file, 15 - rank),
            Side::Two => (15 - file, rank),
        };
        (LEFT + column * SQUARE, TOP + row * SQUARE)
    }

    fn margins(&mut self) {
        let frame = self.picture.style.theme.scheme().frame;
        for y in [STRIP, TOP + BOARD] {
            self.fill((0, y), (WIDTH, MARGIN), frame);
        }
        for (file, rank) in File::all().zip(Rank::all()) {
            let (x, y) = self.corner(Square::new(file, rank));
            self.place((x, STRIP), Sprite::File(file));
            self.place((x, TOP + BOARD), Sprite::File(file));
            self.place((0, y), Sprite::Rank(rank));
            self.place((LEFT + BOARD, y), Sprite::Rank(rank));
        }
    }

    fn strip(&mut self, side: Side, y: u32) {
        let position = &self.picture.position;
        let lit = self.picture.shows_turn && position.turn() == side;
        self.fill((0, y), (WIDTH, STRIP), if lit { ACCENT } else { self.picture.style.theme.scheme().strip });
        let mut cells =
            vec![lit.then_some(StripCell::TurnMarker), Some(StripCell::King(position.owned(side), side))];
        cells.extend(position.controlled(side).iter().map(StripCell::Controlled).map(Some));
        for (column, cell) in (0..).zip(cells) {
            if let Some(cell) = cell {
                self.place((LEFT + column * SQUARE, y), Sprite::Strip { cell, lit });
            }
        }
    }

    fn squares(&mut self) {
        let Picture { position, last_move, style, .. } = self.picture;
        let checked = (!position.checkers().is_empty()).then(|| position.king(position.turn()));
        for square in Square::all() {
            let ground = match square.color() {
                Some(color) => Ground::Colored(color),
                None if last_move.is_some_and(|(from, to)| square == from || square == to) => Ground::Lit,
                None if square.is_dark() => Ground::Dark,
                None => Ground::Light,
            };
            let content = match position.board().piece_at(square) {
                Some(king) if checked == Some(square) => Content::CheckedKing(king, position.turn()),
                Some(piece) => Content::Piece(piece, position.controller(piece.color)),
                None if position.board().closed().contains(square) => Content::Closed(square),
                None => Content::Empty(square),
            };
            let has_color = square.color().is_some() || !matches!(content, Content::Empty(_));
            let lettered = style.color_letters && has_color;
            self.place(self.corner(square), Sprite::Square(Tile { ground, content, lettered }));
        }
    }

    fn lines(&mut self) {
        // A line is centered on the edge between squares, as nearly as scaling allows.
        let edge = |squares: u32| squares * SQUARE - LINE / 2;
        let brown = self.picture.style.theme.scheme().center_line;
        self.fill((LEFT + edge(8), TOP), (LINE, BOARD), brown);
        self.fill((LEFT, TOP + edge(8)), (BOARD, LINE), brown);
        for side in [edge(6), edge(10)] {
            self.fill((LEFT + side, TOP + edge(6)), (LINE, 4 * SQUARE + LINE), INK);
            self.fill((LEFT + edge(6), TOP + side), (4 * SQUARE + LINE, LINE), INK);
        }
    }

    fn last_move(&mut self) {
        let Some((from, to)) = self.picture.last_move else { return };
        let (start, end) = (self.corner(from), self.corner(to));
        self.place(end, Sprite::Frame(Emphasis::LastMove));
        if from == to {
            let (x, y) = (end.0 as i32 - SQUARE as i32, end.1 as i32 - SQUARE as i32);
            self.items.push(Item::Sprite { x, y, sprite: Sprite::Burst });
        } else {
            let squares = |from: u32, to: u32| (to as i32 - from as i32) / SQUARE as i32;
            let arrow = Sprite::Arrow { right: squares(start.0, end.0), down: squares(start.1, end.1) };
            self.place((start.0.min(end.0), start.1.min(end.1)), arrow);
        }
    }

    fn marks(&mut self) {
        let Picture { position, marked, selected, style, .. } = self.picture;
        let selected = selected.map_or(Bitboard::EMPTY, Bitboard::from);
        for square in *marked | selected {
            // A dot would hide a piece or a letter.
            let is_taken = position.board().occupied().contains(square)
                || style.color_letters && square.color().is_some();
            self.place(
                self.corner(square),
                if is_taken { Sprite::Frame(Emphasis::Marked) } else { Sprite::Dot },
            );
        }
    }
}
