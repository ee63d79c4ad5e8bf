//! What each color is worth, and so what a move on or off a colored square swings.

use sovereign_rules::two_player::Position;
use sovereign_rules::{Bitboard, Color, Move, Role, Square};

use crate::cpu::for_this_cpu;
use crate::field::Field;

/// In pawns: rough, for ordering moves and for sizing armies.
#[inline(always)]
pub(crate) const fn value(role: Role) -> i32 {
    // From the pawn to the king. A `match` would be compiled to a jump, which is hard to predict.
    [1, 3, 4, 5, 10, 0][role as usize]
}

/// A position with each color's material and prize, which are kept up move by move.
#[derive(Clone)]
pub(crate) struct Node<P = Position> {
    pub position: P,
    pub prizes: Prizes,
    material: [i32; 12],
}

impl<P: Field> Node<P> {
    pub fn new(position: P) -> Self {
        let mut material = [0; 12];
        for (_, piece) in position.board().pieces() {
            material[piece.color as usize] += value(piece.role);
        }
        Self { prizes: Prizes::new(&position, &material), position, material }
    }

    pub fn after(&self, legal: Move) -> Self {
        play(self, legal)
    }

    /// Brings the material and the prizes up to date, once a move from `before` has been made on the position.
    #[inline(always)]
    pub fn recount(&mut self, before: &P, legal: Move) {
        if let Some(victim) = before.victim(legal) {
            self.material[victim.color as usize] -= value(victim.role);
        } else if let Move::Normal { from, to, promotion: None } = legal
            && from.color().or(to.color()).is_none()
        {
            return;
        }
        if let Move::Normal { from, promotion: Some(role), .. } = legal
            && let Some(pawn) = before.board().piece_at(from)
        {
            self.material[pawn.color as usize] += value(role) - value(Role::Pawn);
        }
        self.prizes = Prizes::new(&self.position, &self.material);
    }

    /// For a position with the same material, as after a pass.
    pub fn with(&self, position: P) -> Self {
        Self { prizes: Prizes::new(&position, &self.material), position, material: self.material }
    }

    #[inline(always)]
    pub fn material(&self, color: Color) -> i32 {
        self.material[color as usize]
    }

    /// Of all that a side owns or controls.
    #[inline(always)]
    pub fn forces(&self, side: P::Side) -> i32 {
        let colors = self.position.controlled(side).iter().chain(self.position.owned(side));
        colors.map(|color| self.material(color)).sum()
    }
}

for_this_cpu! {
    fn play<P: Field>(node: &Node<P>, legal: Move) -> Node<P> {
        let mut child =
            Node { position: node.position.play_unchecked(legal), prizes: node.prizes, material: node.material };
        child.recount(&node.position, legal);
        child
    }
}

/// What goes with each color's square: its army, and all that hangs from it. An owned color's square gives nothing.
/// The last entry is for the squares with no color, so that looking one up needs no branch.
#[derive(Clone, Copy)]
pub(crate) struct Prizes([i32; 13]);

impl Prizes {
    #[inline(always)]
    fn new(position: &impl Field, material: &[i32; 12]) -> Self {
        let board = position.board();
        let mut prizes = [0; 13];
        prizes[..12].copy_from_slice(material);
        let mut held_by = [None; 12];
        let links = (board.occupied() & Bitboard::COLORED).center();
        for square in links.clone() {
            if let (Some(color), Some(holder)) = (square.color(), board.piece_at(square)) {
                held_by[color as usize] = Some(holder.color);
            }
        }
        for color in position.owned_colors() {
            held_by[color as usize] = None;
        }
        for color in links.filter_map(Square::color) {
            // Up the chain. Neutral colors may hold each other in a loop, which `seen` ends.
            let mut link = held_by[color as usize];
            let mut seen = 1_u16 << color as u16;
            while let Some(above) = link.filter(|above| seen >> *above as u16 & 1 == 0) {
                prizes[above as usize] += material[color as usize];
                link = held_by[above as usize];
                seen |= 1 << above as u16;
            }
        }
        for color in position.owned_colors() {
            prizes[color as usize] = 0;
        }
        Self(prizes)
    }

    #[inline(always)]
    pub fn on(&self, square: Square) -> i32 {
        self.0[square.color().map_or(12, |color| color as usize)]
    }
}
