//! The queue, a game at two tables, and a vote of a whole server.

use std::time::Duration;

use serde_json::json;

use crate::common::loopback::{ALICE, BOB, MANAGE_EVENTS, Person, Via, World};
use crate::common::random_game;
use crate::{Target, median, print_size, print_times, processor_seconds, seconds};

const WAITING: u64 = 10_000;
const VOTERS: u64 = 2_000;

pub fn measure() {
    a_long_queue();
    two_tables_against_one();
    a_large_vote();
}

fn at_home(world: &World, id: u64) -> Person {
    Person { guild: Some(id << 22), channel: 1_000_000 + id, ..world.person(id) }
}

/// Agrees to be seen elsewhere, and returns the processor time of the search itself.
fn search(world: &World, person: &Person) -> f64 {
    let notice = person.slash("play", json!({ "clock": "1d" }));
    processor_seconds(world, || drop(person.click(&notice, "Find an opponent")))
}

fn a_long_queue() {
    let world = World::start();
    search(&world, &at_home(&world, ALICE));
    world.execute(&format!(
        "WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < {WAITING})
         INSERT INTO requests SELECT NULL, 100000 + n, name, clock, rematch_of, 1000 + n % 1000, is_first, starts_at, expires_at,
            guild, 2000000 + n, parent_channel, in_private_thread, false, language, NULL FROM requests, numbers"
    ));
    let times = (100..121).map(|id| search(&world, &at_home(&world, id))).collect();
    assert_eq!(world.count("games"), 21);
    print_size("A request among 10,000, with the game that it starts", median(times) * 1e3, 20.0, "ms");
}

fn two_tables_against_one() {
    let (apart, together) = (World::start(), World::start());
    for id in [ALICE, BOB] {
        search(&apart, &at_home(&apart, id));
    }
    apart.wait_for_count("tables WHERE parent_channel IS NOT NULL", 2);
    let seated = [1, 2].map(|side| {
        let of_seat = |column| {
            let sql = format!(
                "SELECT {column} FROM seats JOIN tables ON number = table_number WHERE side = {side}"
            );
            apart.query::<i64>(&sql) as u64
        };
        at_home(&apart, of_seat("user")).in_thread(of_seat("channel"), 11)
    });
    let local: [Person; 2] = together.game(json!({ "clock": "1d" })).into();
    let record = random_game(2, 120, |_, _| true);
    let (two, one) = (record.acts().iter().enumerate())
        .map(|(turn, act)| {
            let play = |world, players: &[Person; 2]| {
                let time = processor_seconds(world, || {
                    assert!(players[turn % 2].play(&act.to_string()).file.is_some());
                    std::thread::sleep(Duration::from_millis(100));
                });
                World::settle(world);
                time
            };
            (play(&apart, &seated), play(&together, &local))
        })
        .unzip();
    print_times("A move at two tables, against one", (median(two), median(one)), Target::AtMost(2.0));
}

fn a_large_vote() {
    let world = World::start();
    let post = world.person(ALICE).granted(MANAGE_EVENTS).command("vote");
    let (alice, bob) = (world.person(ALICE).at(101), world.person(BOB).at(101));
    alice.start_game(&bob, json!({}));
    let record = random_game(2, 40, |_, _| true);
    let mut other_game = record.acts().iter().zip([&alice, &bob].into_iter().cycle());
    let (mut slowest_vote, mut slowest_move) = (0.0_f64, 0.0_f64);
    let started = std::time::Instant::now();
    for voter in 0..VOTERS {
        let candidate = ["A:", "B:", "C:"][voter as usize % 3];
        let vote =
            || assert!(world.person(1_000 + voter).pick(&post, candidate).says("You voted").is_private());
        slowest_vote = slowest_vote.max(seconds(vote));
        if let Some((act, mover)) = (voter % 50 == 0).then(|| other_game.next()).flatten() {
            slowest_move = slowest_move.max(seconds(|| assert!(mover.play(&act.to_string()).file.is_some())));
        }
        std::thread::sleep((Duration::from_millis(29) * voter as u32).saturating_sub(started.elapsed()));
    }
    let edits = world.discord.state().posts.iter().filter(|post| post.via == Via::Edit).count();
    print_size("The time in which 2,000 members vote", started.elapsed().as_secs_f64(), 60.0, "s");
    print_size("The slowest answer to them", slowest_vote * 1e3, 1_000.0, "ms");
    print_size("The edits of their post", edits as f64, 15.0, "edits");
    print_size("The slowest move in another game meanwhile", slowest_move * 1e3, 100.0, "ms");
}
