//! Which moves to try first.

use sovereign_rules::{Bitboard, Move, Role};

use crate::armies::{Node, Prizes, value};
use crate::field::Field;
use crate::score::MAX_PLY;
use crate::search::MARGIN;

const REMEMBERED: i32 = 1 << 30;
const WINS_MATERIAL: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const HISTORY_LIMIT: i32 = 1 << 14;
/// In pawns, to take or to crown anew. Only the game for four has such moves.
const KING: i32 = 80;

/// What a move wins, in pawns.
#[derive(Clone, Copy, Default)]
pub(crate) struct Swing {
    /// If it goes unanswered: the victim, the promotion, and the armies that change hands.
    pub at_once: i32,
    /// If the piece is taken in return, where it can be.
    pub after_reply: i32,
    crowns: bool,
}

/// Whether a move gives a king to a side that has none.
pub(crate) fn crowns(position: &impl Field, legal: Move) -> bool {
    position.king(position.turn()).is_none() && legal.promotion() == Some(Role::King)
}

pub(crate) fn swing(node: &Node<impl Field>, prizes: &Prizes, legal: Move) -> Swing {
    let position = &node.position;
    let Move::Normal { from, to, promotion } = legal else { return Swing::default() };
    let victim = position
        .victim(legal)
        .map(|victim| if victim.role == Role::King { KING } else { value(victim.role) });
    let crowns = crowns(position, legal);
    let promoted = if crowns { KING } else { promotion.map_or(0, |role| value(role) - value(Role::Pawn)) };
    let abandoned = if from.twin() == Some(to) { prizes.on(to) } else { prizes.on(from) };
    // A capture on a link takes the army from one side and gives it to the other.
    let armies = prizes.on(to) * if victim.is_some() { 2 } else { 1 };
    let at_once = victim.unwrap_or(0) + promoted + armies - abandoned;
    if at_once <= 0 {
        return Swing { at_once, after_reply: at_once, crowns };
    }
    let risked = position.board().piece_at(from).map_or(0, |piece| value(piece.role));
    let loses_link = victim.is_none() && prizes.on(to) > 0;
    let is_defended = position.is_defended(to);
    // Onto a defended link, the last piece to arrive keeps the army.
    let is_supported = || !(position.supporters(to) & !Bitboard::from(from)).is_empty();
    let after_reply = match is_defended {
        false => at_once,
        true if prizes.on(to) > 0 && is_supported() => at_once / 2 - risked,
        true => victim.unwrap_or(0) - risked - abandoned - if loses_link { prizes.on(to) } else { 0 },
    };
    Swing { at_once, after_reply, crowns }
}

impl Swing {
    /// Its rank among the moves that win something.
    pub fn rank(self) -> i32 {
        16 * self.after_reply + self.at_once
    }

    /// Whether a quiescence search that is `deficit` short of its best so far should try the move.
    pub fn is_promising(self, legal: Move, deficit: i32) -> bool {
        let is_underpromotion = legal.promotion().is_some_and(|role| match role {
            Role::Queen => false,
            Role::King => !self.crowns,
            _ => true,
        });
        self.at_once > 0
            && self.after_reply >= 0
            && 100 * self.at_once + MARGIN > deficit
            && !is_underpromotion
    }
}

/// Which quiet moves have caused cutoffs.
pub(crate) struct Ordering {
    killers: [[Option<Move>; 2]; MAX_PLY + 1],
    history: Vec<i32>,
}

impl Ordering {
    pub fn new() -> Self {
        Self { killers: [[None; 2]; MAX_PLY + 1], history: vec![0; 256 * 256] }
    }

    /// The moves with their ranks. Take them in order with [`take_best`].
    pub fn rank(
        &self,
        node: &Node<impl Field>,
        prizes: &Prizes,
        moves: &[Move],
        remembered: Option<Move>,
        ply: usize,
    ) -> Vec<(i32, Move)> {
        let rank = |candidate| {
            let swing @ Swing { at_once, after_reply, .. } = swing(node, prizes, candidate);
            match candidate {
                _ if Some(candidate) == remembered => REMEMBERED,
                _ if at_once > 0 && after_reply >= 0 => WINS_MATERIAL + swing.rank(),
                _ if self.killers[ply].contains(&Some(candidate)) => KILLER,
                _ if at_once > 0 => HISTORY_LIMIT + after_reply,
                _ => self.history[slot(node, candidate)] + 200 * at_once,
            }
        };
        moves.iter().map(|&candidate| (rank(candidate), candidate)).collect()
    }

    /// Credits a quiet move that caused a cutoff, and debits those tried before it.
    pub fn learn(&mut self, node: &Node<impl Field>, cutoff: Move, tried: &[Move], depth: i32, ply: usize) {
        if self.killers[ply][0] != Some(cutoff) {
            self.killers[ply] = [Some(cutoff), self.killers[ply][0]];
        }
        let credit = (32 * depth * depth).min(HISTORY_LIMIT / 4);
        for (candidate, change) in tried.iter().map(|&failed| (failed, -credit / 4)).chain([(cutoff, credit)])
        {
            let entry = &mut self.history[slot(node, candidate)];
            *entry += change - *entry * change.abs() / HISTORY_LIMIT;
        }
    }
}

/// Whether a move of this rank is neither remembered, nor a killer, nor wins material.
pub(crate) fn is_quiet(rank: i32) -> bool {
    rank < KILLER
}

pub(crate) fn wins_material(rank: i32) -> bool {
    (WINS_MATERIAL..REMEMBERED).contains(&rank)
}

/// Most nodes try only a few moves, so sorting them all would be wasted.
pub(crate) fn take_best(ranked: &mut Vec<(i32, Move)>) -> Option<(i32, Move)> {
    let best = (0..ranked.len()).max_by_key(|&index| ranked[index].0)?;
    Some(ranked.swap_remove(best))
}

fn slot(node: &Node<impl Field>, candidate: Move) -> usize {
    let from = match candidate {
        Move::Normal { from, .. } => Some(from),
        _ => node.position.king(node.position.turn()),
    };
    from.map_or(0, |from| from.index() * 256 + candidate.destination().unwrap_or(from).index())
}
