use std::hint::black_box;
use std::time::Duration;

use sovereign_render::Picture;
use sovereign_rules::{Move, Record};

use crate::common::loopback::{CHANNEL, Person, World};
use crate::common::processor_time;
use crate::common::{Stage, memory, players_in, prefix, random_game, store_games};
use crate::{Target, interleave, print_size, print_times};

pub fn measure() {
    a_move_against_its_bare_work();
    a_late_move_against_an_early_one();
    if let Ok(release) = std::env::var("EARLIER_RELEASE") {
        for pause in [0, 60] {
            processor_time_against(&release, Duration::from_millis(pause));
        }
    }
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
    let pictures: Vec<_> = record.turns().map(|turn| Picture::after(&turn)).collect();
    pictures.iter().for_each(|picture| drop(picture.to_png()));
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

/// The two play the same games by turns. All that a move brings about counts, the clean-up of its board included.
fn processor_time_against(release: &str, pause: Duration) {
    const GAMES: u64 = 3;
    const TURNS: usize = 300;
    let [mut ours, mut theirs] = [World::new(), World::new()];
    ours.boot();
    theirs.boot_binary(release);
    let mut spent = [0.0; 2];
    let mut largest_board = 0;
    for game in 0..=GAMES {
        let record = random_game(game, TURNS as u32, |_, _| true);
        let tables =
            [&ours, &theirs].map(|world| players_in(game).map(|id| world.person(id).at(CHANNEL + game)));
        for [first, second] in &tables {
            first.start_game(second, serde_json::json!({}));
        }
        let before = [&ours, &theirs].map(|world| processor_time(world.pid()));
        for (turn, act) in record.acts().iter().enumerate() {
            let boards =
                tables.each_ref().map(|players| players[turn % 2].play(&act.to_string()).bytes().len());
            largest_board = largest_board.max(boards[0]);
            std::thread::sleep(pause);
        }
        // The first game only fills the caches of drawings.
        if game == 0 {
            continue;
        }
        for (at, world) in [&ours, &theirs].into_iter().enumerate() {
            spent[at] += (processor_time(world.pid()) - before[at]) / (GAMES as f64 * TURNS as f64);
        }
    }
    // The second release sent heartbeats that the loopback now refuses.
    theirs.kill();
    theirs.discord.state().violations.clear();
    let what = format!(
        "A typed move's processor time, with pauses of {} ms, against the second release",
        pause.as_millis()
    );
    print_times(&what, spent.into(), Target::AtMost(0.8));
    print_size("The largest of those boards", largest_board as f64 / 1e3, 90.0, "KB");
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
