//! What wins, from the computer's games against itself and from searches. It prints the tables of `docs/strategy.md`.

mod book;
pub mod games;
mod questions;

use std::error::Error;
use std::path::Path;

use self::games::StudyGame;

pub fn report(games: &[StudyGame], book: Option<&Path>, nodes: u64) -> Result<(), Box<dyn Error>> {
    let drawn = games.iter().filter(|game| game.points == 0.5).count();
    let turns: usize = games.iter().map(|game| game.moves.len()).sum();
    println!(
        "{} games of {} turns on average, of which {drawn} were drawn",
        games.len(),
        turns / games.len().max(1)
    );
    questions::first_moves(games, nodes);
    questions::armies(games);
    questions::races(games);
    questions::defections(games, nodes);
    Ok(book.map_or(Ok(()), |path| std::fs::write(path, book::write(games)))?)
}
