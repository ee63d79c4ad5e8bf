//! Feeds mutated FENs, moves and game records to every reader. `ROUNDS` asks for a longer run.

use crate::common;
use serde_json::Value;
use sovereign_rules::{ColorSet, Move, Pgn, Position, Square};

const SPLINTERS: [&str; 24] = [
    "/",
    " ",
    "\n",
    "0",
    "16",
    "99999999999999999999",
    "k",
    "wk",
    "=",
    "x",
    "@",
    ":",
    "o-o",
    "defect",
    "[",
    "]",
    "\"",
    "{",
    "(",
    "#",
    "\\",
    "亡",
    "ﷺ",
    "\u{301}",
];

fn mutate(rng: &mut fastrand::Rng, corpus: &[String]) -> String {
    let mut text: Vec<char> = rng.choice(corpus).unwrap().chars().collect();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=text.len());
        let end = text.len().min(start + rng.usize(..6));
        let patch: Vec<char> = match rng.u8(..5) {
            0 => Vec::new(),
            1 => vec![rng.char(..)],
            2 => text[start..end].repeat(rng.usize(..40)),
            3 => rng.choice(corpus).unwrap().chars().take(12).collect(),
            _ => rng.choice(SPLINTERS).unwrap().chars().collect(),
        };
        text.splice(start..end, patch);
    }
    text.into_iter().collect()
}

#[test]
fn no_reader_panics_and_whatever_one_accepts_is_sound() {
    let field = |file, name: &str| {
        common::vectors::<Value>(file)
            .iter()
            .map(|line| line[name].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    let (fens, moves) =
        (field("cases", "fen"), [field("typed", "text"), field("typed-more", "text")].concat());
    let records = [
        "[White \"A \\\"B\\\"\"]\n1. wPe2-e4 {x} swap 1... Ng14 (e13) 2. e5 e13 3. wK=navy 1-0".to_owned(),
        format!("[FEN \"{}\"] Ra8 Kh16", fens[0]),
    ];
    let (mut rng, mut position, mut accepted) = (fastrand::Rng::with_seed(16), Position::start(), [0; 3]);
    for _ in 0..std::env::var("ROUNDS").map_or(5_000, |count| count.parse().unwrap()) {
        if let Ok(read) = mutate(&mut rng, &fens).parse::<Position>() {
            assert_eq!(read.to_string().parse().as_ref(), Ok(&read));
            assert!(read.legal_moves().into_iter().all(|legal| read.check(legal).is_ok()), "{read}");
            (position, accepted[0]) = (read, accepted[0] + 1);
        }
        let text = mutate(&mut rng, &moves);
        std::hint::black_box((text.parse::<Move>().is_ok(), Square::read(&text), ColorSet::read(&text)));
        for position in [&position, &Position::start()] {
            for found in position.read_move(&text).into_iter().chain(position.suggest_moves(&text)) {
                assert_eq!(position.check(found), Ok(()), "{text:?} in {position}");
                accepted[1] += 1;
            }
        }
        if let Ok(read) = mutate(&mut rng, &records).parse::<Pgn>() {
            assert_eq!(
                Pgn { tags: vec![("Event".into(), String::new())], ..read.clone() }
                    .to_string()
                    .parse::<Pgn>()
                    .unwrap()
                    .record,
                read.record
            );
            accepted[2] += 1;
        }
    }
    assert!(accepted.iter().all(|&count| count > 50), "{accepted:?}");
}
