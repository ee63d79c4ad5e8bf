//! The opening book: each line that enough games have played, with how they ended.

use std::collections::HashMap;

use sovereign_rules::Move;

use super::games::StudyGame;

const LONGEST_LINE: usize = 8;
const FEWEST_GAMES: u32 = 25;

/// Each row has a line's moves, its number of games, and side 1's points in those.
pub fn write(games: &[StudyGame]) -> String {
    let mut lines = HashMap::<&[Move], (u32, f64)>::new();
    for game in games {
        for length in 1..=LONGEST_LINE.min(game.moves.len()) {
            let (count, points) = lines.entry(&game.moves[..length]).or_default();
            *count += 1;
            *points += game.points;
        }
    }
    let row = |(line, (count, points)): (&[Move], (u32, f64))| {
        let moves: Vec<_> = line.iter().map(Move::to_string).collect();
        (count >= FEWEST_GAMES).then(|| format!("{}\t{count}\t{points}\n", moves.join(" ")))
    };
    let mut rows: Vec<_> = lines.into_iter().filter_map(row).collect();
    rows.sort();
    rows.concat()
}
