use super::Position;
use super::movegen::generate;
use crate::Act;
use crate::cpu::for_this_cpu;
use crate::movegen::Count;

/// Counts the sequences of `depth` legal turns. An escape and a pass count, and leaving does not.
///
/// ```
/// use sovereign_rules::royale::{Position, perft};
///
/// assert_eq!(perft(&Position::start(), 3), 8_000);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    let Some(below) = depth.checked_sub(1) else { return 1 };
    match position.forced().and_then(|forced| position.after(Act::Forced(forced)).ok()) {
        Some(next) => perft(&next, below),
        None => count_below(position, below),
    }
}

for_this_cpu! {
    fn count_below(position: &Position, below: u8) -> u64 {
let mut nodes = 0;
let mut next = position.clone();
        for legal in position.legal_moves() {
            next.clone_from(position);
            next.apply(legal);
            nodes += if below == 1 {
                let mut leaves = Count::default();
                generate(&next, &mut leaves);
                leaves.total().max(u64::from(!next.is_over()))
            } else {
                perft(&next, below)
            };
        }
        nodes
    }
}
