//! `kill -9` at random moments, during concurrent play.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde_json::json;
use sovereign_data::{Error, GameId, Store};
use sovereign_rules::{Position, Status};

use crate::loopback::{ALICE, BOB, World};

const GAMES: u64 = 8;

/// Plays random moves in a game, as fast as replies come, until the bot is gone.
fn play_on(world: &World, game: u64, seed: u64, is_killed: &AtomicBool) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut position: Position =
        world.query::<String>(&format!("SELECT fen FROM games WHERE id = {game}")).parse().unwrap();
    while !is_killed.load(Relaxed) {
        let goes_on =
            |&legal: &_| matches!(position.play_unchecked(legal).status(), Status::Normal | Status::Check);
        let Some(chosen) = rng.choice(position.legal_moves().into_iter().filter(goes_on).collect::<Vec<_>>())
        else {
            return;
        };
        let exchange =
            world.person([ALICE, BOB][position.turn() as usize]).at(game).send_move(&chosen.to_string());
        loop {
            match exchange.next_within(Duration::from_millis(10)) {
                Some(reply) if !reply.is_private() => break,
                None if !is_killed.load(Relaxed) => {}
                _ => return,
            }
        }
        position = position.play_unchecked(chosen);
    }
}

/// `KILLS` in the environment asks for a longer run.
#[test]
fn no_announced_move_is_lost_and_none_is_doubled() {
    let kills = std::env::var("KILLS").map_or(8, |count| count.parse().unwrap());
    let (mut world, mut rng) = (World::start(), fastrand::Rng::with_seed(9));
    for channel in 1..=GAMES {
        world.person(ALICE).at(channel).start_game(&world.person(BOB).at(channel), json!({}));
    }
    for _ in 0..kills {
        let is_killed = AtomicBool::new(false);
        std::thread::scope(|scope| {
            for game in 1..=GAMES {
                let (world, is_killed, seed) = (&world, &is_killed, rng.u64(..));
                scope.spawn(move || play_on(world, game, seed, is_killed));
            }
            std::thread::sleep(Duration::from_millis(rng.u64(20..400)));
            world.signal("KILL");
            is_killed.store(true, Relaxed);
        });
        world.kill();
        assert_eq!(world.query::<String>("PRAGMA integrity_check"), "ok");
        world.boot();
        world.settle();
    }
    world.kill();

    let store = Store::open(&world.database_path()).unwrap();
    let (mut moves, mut repeats) = (0, 0);
    for id in 1..=GAMES {
        let game = store.read(|tx| tx.game(GameId(id))).unwrap().unwrap();
        let record = store.read::<_, Error>(|tx| tx.record(game.id, game.revision)).unwrap();
        assert_eq!(record.game(), &game.state, "the events replay to the cached position");

        let public = world.discord.state().public.clone().unwrap();
        let lines = public.iter().filter(|sent| sent.channel == id).flat_map(|sent| sent.text().lines());
        let announced: Vec<_> =
            lines.filter_map(|line| line.strip_suffix("`)")?.rsplit(' ').next()).collect();
        let mut in_order = announced.clone();
        // Nobody can make the same move as the one just made.
        in_order.dedup();
        assert_eq!(in_order, record.turns().map(|turn| turn.to_string()).collect::<Vec<_>>());
        repeats += announced.len() - in_order.len();
        moves += record.acts().len();
    }
    println!("{kills} kills, {moves} moves, {repeats} of them announced twice");
    assert!(moves > 0 && repeats == 0);
}
