use std::hint::black_box;

use sovereign_render::{Scene, View, animate};
use sovereign_rules::Turn;

use crate::common::random_game;
use crate::{Target, interleave, perft, print_size, print_times};

pub fn measure() {
    let after_a_move = |position| Scene::after(&Turn::new(position, position.legal_moves()[40]).unwrap());
    let positions = perft::middlegames();
    let boards: Vec<_> = positions.iter().map(after_a_move).collect();
    let board = |round: usize| &boards[round % boards.len()];
    let times = interleave(
        36,
        |round| drop(black_box(board(round).to_png())),
        |round| drop(black_box(board(round).to_png_as_one_svg())),
    );
    print_times("A board to PNG, against one SVG", times, Target::AtLeast(20.0));
    let largest = boards.iter().map(|board| board.to_png().len()).max().unwrap();
    print_size("The largest of those PNGs", largest as f64 / 1e3, 90.0, "KB");

    let record = random_game(1, 300, |_, _| true);
    let times = interleave(
        5,
        |_| drop(black_box(animate(&record, &[], View::default(), 10 << 20))),
        |_| {
            assert_eq!(
                record
                    .turns()
                    .map(|turn| black_box(Scene::after(&turn).to_png()))
                    .fold(0, |count, _| count + 1),
                300
            )
        },
    );
    print_times("A 300-turn GIF, against 300 PNGs", times, Target::AtMost(1.0));
    print_size(
        "That GIF",
        animate(&record, &[], View::default(), usize::MAX).len() as f64 / 1024.0,
        10_240.0,
        "KiB",
    );
}
