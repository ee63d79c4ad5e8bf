//! Short mates, found with no pruning at all, so that none is missed.

use sovereign_rules::{Bitboard, Move, Piece, Position, Role, Status};

use crate::cpu::for_this_cpu;
use crate::score::{MATE, Score};

/// A move that mates in one turn or forces mate in two. Gives up once `is_late` says so.
pub(crate) fn short_mate(position: &Position, is_late: impl Fn() -> bool) -> Option<(Move, Score)> {
    if let Some(mate) = mate_in_one(position) {
        return Some((mate, Score(MATE - 1)));
    }
    let mut firsts = position.legal_moves().into_iter().take_while(|_| !is_late());
    firsts.find(|&first| mates_within(position, first, 2)).map(|first| (first, Score(MATE - 3)))
}

/// Whether a legal move mates, or with two `turns` forces mate on the next.
pub(crate) fn mates_within(position: &Position, first: Move, turns: u32) -> bool {
    let after = position.play_unchecked(first);
    let replies = after.legal_moves();
    let fails = |&reply: &Move| mate_in_one(&after.play_unchecked(reply)).is_some();
    if replies.is_empty() { !after.checkers().is_empty() } else { turns > 1 && replies.iter().all(fails) }
}

for_this_cpu! {
    fn mate_in_one(position: &Position) -> Option<Move> {
        let (board, king) = (position.board(), position.king(!position.turn()));
        let from_king = |role| board.attacks(king, Piece::new(position.owned(position.turn()), role));
        // A check comes from one of these, is uncovered on one, or comes with an army.
        let telling = from_king(Role::Queen) | from_king(Role::Knight) | Bitboard::COLORED;
        for candidate in position.legal_moves() {
            if let Move::Normal { from, to, promotion: None } = candidate
                && (telling & (Bitboard::from(from) | to.into())).is_empty()
            {
                continue;
            }
            let after = position.play_unchecked(candidate);
            if !after.checkers().is_empty() && after.status() == Status::Checkmate {
                return Some(candidate);
            }
        }
        None
    }
}
