use std::time::Instant;

use sovereign_engine::{Engine, Level, Limit};
use sovereign_rules::{Game, Position, Variant};

use crate::common::{memory, random_game};
use crate::print_size;

const NODES: u64 = 300_000;

pub fn measure() {
    let of_two = |seed| random_game(seed, 40, |_, _| true).game().clone();
    let before = memory(std::process::id(), "VmRSS");
    let mut engine = Engine::new();
    let royale = Game::new(Position::start_of(Variant::Royale));
    for (name, games) in [("two", (0..8).map(of_two).collect()), ("four", vec![royale])] {
        let started = Instant::now();
        let search =
            |game| engine.analyze(game, Level::STRONGEST, Limit::Nodes(NODES), 0, || false).unwrap().nodes;
        let rate = games.iter().map(search).sum::<u64>() as f64 / started.elapsed().as_secs_f64();
        println!("| Positions searched, with {name} players | {:.0},000/s | | | | |", rate / 1e3);
    }
    print_size("What those searches add", memory(std::process::id(), "VmRSS") - before, 32.0, "MB");
}
