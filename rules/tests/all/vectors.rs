//! Runs every line of the files in `vectors/`.

use std::collections::BTreeMap;

use crate::common::{sorted_names, vectors};
use serde::Deserialize;
use sovereign_rules::{Position, ReadError};

#[derive(Deserialize)]
struct Case {
    fen: String,
    status: String,
    moves: Vec<String>,
    after: BTreeMap<String, String>,
    #[serde(default)]
    refused: BTreeMap<String, String>,
}

#[test]
fn cases_and_positions() {
    for case in ["cases", "positions"].into_iter().flat_map(vectors::<Case>) {
        let fen = &case.fen;
        let position: Position = fen.parse().unwrap();
        assert_eq!(&position.to_string(), fen);
        assert_eq!(position.status().to_string(), case.status, "{fen}");
        assert_eq!(sorted_names(position.legal_moves()), case.moves, "{fen}");
        for (played, after) in &case.after {
            let reached = position.play(played.parse().unwrap()).unwrap();
            assert_eq!(reached, after.parse().unwrap(), "{played} in {fen}");
        }
        for (attempt, kind) in &case.refused {
            let reason = position.check(attempt.parse().unwrap()).unwrap_err();
            assert_eq!(reason.kind(), kind, "{attempt} in {fen}");
            // Typed, the same attempt gets the same reason, or the choice of promotions.
            match position.read_move(attempt) {
                Err(ReadError::Ambiguous(_)) => assert_eq!(kind, "promotion-needed"),
                typed => assert_eq!(typed, Err(reason.into()), "{attempt} in {fen}"),
            }
        }
    }
}

#[test]
fn games() {
    #[derive(Deserialize)]
    struct Game {
        moves: Vec<String>,
        fen: String,
        status: String,
    }
    for game in vectors::<Game>("games") {
        let play = |position: Position, text: &String| position.play(text.parse().unwrap()).unwrap();
        let end = game.moves.iter().fold(Position::start(), play);
        assert_eq!((end.to_string(), end.status().to_string()), (game.fen, game.status));
    }
}

#[test]
fn node_counts() {
    #[derive(Deserialize)]
    struct Counts {
        fen: String,
        nodes: Vec<u64>,
    }
    for Counts { fen, nodes } in vectors("perft") {
        for (depth, expected) in (1..).zip(nodes) {
            assert_eq!(fen.parse::<Position>().unwrap().perft(depth), expected, "depth {depth} of {fen}");
        }
    }
}

#[test]
fn typed_text() {
    #[derive(Deserialize)]
    struct Typed {
        fen: String,
        text: String,
        r#move: Option<String>,
        choices: Option<Vec<String>>,
    }
    for line in ["typed", "typed-more"].into_iter().flat_map(vectors::<Typed>) {
        let position: Position = line.fen.parse().unwrap();
        let read = match position.read_move(&line.text) {
            Ok(meant) => (Some(meant.to_string()), None),
            Err(ReadError::Ambiguous(choices)) => (None, Some(sorted_names(choices))),
            Err(_) => (None, None),
        };
        assert_eq!(read, (line.r#move, line.choices), "{:?} in {}", line.text, line.fen);
    }
}
