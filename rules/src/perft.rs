use crate::Position;

/// Counts the sequences of `depth` legal turns: the standard test of a move generator.
///
/// ```
/// use sovereign_rules::{Position, perft};
///
/// assert_eq!(perft(&Position::start(), 3), 9_940);
/// ```
pub fn perft(position: &Position, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => position.count_legal_moves().into(),
        _ => position
            .legal_moves()
            .into_iter()
            .map(|next| perft(&position.play_unchecked(next), depth - 1))
            .sum(),
    }
}
