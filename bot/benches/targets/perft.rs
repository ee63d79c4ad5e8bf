use std::hint::black_box;

use sovereign_rules::Position;

use crate::{Target, interleave, print_row};

/// At depth 4, for the middlegames of `perft.jsonl`.
const COUNTS: [u64; 6] = [49_715_010, 99_456_722, 34_663_510, 38_329_500, 38_984_957, 81_549_329];
const CHESS: [(&str, u8, u64); 2] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 6, 119_060_324),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690),
];

pub fn middlegames() -> Vec<Position> {
    positions_in("perft")
}

fn positions_in(name: &str) -> Vec<Position> {
    let path = format!("{}/../rules/tests/vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let position = |line| {
        serde_json::from_str::<serde_json::Value>(line).unwrap()["fen"].as_str().unwrap().parse().unwrap()
    };
    std::fs::read_to_string(path).unwrap().lines().skip(1).map(position).collect()
}

pub fn measure() {
    assert_eq!(Position::start().perft(6), 223_886_364);
    let positions = middlegames();
    let (ours, theirs) = interleave(
        7,
        |_| {
            assert_eq!(
                positions.iter().map(|position| black_box(position).perft(4)).collect::<Vec<_>>(),
                COUNTS
            )
        },
        |_| {
            for &(fen, depth, count) in &CHESS {
                assert_eq!(chess_perft(&black_box(fen).parse().unwrap(), depth), count);
            }
        },
    );
    let ours = COUNTS.iter().sum::<u64>() as f64 / ours / 1e6;
    let theirs = CHESS.iter().map(|case| case.2).sum::<u64>() as f64 / theirs / 1e6;
    let [shown, yardstick] = [ours, theirs].map(|speed| format!("{speed:.0} M/s"));
    print_row("Perft nodes, against cozy-chess", &shown, &yardstick, ours / theirs, Target::AtLeast(2.0));
    measure_royale(&positions);
}

fn measure_royale(for_two: &[Position]) {
    let for_four: Vec<Position> = positions_in("royale/perft");
    let count = || for_four.iter().map(|position| black_box(position).perft(4)).sum::<u64>();
    let nodes = count();
    let (four, two) = interleave(
        7,
        |_| assert_eq!(count(), nodes),
        |_| for_two.iter().for_each(|position| _ = black_box(black_box(position).perft(4))),
    );
    let (four, two) = (nodes as f64 / four / 1e6, COUNTS.iter().sum::<u64>() as f64 / two / 1e6);
    let [shown, yardstick] = [four, two].map(|speed| format!("{speed:.0} M/s"));
    print_row(
        "Perft nodes with four players, against two",
        &shown,
        &yardstick,
        four / two,
        Target::AtLeast(0.5),
    );
}

/// With bulk counting at the leaves, as ours.
fn chess_perft(board: &cozy_chess::Board, depth: u8) -> u64 {
    let mut nodes = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            nodes += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for next in moves {
                let mut child = board.clone();
                child.play_unchecked(next);
                nodes += chess_perft(&child, depth - 1);
            }
            false
        });
    }
    nodes
}
