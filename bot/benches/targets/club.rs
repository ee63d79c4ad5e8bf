use serde_json::json;
use sovereign_bot::advance_tournament;
use sovereign_data::{ChannelId, Decision, Entrant, Format, GuildId, Phase, Terms, Tournament, UserId};

use crate::common::loopback::{MANAGE_EVENTS, Route, World};
use crate::common::random_game;
use crate::{print_size, seconds};

const PLAYERS: u64 = 256;

pub fn measure() {
    pairing();
    moves_while_threads_open();
}

fn pairing() {
    let (mut swiss, mut rng) = (
        Tournament::new(GuildId(1), ChannelId(1), Format::Swiss, Terms::default()),
        fastrand::Rng::with_seed(1),
    );
    swiss.entrants = (0..PLAYERS).map(|user| Entrant::new(UserId(user), String::new())).collect();
    swiss.phase = Phase::Running;
    let mut slowest = 0.0_f64;
    while swiss.phase == Phase::Running {
        slowest = slowest.max(seconds(|| advance_tournament(&mut swiss)));
        for pairing in swiss.pairings.iter_mut().filter(|pairing| pairing.decision.is_none()) {
            pairing.decision = rng.choice([Decision::FirstWins, Decision::SecondWins, Decision::Draw]);
        }
    }
    print_size("Pairing 256, the slowest of nine rounds", slowest * 1e3, 1_000.0, "ms");
}

fn moves_while_threads_open() {
    let (world, record) = (World::start(), random_game(2, 600, |_, _| true));
    let (organizer, (alice, bob)) = (world.person(9).at(101).granted(MANAGE_EVENTS), world.game(json!({})));
    let sign_up = organizer.slash("tournament", json!({ "format": "swiss" }));
    (0..PLAYERS).for_each(|user| drop(world.person(1_000 + user).at(101).click(&sign_up, "Join")));
    organizer.click(&sign_up, "Start");
    let turns = record.acts().iter().zip([&alice, &bob].into_iter().cycle());
    let times = turns.take_while(|_| world.discord.requests(Route::Thread) < 128).map(|(act, mover)| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        seconds(|| assert!(mover.play(&act.to_string()).file.is_some()))
    });
    print_size("The slowest move, while 128 threads open", times.fold(0.0, f64::max) * 1e3, 500.0, "ms");
}
