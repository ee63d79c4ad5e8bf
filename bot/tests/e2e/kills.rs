//! `kill -9` at random moments, during concurrent play.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde_json::json;
use sovereign_data::{Error, GameId, Store};
use sovereign_rules::{Move, Position, Turn};

use crate::loopback::{ALICE, BOB, Exchange, Sent, World};

const GAMES: u64 = 8;
/// The last of them.
const FOR_FOUR: u64 = 3;
const LOBBY: u64 = 99;

/// `None` if the bot is gone before it answers.
fn answer(exchange: &Exchange, is_killed: &AtomicBool) -> Option<Sent> {
    loop {
        match exchange.next_within(Duration::from_millis(10)) {
            None if !is_killed.load(Relaxed) => {}
            reply => return reply,
        }
    }
}

/// Plays random moves in a game, as fast as replies come, until the bot is gone.
fn play_on(world: &World, game: u64, seed: u64, is_killed: &AtomicBool) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut position: Position = world.position(game);
    while !is_killed.load(Relaxed) {
        let goes_on = |legal: Move| {
            let turn = Turn::new(&position, legal).unwrap();
            (!turn.is_risky() && turn.deposed().is_none() && !turn.after().legal_moves().is_empty())
                .then_some(turn)
        };
        let Some(turn) =
            rng.choice(position.legal_moves().into_iter().filter_map(goes_on).collect::<Vec<_>>())
        else {
            return;
        };
        let exchange = world.person(turn.side().number().into()).at(game).send_move(&turn.act().to_string());
        if answer(&exchange, is_killed).is_none_or(|reply| reply.is_private()) {
            return;
        }
        position = turn.after().clone();
    }
}

fn guests(world: &World) -> Vec<u64> {
    let list = world.query::<String>("SELECT json_group_array(user ORDER BY user) FROM guests");
    serde_json::from_str(&list).unwrap()
}

/// Two people join and leave until the bot is gone. Returns the guests as last told, and after the click in doubt.
fn come_and_go(world: &World, lobby: &Sent, seed: u64, is_killed: &AtomicBool) -> [Vec<u64>; 2] {
    let (mut rng, mut told) = (fastrand::Rng::with_seed(seed), guests(world));
    loop {
        let user = rng.u64(2..=3);
        let next: Vec<_> = (2..=3).filter(|&guest| told.contains(&guest) != (guest == user)).collect();
        let label = if told.contains(&user) { "Leave" } else { "Join" };
        let exchange = (!is_killed.load(Relaxed))
            .then(|| world.person(user).at(LOBBY).send_click(lobby, lobby.custom_id(label)));
        match exchange.and_then(|exchange| answer(&exchange, is_killed)) {
            Some(update) => _ = update.says(&format!("**{} seat", 3 - next.len())),
            None => return [told, next],
        }
        told = next;
    }
}

/// `KILLS` in the environment asks for a longer run.
#[test]
fn no_announced_move_is_lost_and_none_is_doubled() {
    let kills = std::env::var("KILLS").map_or(8, |count| count.parse().unwrap());
    let (mut world, mut rng) = (World::start(), fastrand::Rng::with_seed(9));
    for channel in 1..=GAMES {
        let alice = world.person(ALICE).at(channel);
        if channel + FOR_FOUR > GAMES {
            world.seat(&alice.command("royale"), 4)
        } else {
            alice.start_game(&world.person(BOB).at(channel), json!({}))
        };
    }
    let lobby = world.person(ALICE).at(LOBBY).command("royale").clone();
    for _ in 0..kills {
        let is_killed = AtomicBool::new(false);
        let lobbies = std::thread::scope(|scope| {
            let (world, lobby, is_killed, seed) = (&world, &lobby, &is_killed, rng.u64(..));
            let visitors = scope.spawn(move || come_and_go(world, lobby, seed, is_killed));
            for game in 1..=GAMES {
                let seed = rng.u64(..);
                scope.spawn(move || play_on(world, game, seed, is_killed));
            }
            std::thread::sleep(Duration::from_millis(rng.u64(20..400)));
            world.signal("KILL");
            is_killed.store(true, Relaxed);
            visitors.join().unwrap()
        });
        world.kill();
        world.assert_intact();
        assert!(lobbies.contains(&guests(&world)), "{lobbies:?}");
        world.boot();
        world.settle();
    }
    world.kill();

    let store = Store::open(&world.database_path()).unwrap();
    let (mut moves, mut repeats) = (0, 0);
    for id in 1..=GAMES {
        let game = store.read(|tx| tx.load_game(GameId(id))).unwrap().unwrap();
        let record = store.read::<_, Error>(|tx| tx.record(game.id, game.revision)).unwrap();
        assert_eq!(record.game(), &game.state, "the events replay to the cached position");

        let public = world.discord.state().public.clone().unwrap();
        let lines = public.iter().filter(|sent| sent.channel == id).flat_map(|sent| sent.text().lines());
        let mut replayed = record.start().clone();
        let told = lines.filter_map(|line| line.split_once(">: **")?.1.strip_suffix("**"));
        let mut announced: Vec<_> = told.collect();
        let told_count = announced.len();
        // Nobody can make the same move as the one just made.
        announced.dedup();
        repeats += told_count - announced.len();
        for words in announced {
            replayed =
                replayed.after(sovereign_rules::Act::Move(replayed.read_move(words).unwrap())).unwrap();
        }
        assert_eq!(&replayed, game.state.position());
        moves += record.acts().len();
    }
    println!("{kills} kills, {moves} moves, {repeats} of them announced twice");
    assert!(moves > 0 && repeats == 0);
}
