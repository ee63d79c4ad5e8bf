//! How long people wait while others keep the bot busy, against how long they may.

use std::time::{Duration, Instant};

use serde_json::json;
use sovereign_rules::Record;

use crate::common::loopback::{Answer, CHANNEL, Person, Via, World};
use crate::common::{Stage, lasts, players_in, random_game, store_games};
use crate::print_size;

const POSTS_A_SECOND: f64 = 50.0;

pub fn measure() {
    computers_at_once(50, 4.0);
    computers_at_once(200, 4.0 + 200.0 / POSTS_A_SECOND);
    let long_game = random_game(4, 600, |_, _| true);
    behind_reviews(&long_game);
    behind_imports(&long_game);
    hints_at_once();
}

fn print_wait(what: &str, wait: Duration, limit_in_seconds: f64) {
    print_size(what, wait.as_secs_f64() * 1e3, limit_in_seconds * 1e3, "ms");
}

/// Each in a game of their own against level 5, with the first move.
fn learners(world: &World, count: u64) -> Vec<Person> {
    let learners: Vec<_> = (1_000..1_000 + count).map(|id| world.person(id).at(id)).collect();
    for learner in &learners {
        learner.slash("computer", json!({ "level": 5, "first": "me" }));
    }
    learners
}

fn computers_at_once(games: u64, limit: f64) {
    let world = World::start();
    let learners = learners(&world, games);
    let started = Instant::now();
    let _replies: Vec<_> = learners.iter().map(|learner| learner.send_move("e2e4")).collect();
    for _ in 0..games {
        world.discord.next_post().says("Computer (level 5)");
    }
    print_wait(&format!("The last of {games} level-5 answers"), started.elapsed(), limit);
}

fn behind_reviews(game: &Record) {
    let mut world = World::new();
    store_games(&world, CHANNEL..CHANNEL + 1, game, Stage::Finished);
    world.boot();
    let (learner, player) = (learners(&world, 1).remove(0), world.person(players_in(CHANNEL)[0]));
    let asked = Instant::now();
    let reviews: Vec<_> = (0..6).map(|_| player.forge("review/1")).collect();
    let started = Instant::now();
    learner.command("hint").then().says("The idea");
    print_wait("A hint, behind six reviews of 600 turns", started.elapsed(), 3.0);
    assert!(reviews[0].then().file.is_some());
    print_wait("The first of those reviews", asked.elapsed(), 15.0);
    let started = Instant::now();
    assert!(world.terminate().success());
    print_wait("Exit on SIGTERM, with five left", started.elapsed(), 5.0);
}

fn behind_imports(game: &Record) {
    let longest =
        random_game(5, 10_000, lasts).acts().iter().map(|act| format!("{act} ")).collect::<String>();
    let mut world = World::new();
    store_games(&world, CHANNEL..CHANNEL + 1, &crate::common::prefix(game, 0), Stage::Live);
    world.boot();
    let import = |id| {
        let importer = world.person(id);
        importer.send_slash("import", json!({ "file": importer.upload(longest.as_bytes()) }))
    };
    let imports: Vec<_> = [1, 2].repeat(6).into_iter().map(import).collect();
    let slowest = std::thread::scope(|scope| {
        let importing = scope.spawn(|| {
            for import in imports {
                assert!(import.answer().then().file.is_some());
            }
        });
        let turns = game.acts().iter().zip(players_in(CHANNEL).into_iter().cycle());
        let waits = turns.take_while(|_| !importing.is_finished()).map(|(act, player)| {
            let started = Instant::now();
            assert!(world.person(player).play(&act.to_string()).file.is_some());
            let wait = started.elapsed();
            std::thread::sleep(Duration::from_millis(50));
            wait
        });
        waits.max().unwrap()
    });
    print_wait("The slowest move during twelve imports of 10,000 turns", slowest, 0.5);
}

fn hints_at_once() {
    let world = World::start();
    let learners = learners(&world, 40);
    let started = Instant::now();
    let asked: Vec<_> = learners.iter().map(|learner| learner.send_slash("hint", json!({}))).collect();
    let taken: Vec<Answer> =
        asked.into_iter().map(|hint| hint.answer()).filter(|hint| hint.via == Via::Deferral).collect();
    for hint in &taken {
        hint.then().says("The idea");
    }
    print_wait("The last hint, of 40 asked for at once", started.elapsed(), 3.0);
    print_size("How many of the 40 were taken", taken.len() as f64, 20.0, "hints");
}
