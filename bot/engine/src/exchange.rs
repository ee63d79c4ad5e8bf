//! What a move wins once both sides have taken on its square for as long as that pays.

use sovereign_rules::{Bitboard, Move, Role, Square};

use crate::armies::{Node, value};
use crate::field::Field;

/// In pawns, to take or to crown anew. Only the game for four has such moves.
const KING: i32 = 80;
const LONGEST_EXCHANGE: usize = 12;

/// In pawns.
#[derive(Clone, Copy, Default)]
pub(crate) struct Exchange {
    /// If the move goes unanswered: the victim, the promotion, and the armies that change hands.
    pub at_once: i32,
    /// For a move that wins something at once, what is left of that in the end.
    pub in_the_end: i32,
    crowns: bool,
}

/// Whether a move gives a king to a side that has none.
pub(crate) fn crowns(position: &impl Field, legal: Move) -> bool {
    position.king(position.turn()).is_none() && legal.promotion() == Some(Role::King)
}

#[inline(always)]
fn worth(role: Role) -> i32 {
    if role == Role::King { KING } else { value(role) }
}

impl Exchange {
    #[inline(always)]
    pub fn of(node: &Node<impl Field>, legal: Move) -> Self {
        Self::above(node, legal, 0)
    }

    /// As [`Exchange::of`], but it is played out only if the move wins more than `needed` at once.
    #[inline(always)]
    pub fn above(node: &Node<impl Field>, legal: Move, needed: i32) -> Self {
        let position = &node.position;
        let prizes = &node.prizes;
        let Move::Normal { from, to, promotion } = legal else { return Self::default() };
        let victim = position.victim(legal).map(|victim| worth(victim.role));
        let crowns = crowns(position, legal);
        let promoted =
            if crowns { KING } else { promotion.map_or(0, |role| value(role) - value(Role::Pawn)) };
        // A capture on a link takes the army from one side and gives it to the other.
        let armies = prizes.on(to) * if victim.is_some() { 2 } else { 1 };
        let at_once = victim.unwrap_or(0) + promoted + armies - prizes.on(from);
        let arrived = promotion.or(position.board().piece_at(from).map(|piece| piece.role));
        let answer = match arrived {
            Some(role) if at_once > needed.max(0) => best_answer(node, (from, to), worth(role)),
            _ => 0,
        };
        Self { at_once, in_the_end: at_once - answer, crowns }
    }

    /// Its rank among the moves that win something.
    #[inline(always)]
    pub fn rank(self) -> i32 {
        16 * self.in_the_end + self.at_once
    }

    /// Whether it wins something at once, and loses nothing in the end.
    #[inline(always)]
    pub fn is_sound(self, legal: Move) -> bool {
        let is_underpromotion = legal.promotion().is_some_and(|role| role != Role::Queen && !self.crowns);
        self.at_once > 0 && self.in_the_end >= 0 && !is_underpromotion
    }
}

/// What the other sides win by taking the piece that has arrived. Each takes with what it misses least, and a
/// piece that leaves a link of its own gives that army up.
#[inline(always)]
fn best_answer(node: &Node<impl Field>, (from, to): (Square, Square), mut exposed: i32) -> i32 {
    let position = &node.position;
    let board = node.position.board();
    let camps = [position.enemies(position.turn()), position.pieces(position.turn())];
    let mut occupied = board.occupied() & !(Bitboard::from(from) | to.into());
    let (mut gains, mut captures) = ([0; LONGEST_EXCHANGE], 0);
    while captures < LONGEST_EXCHANGE {
        let mut cheapest = None;
        for square in board.attackers(to, camps[captures % 2] & occupied, occupied) {
            let cost = board.piece_at(square).map_or(0, |piece| worth(piece.role)) + node.prizes.on(square);
            if cheapest.is_none_or(|(least, _)| cost < least) {
                cheapest = Some((cost, square));
            }
        }
        let Some((cost, square)) = cheapest else { break };
        gains[captures] = exposed + 2 * node.prizes.on(to) - node.prizes.on(square);
        exposed = cost - node.prizes.on(square);
        captures += 1;
        occupied ^= square.into();
    }
    gains[..captures].iter().rev().fold(0, |answer, gain| (gain - answer).max(0))
}
