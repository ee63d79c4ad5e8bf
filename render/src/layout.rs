//! Decides what goes where in a picture.

use std::ops::Range;

use sovereign_rules::{Piece, Role, Side, Square};

use crate::scale::Scale;
use crate::sprite::{Content, Emblem, Ground, MARGIN, Purpose, SQUARE, STRIP, Sprite, Tile};
use crate::theme::{ACCENT, INK, Rgb};
use crate::window::Window;
use crate::{Camp, Mark, Scene};

const LINE: u32 = 6;
/// A crop of up to so many squares is drawn larger.
const CLOSE_UP: u32 = 10;

pub(crate) struct Page {
    pub width: u32,
    pub height: u32,
    pub scale: Scale,
    pub items: Vec<Item>,
}

/// Something to draw, over what came before it.
#[derive(Clone, Copy)]
pub(crate) enum Item {
    Fill { x: u32, y: u32, width: u32, height: u32, color: Rgb },
    Sprite { x: i32, y: i32, sprite: Sprite },
}

/// Ranks are named on the left and files below. Only a whole board has the sides' strips.
pub(crate) fn lay_out(scene: &Scene) -> Page {
    let window = Window::around(scene.focus, scene.style.bottom);
    let (size, top) = (window.size(), if window.size() == 16 { STRIP } else { 0 });
    let (width, height) = (MARGIN + size * SQUARE, size * SQUARE + MARGIN + 2 * top);
    let mut layout = Layout { scene, window, top, items: Vec::with_capacity(400) };
    layout.fill((0, top + size * SQUARE), (MARGIN, MARGIN), scene.style.theme.scheme().frame);
    if top > 0 {
        layout.strips(width, height);
    }
    layout.squares();
    layout.lines();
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

    /// The odd sides share one strip and the even ones the other.
    fn strips(&mut self, width: u32, height: u32) {
        let camps = &self.scene.camps[..self.scene.camps.len().min(4)];
        let part = width / camps.len().div_ceil(2).max(1) as u32 / 6 * 6;
        for y in [0, height - STRIP] {
            self.fill((0, y), (width, STRIP), self.scene.style.theme.scheme().strip);
        }
        for (index, camp) in camps.iter().enumerate() {
            let is_below = (index % 2 == 0) == (self.scene.style.bottom == Side::One);
            let corner = (index as u32 / 2 * part, if is_below { height - STRIP } else { 0 });
            self.strip(camp, Emblem::ALL[index], corner, part);
        }
    }

    /// The king, and then each piece that holds an army, on that army's color, in the order of the chains.
    fn strip(&mut self, camp: &Camp, emblem: Emblem, (x, y): (u32, u32), width: u32) {
        let ground = if camp.is_to_move { Ground::Lit } else { Ground::Strip };
        if camp.is_to_move {
            self.fill((x, y), (width, STRIP), ACCENT);
            self.place((x, y), Sprite::TurnMarker);
        }
        let lettered = self.scene.style.color_letters;
        let king = Content::Piece(Piece::new(camp.owned, Role::King), Some(emblem));
        let mut tiles = vec![Tile { ground, content: king, lettered }];
        let mut holding = vec![camp.owned];
        while let Some(army) = holding.pop() {
            for held in camp.controlled.iter().filter(|&held| held != camp.owned) {
                let holder = self.scene.board.holder(held).filter(|(_, holder)| holder.color == army);
                let Some((_, holder)) = holder else { continue };
                holding.push(held);
                tiles.push(Tile {
                    ground: Ground::Colored(held),
                    content: Content::Piece(holder, None),
                    lettered,
                });
            }
        }
        let places = (x + MARGIN..=x + width - STRIP).step_by(STRIP as usize + 6);
        for (left, tile) in places.zip(tiles) {
            self.place((left, y), Sprite::Small(tile));
        }
    }

    fn squares(&mut self) {
        let Scene { board, camps, last_move, style, .. } = self.scene;
        let (closed, last) = (board.closed(), self.window.size() - 1);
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
            let lettered = style.color_letters && (square.color().is_some() || content != Content::Empty);
            self.place((x, y), Sprite::Square(Tile { ground, content, lettered }));
            if column == 0 {
                self.place((0, y), Sprite::Rank(square.rank()));
            }
            if row == last {
                self.place((x, y + SQUARE), Sprite::File(square.file()));
            }
        }
    }

    fn lines(&mut self) {
        let brown = self.scene.style.theme.scheme().center_line;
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

    fn arrows(&mut self) {
        let played = self.scene.last_move.map(|squares| (squares, Purpose::Move));
        for ((from, to), purpose) in
            played.into_iter().chain(self.scene.attacks.iter().map(|&squares| (squares, Purpose::Attack)))
        {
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
        let Scene { board, marks, style, .. } = self.scene;
        for &(square, mark) in marks {
            let Some(corner) = self.corner(square) else { continue };
            // In the middle, it would hide a piece or a letter.
            let is_aside = board.occupied().contains(square)
                || style.color_letters && square.color().is_some()
                || mark == Mark::Selected;
            self.place(corner, Sprite::Mark { mark, is_aside });
        }
    }
}
