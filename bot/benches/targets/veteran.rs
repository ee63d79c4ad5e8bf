//! Every command, the buttons that they lead to and every route, for a veteran on a large database against a newcomer.
//!
//! The commands are those that the bot registers, and the routes those in its router's source, so none can stay out.

use std::collections::{BTreeMap, VecDeque};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use parking_lot::FairMutex;
use serde_json::{Value, json};

use crate::common::loopback::{
    ALICE, BOB, Browser, CHANNEL, GUILD, MANAGE_EVENTS, MANAGE_SERVER, Person, Sent, Via, World,
};
use crate::common::{Stage, random_game, store_games, store_games_between};
use crate::{Target, print_size, print_times, processor_seconds, seconds};

const ROUTER: &str = include_str!("../../src/web/mod.rs");
/// Less processor time than this is lost among the bot's own timers.
const NOISE: f64 = 0.000_5;
/// These would sign the browser out, or erase the player, and so come last.
const FINAL: [&str; 2] = ["revoke", "forget"];

/// The two databases take turns at their requests, so that the machine's moods touch both.
static TURN: FairMutex<()> = FairMutex::new(());

type Times = BTreeMap<String, f64>;

pub fn measure() {
    let (mut small, mut large) = (stocked(1, 1, 0), stocked(5_000, 990, 195_000));
    let ((newcomer, _), (veteran, locks)) = std::thread::scope(|scope| {
        let newcomer = scope.spawn(|| time_everything(&mut small));
        let veteran = time_everything(&mut large);
        (newcomer.join().unwrap(), veteran)
    });
    let mut rows: Vec<_> = (veteran.iter())
        .filter_map(|(name, &time)| Some((name, time.max(NOISE), newcomer.get(name)?.max(NOISE))))
        .collect();
    rows.sort_by(|one, other| (other.1 / other.2).total_cmp(&(one.1 / one.2)));
    for (name, veteran, newcomer) in rows {
        print_times(
            &format!("`{name}`, a veteran against a newcomer"),
            (veteran, newcomer),
            Target::AtMost(2.0),
        );
    }
    let (name, longest) = locks.iter().max_by(|one, other| one.1.total_cmp(other.1)).unwrap();
    print_size(&format!("The longest hold on the write lock, by `{name}`"), longest * 1e3, 50.0, "ms");
    moves_during_forgetting(&large);
}

/// A database in which Alice has so many games, each against another rated player, and so many studies.
fn stocked(games: u64, studies: u64, others_games: u64) -> World {
    let world = World::new();
    let record = random_game(1, 6, |_, _| true);
    store_games_between(&world, CHANNEL..CHANNEL + 1, &record, Stage::Finished, |_| [ALICE, BOB]);
    store_games(&world, 100_000..100_000 + others_games, &record, Stage::Finished);
    store_games_between(&world, 10_000..10_000 + games, &record, Stage::Finished, |channel| [ALICE, channel]);
    world.execute(&format!(
        "UPDATE games SET started_at = 1 WHERE id <= 1 OR id > {others_games};
         UPDATE tables SET parent_channel = {CHANNEL} WHERE channel BETWEEN 10000 AND 99999;
         UPDATE rivalries SET channel = {CHANNEL} WHERE channel BETWEEN 10000 AND 99999;
         UPDATE seats SET rating_before = 1500, rating_after = 1500 + game % 50 WHERE user = {ALICE};
         INSERT INTO ratings (user, guild, rating, deviation, volatility, games)
            SELECT DISTINCT user, {GUILD}, 1200 + user % 600, 60, 0.06, 10 FROM seats WHERE user < 100000;
         INSERT INTO studies (user, changed_at, summary, bytes, record)
            SELECT {ALICE}, id, 'e4', 7, '1. e4 *' FROM games LIMIT {studies};"
    ));
    world
}

/// The longest time in seconds for which the database's write lock is not to be had, during some work.
fn longest_lock(world: &World, work: impl FnOnce()) -> f64 {
    let (database, is_done) = (world.database(), &AtomicBool::new(false));
    database.busy_timeout(Duration::ZERO).unwrap();
    std::thread::scope(|scope| {
        let probe = scope.spawn(move || {
            let (mut longest, mut taken_since) = (Duration::ZERO, None);
            while !is_done.load(Relaxed) || taken_since.is_some() {
                if database.execute_batch("BEGIN IMMEDIATE; ROLLBACK").is_err() {
                    taken_since.get_or_insert_with(Instant::now);
                } else if let Some(since) = taken_since.take() {
                    longest = longest.max(since.elapsed());
                }
                std::thread::sleep(Duration::from_millis(2));
            }
            longest.as_secs_f64()
        });
        work();
        is_done.store(true, Relaxed);
        probe.join().unwrap()
    })
}

/// Each request's least processor time, and its longest hold on the write lock.
fn time_everything(world: &mut World) -> (Times, Times) {
    let visitor = world.boot_with_board();
    let (mut times, mut locks) = (Times::new(), Times::new());
    let alice = world.person(ALICE).granted(MANAGE_EVENTS | MANAGE_SERVER);
    let mut note = |name: String, work: &mut dyn FnMut()| {
        let _turn = TURN.lock();
        world.renew_allowances();
        // The computer may still be thinking about an earlier request.
        while processor_seconds(world, || ()) > NOISE {}
        let mut time = 0.0;
        let lock = longest_lock(world, || time = processor_seconds(world, work));
        locks.entry(name.clone()).and_modify(|longest| *longest = lock.max(*longest)).or_insert(lock);
        times.entry(name).and_modify(|least| *least = time.min(*least)).or_insert(time);
    };
    let commands = world.discord.state().commands.clone();
    let mut replies = VecDeque::new();
    // Each command meets a game of its own, in which it is Alice's turn.
    let mut channels = 500_000..;
    for command in commands.iter().cycle().take(3 * commands.len()) {
        let here = alice.at(channels.next().unwrap());
        let bob = world.person(BOB).at(here.channel);
        let name = command["name"].as_str().unwrap();
        let starts_game = ["challenge", "computer", "ladder", "royale", "vote"].contains(&name);
        if !starts_game {
            note("a challenge, accepted".into(), &mut || drop(here.start_game(&bob, json!({}))));
            note("two moves".into(), &mut || drop(here.alternate(&bob, "e2e4 e15e13")));
        }
        note(format!("/{name}"), &mut || replies.push_back((here.clone(), run(&here, command))));
        let mut pressed = Vec::new();
        while let Some((presser, reply)) = replies.pop_front() {
            for id in reply
                .components()
                .filter(|part| part["type"] == 2)
                .filter_map(|part| part["custom_id"].as_str())
            {
                let kind = id.split(['/', '@']).next().unwrap().to_owned();
                if pressed.len() < 12 && !pressed.contains(&kind) && !FINAL.contains(&kind.as_str()) {
                    let press = || finished(presser.send_click(&reply, id).answer());
                    note(format!("[{kind}]"), &mut || replies.push_back((presser.clone(), press())));
                    pressed.push(kind);
                }
            }
        }
        world.execute("UPDATE games SET ending = 'aborted', ended_at = 1 WHERE ending IS NULL;
            UPDATE tables SET is_live = false WHERE is_live; DELETE FROM deadlines; DELETE FROM blocks; DELETE FROM challenges;
            DELETE FROM unaccepted_challenges; DELETE FROM settings; DELETE FROM times_away; DELETE FROM requests");
    }
    let in_private = Person { guild: None, ..alice.at(499) };
    for _ in 0..3 {
        for name in ["stats", "history"] {
            note(format!("/{name} in a DM"), &mut || drop(finished(in_private.command(name))));
            let about_alice = || world.person(BOB).slash(name, json!({ "player": ALICE }));
            note(format!("/{name} of another"), &mut || drop(finished(about_alice())));
        }
    }
    let page = visitor.following(&alice.command("analyze"));
    for route in ROUTER.split(".route(\"").skip(1).collect::<Vec<_>>().repeat(5) {
        let (path, handlers) = route.lines().next().unwrap().split_once('"').unwrap();
        for method in ["get", "post"].into_iter().filter(|method| handlers.contains(&format!("{method}("))) {
            note(format!("{} {path}", method.to_uppercase()), &mut || request(&page, method, path));
        }
    }
    (times, locks)
}

fn finished(answer: crate::common::loopback::Answer) -> Sent {
    let later = (answer.via == Via::Deferral).then(|| answer.exchange.next_within(Duration::from_secs(20)));
    later.flatten().unwrap_or_else(|| answer.clone())
}

/// Gives each required option a likely value.
fn run(person: &Person, command: &Value) -> Sent {
    let name = command["name"].as_str().unwrap();
    let required =
        command["options"].as_array().into_iter().flatten().filter(|option| option["required"] == true);
    let value = |option: &Value| match option["type"].as_u64() {
        _ if option["choices"][0].is_object() => option["choices"][0]["value"].clone(),
        Some(3) => json!("e4e5"),
        Some(4) => json!(1),
        Some(5) => json!(true),
        Some(6) => json!(BOB),
        _ => panic!("/{name} needs a value for {option}"),
    };
    finished(match command["type"].as_u64() {
        Some(2) => person.on_member(name, BOB),
        Some(3) => person.on_message(name, "1. e4 e13"),
        _ => person
            .slash(name, required.map(|option| (option["name"].as_str().unwrap(), value(option))).collect()),
    })
}

/// Each route gets game 1 or study 1, and a body with what most of them read. Some can only refuse that.
fn request(page: &Browser, method: &str, path: &str) {
    let parts = path[1..].split('/').map(|part| if part.starts_with('{') { "1" } else { part });
    let body = json!({ "fen": sovereign_rules::Position::start().to_string(), "acts": ["e2e4"], "text": "e2e4", "better": "h2h4", "days": 0 });
    let body = if method == "get" { String::new() } else { body.to_string() };
    let address = format!("{}?latest=56", parts.collect::<Vec<_>>().join("/"));
    let response = page.send(&method.to_uppercase(), &address, &body);
    if !response.head.contains("event-stream") && !path.ends_with("replay") {
        response.text();
    }
}

fn moves_during_forgetting(world: &World) {
    let players = [7, 8].map(|id| world.person(id).at(498));
    players[0].start_game(&players[1], json!({}));
    let record = random_game(2, 300, |_, _| true);
    let slowest = std::thread::scope(|scope| {
        let alice = world.person(ALICE);
        let forgetting = scope.spawn(move || finished(alice.forge("forget")));
        let turns =
            record.acts().iter().zip(players.iter().cycle()).take_while(|_| !forgetting.is_finished());
        turns
            .map(|(act, mover)| seconds(|| assert!(mover.play(&act.to_string()).file.is_some())))
            .fold(0.0, f64::max)
    });
    assert_eq!(world.count(&format!("seats WHERE user = {ALICE}")), 0);
    print_size("The slowest move while a veteran is forgotten", slowest * 1e3, 50.0, "ms");
}
