//! Plays 200 games at once, as fast as replies come, among many more stored ones.
//!
//! `cargo bench --bench load`, or with `-- GAMES MOVES` for one run of another size.

mod common;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use common::loopback::World;
use common::{Stage, memory, players_in, prefix, random_game, store_games};
use sovereign_rules::Record;

const AT_ONCE: u64 = 200;
/// How many different games those are.
const VARIETY: u64 = 50;

fn main() {
    let numbers: Vec<u64> = std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    let runs = match numbers[..] {
        [games, moves] => vec![(games, moves)],
        _ => vec![(10_000, 100_000), (100_000, 100_000)],
    };
    println!(
        "| live games | moves | moves a second | median answer | slowest answer \
         | peak memory | memory by fifths of the run | idle after |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (games, moves) in runs {
        run(games, moves);
    }
}

fn run(games: u64, moves: u64) {
    let records: Vec<_> =
        (0..VARIETY).map(|seed| random_game(seed, (moves / AT_ONCE) as u32, |_, _| true)).collect();
    let mut world = World::new();
    world.discord.state().public = None;
    store_games(&world, 1..AT_ONCE + 1, &prefix(&records[0], 0), Stage::Live);
    store_games(&world, AT_ONCE + 1..games + 1, &prefix(&records[0], 10), Stage::Live);
    world.boot();

    let (played, started) = (AtomicUsize::new(0), Instant::now());
    let (mut waits, fifths) = std::thread::scope(|scope| {
        let (world, played, records) = (&world, &played, &records);
        let players: Vec<_> = (1..=AT_ONCE)
            .map(|channel| {
                scope.spawn(move || play(world, channel, &records[(channel % VARIETY) as usize], played))
            })
            .collect();
        let fifths = [1, 2, 3, 4, 5].map(|fifth| {
            while played.load(Relaxed) < moves as usize * fifth / 5
                && !players.iter().all(|player| player.is_finished())
            {
                std::thread::sleep(Duration::from_millis(20));
            }
            format!("{:.0}", memory(world.pid(), "VmRSS"))
        });
        (players.into_iter().flat_map(|player| player.join().unwrap()).collect::<Vec<_>>(), fifths)
    });
    let speed = waits.len() as f64 / started.elapsed().as_secs_f64();
    world.settle();
    assert_eq!(
        world.query::<u32>(&format!(
            "SELECT sum(turns) FROM games JOIN tables ON id = game WHERE channel <= {AT_ONCE}"
        )),
        moves as u32
    );
    waits.sort();
    let [median, slowest] = [waits[waits.len() / 2], waits[waits.len() - 1]].map(|wait| wait.as_secs_f64());
    // Long enough for the bot to hand freed memory back.
    std::thread::sleep(Duration::from_secs(7));
    let [peak, idle] = ["VmHWM", "VmRSS"].map(|field| memory(world.pid(), field));
    println!(
        "| {games} | {moves} | {speed:.0} | {median:.2} s | {slowest:.2} s | {peak:.0} MB | {} MB | {idle:.0} MB |",
        fifths.join(", ")
    );
}

/// Returns how long each answer took.
fn play(world: &World, channel: u64, record: &Record, played: &AtomicUsize) -> Vec<Duration> {
    let players = players_in(channel).map(|id| world.person(id).at(channel));
    let take_turn = |(act, player): (&sovereign_rules::Act, &common::loopback::Person)| {
        let asked = Instant::now();
        let reply = player.play(&act.to_string());
        assert!(reply.file.is_some(), "{}", *reply);
        played.fetch_add(1, Relaxed);
        asked.elapsed()
    };
    record.acts().iter().zip(players.iter().cycle()).map(take_turn).collect()
}
