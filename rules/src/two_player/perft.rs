use super::Position;
use super::movegen::generate;
use crate::cpu::for_this_cpu;
use crate::movegen::Count;

/// Counts the sequences of `depth` legal turns: the standard test of a move generator.
///
/// ```
/// use sovereign_rules::two_player::{Position, perft};
///
/// assert_eq!(perft(&Position::start(), 3), 9_940);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_legal_moves(),
        _ => count_below(position, depth),
    }
}

for_this_cpu! {
    fn count_below(position: &Position, depth: u8) -> u64 {
let mut nodes = 0;
let mut next = position.clone();
        for legal in position.legal_moves() {
            next.clone_from(position);
            next.apply_unchecked(legal);
            nodes += if depth == 2 {
                let mut leaves = Count::default();
                generate(&next, &mut leaves);
                leaves.total()
            } else {
                perft(&next, depth - 1)
            };
        }
        nodes
    }
}
