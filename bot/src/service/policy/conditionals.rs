//! "If they play this, I play that." A line is the opponent's moves and the replies, by turns.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sovereign_rules::{Act, Move};
use ts_rs::TS;

pub type ConditionalLine = Vec<Move>;

/// Names a line by its moves, so that removing it twice cannot remove the line that has taken its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, TS)]
pub struct LineId(pub u32);

impl LineId {
    pub fn of(moves: impl Iterator<Item = Move>) -> Self {
        let digest = Sha256::digest(moves.map(|each| format!("{each} ")).collect::<String>());
        Self(u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]))
    }
}

/// The reply to an act, and what is left of the lines that foresaw it.
pub fn after(mut lines: Vec<ConditionalLine>, act: Act) -> (Option<Move>, Vec<ConditionalLine>) {
    lines.retain(|line| line.first().is_some_and(|&foreseen| Act::Move(foreseen) == act));
    let reply = lines.first().and_then(|line| line.get(1)).copied();
    (reply, lines.iter().filter(|line| line.len() > 2).map(|line| line[2..].to_vec()).collect())
}

/// Adds a line in place of any that it extends or contradicts.
pub fn with(mut lines: Vec<ConditionalLine>, new: ConditionalLine) -> Vec<ConditionalLine> {
    if lines.iter().any(|line| line.starts_with(&new)) {
        return lines;
    }
    // Two lines may part only at a move of the opponent's.
    lines
        .retain(|line| line.iter().zip(&new).position(|(old, new)| old != new).is_some_and(|at| at % 2 == 0));
    lines.push(new);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &str) -> Vec<ConditionalLine> {
        text.split_terminator(", ")
            .map(|line| line.split(' ').map(|text| text.parse().unwrap()).collect())
            .collect()
    }

    #[test]
    fn a_move_never_has_two_replies() {
        let known = "a1a2 b1b2 a2a3 b2b3";
        for (new, expected) in [
            ("a1a2 b1b2", known),
            ("a1a2 c1c2", "a1a2 c1c2"),
            ("a1a2 b1b2 a2a3 c1c2", "a1a2 b1b2 a2a3 c1c2"),
            ("a1a2 b1b2 a2a3 b2b3 a3a4 b3b4", "a1a2 b1b2 a2a3 b2b3 a3a4 b3b4"),
            ("a1a2 b1b2 d1d2 c1c2", "a1a2 b1b2 a2a3 b2b3, a1a2 b1b2 d1d2 c1c2"),
        ] {
            assert_eq!(with(lines(known), lines(new).remove(0)), lines(expected), "{new}");
        }
    }
}
