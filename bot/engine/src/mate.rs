//! Short mates, which the search might prune away, as they can begin with a quiet move.

use sovereign_rules::two_player::Position;
use sovereign_rules::{Bitboard, Move, Piece, Role, Status};

use crate::cpu::for_this_cpu;
use crate::score::{MATE, Score};

/// A move that forces mate in one or two, or in three by threatening it at once. Gives up once `is_late` says so.
pub(crate) fn short_mate(position: &Position, is_late: impl Fn() -> bool) -> Option<(Move, Score)> {
    if let Some(mate) = mate_in_one(position) {
        return Some((mate, Score(MATE - 1)));
    }
    let moves = position.legal_moves();
    let firsts = || moves.iter().copied().take_while(|_| !is_late());
    if let Some(first) = firsts().find(|&first| mates_within(position, first, 2)) {
        return Some((first, Score(MATE - 3)));
    }
    let threatens = |after: &Position| after.pass().is_some_and(|passed| can_mate_at_once(&passed));
    let mates_in_three = |&first: &Move| {
        let after = position.play_unchecked(first);
        threatens(&after) && is_lost(&after, |next| !is_late() && can_mate_in_two(next))
    };
    firsts().find(mates_in_three).map(|first| (first, Score(MATE - 5)))
}

/// Whether a legal move mates, or with two `turns` forces mate on the next.
pub(crate) fn mates_within(position: &Position, first: Move, turns: u32) -> bool {
    is_lost(&position.play_unchecked(first), |next| turns > 1 && can_mate_at_once(next))
}

pub(crate) fn can_mate_at_once(position: &Position) -> bool {
    mate_in_one(position).is_some()
}

fn can_mate_in_two(position: &Position) -> bool {
    can_mate_at_once(position)
        || position.legal_moves().into_iter().any(|first| mates_within(position, first, 2))
}

/// Whether the side to move is mated, or every move of its leads to where the other `wins`.
fn is_lost(position: &Position, wins: impl Fn(&Position) -> bool) -> bool {
    match &position.legal_moves()[..] {
        [] => !position.checkers().is_empty(),
        replies => replies.iter().all(|&reply| wins(&position.play_unchecked(reply))),
    }
}

for_this_cpu! {
    fn mate_in_one(position: &Position) -> Option<Move> {
let board = position.board();
let king = position.king(!position.turn());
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
