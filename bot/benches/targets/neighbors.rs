//! What one client's load does to the others, while it keeps within the stated limits.

use std::io::Write;
use std::net::{Ipv4Addr, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use serde_json::json;
use sovereign_rules::{Position, Record};

use crate::common::loopback::{Browser, CHANNEL, World};
use crate::common::{Stage, lasts, memory, players_in, random_game, store_games};
use crate::web::page;
use crate::{print_size, seconds};

const LARGE_BODY: usize = 56_000;

pub fn measure() {
    let mut long_record = String::new();
    for act in random_game(5, 10_000, lasts).acts() {
        if long_record.len() < LARGE_BODY {
            long_record += &format!("{act} ");
        }
    }
    behind_visitors(&long_record);
    behind_conditional_lines(&long_record);
    unfinished_bodies(64);
    unfinished_bodies(2);
}

fn two_games() -> (World, Browser) {
    let mut world = World::new();
    store_games(&world, CHANNEL..CHANNEL + 2, &Record::new(Position::start()), Stage::Live);
    let visitor = world.boot_with_board();
    (world, visitor)
}

/// The slowest of forty moves in milliseconds, while each of `clients` threads repeats `load`.
fn slowest_move(clients: u32, load: impl Fn(u32) + Sync, play: impl Fn(usize, String)) -> f64 {
    let game = random_game(2, 42, |_, _| true);
    let mut moves = game.acts().iter().map(ToString::to_string).enumerate();
    moves.by_ref().take(2).for_each(|(turn, text)| play(turn, text));
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        for client in 0..clients {
            let (is_done, load) = (&is_done, &load);
            scope.spawn(move || {
                while !is_done.load(Relaxed) {
                    load(client);
                    std::thread::sleep(Duration::from_millis(20));
                }
            });
        }
        let time = |(turn, text)| {
            std::thread::sleep(Duration::from_millis(100));
            seconds(|| play(turn, text))
        };
        let slowest = moves.map(time).fold(0.0, f64::max);
        is_done.store(true, Relaxed);
        slowest * 1e3
    })
}

fn behind_visitors(record: &str) {
    let (world, visitor) = two_games();
    let pages = [0, 1].map(|seat| page(&world, &visitor, CHANNEL, seat));
    let mut acts: Vec<_> = record.split_whitespace().collect();
    while json!(acts).to_string().len() > LARGE_BODY {
        acts.truncate(acts.len() - 20);
    }
    let read = |client| {
        let visitor = visitor.with("X-Forwarded-For", &format!("203.0.113.{client}"));
        assert!([200, 429].contains(&visitor.post("api/line", json!({ "acts": acts })).status));
    };
    let slowest = slowest_move(20, read, |turn, text| {
        pages[turn % 2]
            .post("api/games/1", json!({ "revision": turn, "command": "move", "text": text }))
            .json();
    });
    print_size("The slowest move on the page, behind 20 visitors' 56 KB records", slowest, 100.0, "ms");
}

fn behind_conditional_lines(record: &str) {
    let (world, visitor) = two_games();
    let waiting = page(&world, &visitor, CHANNEL + 1, 1);
    let send_line = |_| {
        let status = waiting
            .post("api/games/2", json!({ "revision": 0, "command": "conditional", "text": record }))
            .status;
        assert!([422, 429].contains(&status));
    };
    let slowest = slowest_move(4, send_line, |turn, text| {
        assert!(world.person(players_in(CHANNEL)[turn % 2]).play(&text).file.is_some());
    });
    print_size("The slowest move in chat, behind 56 KB conditional lines", slowest, 100.0, "ms");
}

fn unfinished_bodies(kilobytes: usize) {
    const BODIES: u32 = 7_600;
    rlimit::increase_nofile_limit(2 * u64::from(BODIES)).unwrap();
    let declared = kilobytes << 10;
    let (world, visitor) = two_games();
    let begin = |client| {
        let mut socket = TcpStream::connect(&visitor.address).unwrap();
        let request = format!(
            "POST /api/line HTTP/1.1\r\nHost: {}\r\nX-Forwarded-For: {}\r\nContent-Length: {declared}\r\n\r\n{}",
            visitor.address,
            Ipv4Addr::from_bits(client),
            " ".repeat(declared - 1)
        );
        // A refusal may close the connection before all of it is written.
        drop(socket.write_all(request.as_bytes()));
        socket
    };
    let _open: Vec<_> = (0..BODIES).map(begin).collect();
    std::thread::sleep(Duration::from_secs(1));
    print_size(
        &format!("The most memory, with 7,600 unfinished bodies of {kilobytes} KB"),
        memory(world.pid(), "VmHWM"),
        150.0,
        "MB",
    );
}
