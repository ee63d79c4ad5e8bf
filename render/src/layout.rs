//! Decides what goes where in a picture.

use std::ops::Range;

use sovereign_rules::{Bitboard, Role, Square};

use crate::scale::Scale;
use crate::sprite::{
    BORDER, Content, Coordinate, Emblem, Ground, Item, MARGIN, Purpose, SQUARE, STRIP, Sprite, Tile,
};
use crate::strips::strips;
use crate::theme::{INK, Rgb};
use crate::window::{Edge, Window};
use crate::{Mark, Scene};

const LINE: u32 = 6;
/// A crop of up to so many squares is drawn larger.
const CLOSE_UP: u32 = 10;

pub(crate) struct Page {
    pub width: u32,
    pub height: u32,
    pub scale: Scale,
    pub items: Vec<Item>,
}

/// Rows are named on the left and columns below. Only a whole board has the sides' strips.
pub(crate) fn lay_out(scene: &Scene) -> Page {
    let window = Window::around(scene.focus, scene.home_of(scene.view.bottom));
    let size = window.size();
    let top = if window.size() == 16 { STRIP } else { 0 };
    let (width, height) = (MARGIN + size * SQUARE, size * SQUARE + MARGIN + 2 * top);
    let mut layout = Layout { scene, window, top, items: Vec::with_capacity(400) };
    layout.fill((0, top + size * SQUARE), (MARGIN, MARGIN), scene.view.theme.scheme().frame);
    if top > 0 {
        layout.items.extend(strips(scene, width, height));
    }
    layout.squares();
    layout.lines();
    layout.borders();
    layout.arrows();
    layout.marks();
    Page {
        width,
        height,
        scale: if size <= CLOSE_UP { Scale::FULL } else { Scale::BOARD },
        items: layout.items,
    }
}

struct Layout<'a> {
    scene: &'a Scene,
    window: Window,
    top: u32,
    items: Vec<Item>,
}

impl Layout<'_> {
    fn fill(&mut self, (x, y): (u32, u32), (width, height): (u32, u32), color: Rgb) {
        self.items.push(Item::Fill { x, y, width, height, color });
    }

    fn place(&mut self, (x, y): (u32, u32), sprite: Sprite) {
        self.items.push(Item::Sprite { x: x as i32, y: y as i32, sprite });
    }

    /// A square's top left corner, if it is shown.
    fn corner(&self, square: Square) -> Option<(u32, u32)> {
        self.window.locate(square).map(|(column, row)| (MARGIN + column * SQUARE, self.top + row * SQUARE))
    }

    fn squares(&mut self) {
        let Scene { board, camps, last_move, view, .. } = self.scene;
        let closed = board.closed();
        let last = self.window.size() - 1;
        for square in Square::all() {
            let Some(((column, row), (x, y))) = self.window.locate(square).zip(self.corner(square)) else {
                continue;
            };
            let ground = match square.color() {
                Some(color) => Ground::Colored(color),
                None if last_move.is_some_and(|(from, to)| square == from || square == to) => Ground::Lit,
                None if square.is_dark() => Ground::Dark,
                None => Ground::Light,
            };
            let content = match board.piece_at(square).map(|piece| (piece, self.scene.camp_of(piece.color))) {
                Some((king, Some(camp))) if king.role == Role::King && camps[camp].is_in_check => {
                    Content::CheckedKing(king, Emblem::ALL[camp])
                }
                Some((piece, camp)) => Content::Piece(piece, camp.map(|camp| Emblem::ALL[camp])),
                None if closed.contains(square) => Content::Closed,
                None => Content::Empty,
            };
            let lettered = view.color_letters && (square.color().is_some() || content != Content::Empty);
            self.place((x, y), Sprite::Square(Tile { ground, content, lettered }));
            let mut names = [Coordinate::Rank(square.rank()), Coordinate::File(square.file())];
            names
                .rotate_left(usize::from(matches!(self.scene.home_of(view.bottom), Edge::West | Edge::East)));
            if column == 0 {
                self.place((0, y), Sprite::Beside(names[0]));
            }
            if row == last {
                self.place((x, y + SQUARE), Sprite::Below(names[1]));
            }
        }
    }

    fn lines(&mut self) {
        let brown = self.scene.view.theme.scheme().center_line;
        self.line(8..8, 0..16, brown);
        self.line(0..16, 8..8, brown);
        for side in [6, 10] {
            self.line(side..side, 6..10, INK);
            self.line(6..10, side..side, INK);
        }
    }

    /// A line along the edges between squares, as far as it is in the window.
    fn line(&mut self, columns: Range<u32>, rows: Range<u32>, color: Rgb) {
        let clip = |edges: Range<u32>, shown: &Range<u32>| {
            let start = (edges.start * SQUARE).saturating_sub(LINE / 2).max(shown.start * SQUARE);
            let end = (edges.end * SQUARE + LINE / 2).min(shown.end * SQUARE);
            (start < end).then(|| (start - shown.start * SQUARE, end - start))
        };
        if let Some(((x, width), (y, height))) =
            clip(columns, &self.window.columns).zip(clip(rows, &self.window.rows))
        {
            self.fill((MARGIN + x, self.top + y), (width, height), color);
        }
    }

    fn borders(&mut self) {
        for (square, holder) in self.scene.board.pieces_on(Bitboard::COLORED & self.scene.board.occupied()) {
            if let Some(color) = square.color()
                && self.scene.camp_of(holder.color).is_some()
                && let Some((x, y)) = self.corner(square)
            {
                let [x, y] = [x, y].map(|at| at as i32 - BORDER as i32);
                self.items.push(Item::Sprite { x, y, sprite: Sprite::Border(color) });
            }
        }
    }

    fn arrows(&mut self) {
        let played = self.scene.last_move.iter().map(|&squares| (squares, Purpose::Move));
        let attacks = self.scene.attacks.iter().map(|&squares| (squares, Purpose::Attack));
        let candidates = self.scene.candidates.iter().map(|&squares| (squares, Purpose::Candidate));
        let mut arrows: Vec<_> = played.chain(attacks).chain(candidates).collect();
        // Of two arrows along one line, the shorter must lie on top.
        arrows.sort_by_key(|&((from, to), _)| (from != to, std::cmp::Reverse(from.distance(to))));
        for ((from, to), purpose) in arrows {
            let Some((start, end)) = self.corner(from).zip(self.corner(to)) else { continue };
            if from == to {
                let (x, y) = (end.0 as i32 - SQUARE as i32, end.1 as i32 - SQUARE as i32);
                self.items.push(Item::Sprite { x, y, sprite: Sprite::Burst });
            } else {
                let squares = |from: u32, to: u32| (to as i32 - from as i32) / SQUARE as i32;
                let arrow =
                    Sprite::Arrow { right: squares(start.0, end.0), down: squares(start.1, end.1), purpose };
                self.place((start.0.min(end.0), start.1.min(end.1)), arrow);
            }
        }
    }

    fn marks(&mut self) {
        let Scene { board, marks, view, .. } = self.scene;
        let winner = self.scene.camps.iter().find(|camp| camp.is_winner());
        if let Some(corner) = winner.and_then(|camp| self.corner(self.scene.king_of(camp)?)) {
            self.place(corner, Sprite::WinnersBadge);
        }
        for &(square, mark) in marks {
            let Some(corner) = self.corner(square) else { continue };
            // In the middle, it would hide a piece or a letter.
            let is_aside = board.occupied().contains(square)
                || view.color_letters && square.color().is_some()
                || mark == Mark::Selected;
            self.place(corner, Sprite::Mark { mark, is_aside });
        }
    }
}
