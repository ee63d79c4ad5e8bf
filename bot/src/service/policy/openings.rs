//! The opening book, from the computer's games against itself, and the names of its main lines.

use sovereign_rules::{Act, Move, Position, Record};
use std::sync::LazyLock;

const MOST_LISTED: usize = 4;

/// The arena's `study` command writes the file.
static BOOK: LazyLock<Vec<BookLine>> =
    LazyLock::new(|| include_str!("../../../openings.tsv").lines().filter_map(BookLine::read).collect());

struct BookLine {
    moves: Vec<Move>,
    games: u32,
    /// Side 1's points in those games.
    points: f64,
}

impl BookLine {
    fn read(row: &str) -> Option<Self> {
        let [moves, games, points] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Self { moves: read_moves(moves)?, games: games.parse().ok()?, points: points.parse().ok()? })
    }
}

fn read_moves(text: &str) -> Option<Vec<Move>> {
    text.split(' ').map(|word| word.parse().ok()).collect()
}

/// A move that the book knows, and how the games with it ended.
pub struct BookMove {
    pub played: Move,
    pub games: u32,
    /// The share of the points that went to the side that played it.
    pub score: f64,
}

/// The book's moves at the end of a line: the most played, or at the start, where all were played alike, the most successful.
pub fn book_moves(record: &Record) -> Vec<BookMove> {
    let Some(so_far) = moves_from_start(record) else { return Vec::new() };
    let goes_on = |line: &BookLine| {
        let (&played, before) = line.moves.split_last()?;
        let share = line.points / f64::from(line.games);
        let score = if before.len().is_multiple_of(2) { share } else { 1.0 - share };
        (before == so_far).then_some(BookMove { played, games: line.games, score })
    };
    let mut moves: Vec<_> = BOOK.iter().filter_map(goes_on).collect();
    moves.sort_by(|one, other| {
        if so_far.is_empty() { other.score.total_cmp(&one.score) } else { other.games.cmp(&one.games) }
    });
    moves.truncate(MOST_LISTED);
    moves
}

fn moves_from_start(record: &Record) -> Option<Vec<Move>> {
    let moves =
        record.acts().iter().filter_map(|&act| if let Act::Move(played) = act { Some(played) } else { None });
    (*record.start() == Position::start()).then(|| moves.collect())
}

/// A main line. Its title is `opening-<name>` in the Fluent files.
#[derive(Debug, PartialEq, Eq)]
pub struct Opening {
    /// The name is stored with finished games, so it must never change.
    pub name: &'static str,
    moves: &'static str,
}

const OPENINGS: &[Opening] = &[
    Opening { name: "navy", moves: "e2e4" },
    Opening { name: "navy-queen", moves: "e2e4 i15i13 i2i4" },
    Opening { name: "red", moves: "l2l4" },
    Opening { name: "red-queen", moves: "l2l4 i15i13 i2i4" },
    Opening { name: "violet", moves: "h2h4" },
    Opening { name: "violet-race", moves: "h2h4 i15i13" },
    Opening { name: "pink", moves: "i2i4" },
    Opening { name: "center-race", moves: "i2i4 i15i13" },
    Opening { name: "ash", moves: "g2g4" },
    Opening { name: "slate", moves: "j2j4" },
    Opening { name: "queen-knight", moves: "f1g3" },
    Opening { name: "king-knight", moves: "k1j3" },
];

impl Opening {
    pub fn named(name: &str) -> Option<&'static Self> {
        OPENINGS.iter().find(|opening| opening.name == name)
    }
}

/// The longest named line that a game begins with.
pub fn opening_of(record: &Record) -> Option<&'static Opening> {
    let played = moves_from_start(record)?;
    let fitting = OPENINGS
        .iter()
        .filter(|opening| read_moves(opening.moves).is_some_and(|line| played.starts_with(&line)));
    fitting.max_by_key(|opening| opening.moves.len())
}

#[cfg(test)]
mod tests {
    use sovereign_rules::Position;

    use super::*;

    fn record(moves: &[Move]) -> Record {
        Record::replay(Position::start(), moves.iter().copied().map(Act::Move)).unwrap()
    }

    #[test]
    fn every_line_of_the_book_is_legal_and_every_named_one_is_in_it() {
        assert_eq!(BOOK.len(), include_str!("../../../openings.tsv").lines().count());
        for line in &*BOOK {
            assert_eq!(record(&line.moves).acts().len(), line.moves.len());
        }
        for opening in OPENINGS {
            let moves = read_moves(opening.moves).unwrap();
            assert!(BOOK.iter().any(|line| line.moves == moves), "{}", opening.name);
            assert_eq!(opening_of(&record(&moves)), Some(opening));
        }
    }

    #[test]
    fn a_score_is_that_of_the_side_that_makes_the_move() {
        let first = &book_moves(&record(&[]))[0];
        let reply = &book_moves(&record(&[first.played]))[0];
        assert!(first.score > 0.55 && reply.score < 0.45, "{} and {}", first.score, reply.score);
    }
}
