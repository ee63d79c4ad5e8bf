use std::hint::black_box;

use sovereign_render::Scene;
use sovereign_rules::{Move, Record};

use crate::common::loopback::{CHANNEL, Person, World};
use crate::common::{Stage, memory, players_in, prefix, random_game, store_games};
use crate::{Target, interleave, print_size, print_times};

pub fn measure() {
    a_move_against_its_bare_work();
    a_late_move_against_an_early_one();
    disk_for_a_game();
}

fn disk_for_a_game() {
    const GAMES: u64 = 2_000;
    let world = World::new();
    store_games(&world, CHANNEL..CHANNEL + GAMES, &random_game(2, 100, |_, _| true), Stage::Finished);
    let bytes: f64 =
        world.query("SELECT 1.0 * page_count * page_size FROM pragma_page_count, pragma_page_size");
    println!("| Disk for a stored game of 100 turns | {:.1} KB | | | | |", bytes / GAMES as f64 / 1e3);
}

fn world_at(record: &Record, turn: usize) -> World {
    let world = World::new();
    store_games(&world, CHANNEL..CHANNEL + 1, &prefix(record, turn), Stage::Live);
    world
}

fn mover(world: &World, turn: usize) -> Person {
    world.person(players_in(CHANNEL)[turn % 2])
}

fn play(world: &World, record: &Record, turn: usize) {
    assert!(mover(world, turn).play(&record.acts()[turn].to_string()).file.is_some());
}

fn a_move_against_its_bare_work() {
    let record = random_game(2, 301, |_, _| true);
    let pictures: Vec<_> = record.turns().map(|turn| Scene::after(&turn)).collect();
    for picture in &pictures {
        picture.to_png();
    }
    let mut world = world_at(&record, 0);
    world.boot();
    print_size("The idle bot, just started", memory(world.pid(), "VmRSS"), 60.0, "MB");

    let bare = rusqlite::Connection::open(world.folder.path().join("bare.db")).unwrap();
    bare.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (turn)")
        .unwrap();
    let times = interleave(
        300,
        |turn| play(&world, &record, turn),
        |turn| {
            black_box(pictures[turn].to_png());
            bare.execute("INSERT INTO moves VALUES (?)", [turn as u32]).unwrap();
        },
    );
    print_times("A `/move`, against a render and a commit", times, Target::AtMost(2.0));
    print_size("The idle bot, after that game", memory(world.pid(), "VmRSS"), 60.0, "MB");
}

/// Nothing is captured and no army changes hands, so a late board costs no less to draw.
fn keeps_the_board_full(record: &Record, candidate: Move) -> bool {
    let position = record.game().position();
    let needs_pawn_move = record.game().checkpoint().earlier.len() > 90;
    position.victim(candidate).is_none()
        && candidate.destination().is_some_and(|to| to.color().is_none())
        && position.is_irreversible(candidate) == needs_pawn_move
}

fn a_late_move_against_an_early_one() {
    const ROUNDS: usize = 80;
    let record = random_game(3, 1_100, keeps_the_board_full);
    let (mut late, mut early) = (world_at(&record, 1_000), world_at(&record, 10));
    store_games(&late, 1_000..101_000, &prefix(&record, 20), Stage::Finished);
    late.boot();
    early.boot();
    let suggest =
        |world, turn| assert!(!mover(world, turn).autocomplete("move", "move", "").choices().is_empty());
    let times = interleave(10 * ROUNDS, |_| suggest(&late, 1_000), |_| suggest(&early, 10));
    print_times("Autocomplete at turn 1,000 of 100,000 games, against turn 10", times, Target::AtMost(1.3));
    let times = interleave(
        ROUNDS,
        |round| play(&late, &record, 1_000 + round),
        |round| play(&early, &record, 10 + round),
    );
    print_times("A move, likewise", times, Target::AtMost(1.3));
}
