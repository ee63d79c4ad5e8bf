//! Short mates, found with no pruning at all, so that none is missed.

use sovereign_rules::{Move, Position, Status};

use crate::score::{MATE, Score};

/// A move that mates in one turn or forces mate in two. Gives up once `is_late` says so.
pub(crate) fn short_mate(position: &Position, is_late: impl Fn() -> bool) -> Option<(Move, Score)> {
    if let Some(mate) = mate_in_one(position) {
        return Some((mate, Score(MATE - 1)));
    }
    let forces_mate = |&first: &Move| {
        let after = position.play_unchecked(first);
        let replies = after.legal_moves();
        !replies.is_empty()
            && replies
                .into_iter()
                .all(|reply| !is_late() && mate_in_one(&after.play_unchecked(reply)).is_some())
    };
    position.legal_moves().into_iter().find(forces_mate).map(|first| (first, Score(MATE - 3)))
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn mate_in_one(position: &Position) -> Option<Move> {
    for candidate in position.legal_moves() {
        let after = position.play_unchecked(candidate);
        if !after.checkers().is_empty() && after.status() == Status::Checkmate {
            return Some(candidate);
        }
    }
    None
}
