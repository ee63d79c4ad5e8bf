use std::time::Duration;

use serde_json::json;
use sovereign_rules::{Position, Record};

use crate::common::loopback::{Browser, CHANNEL, World};
use crate::common::{Stage, memory, players_in, random_game, store_games};
use crate::{Target, median, print_size, print_times, seconds};

const BOARDS: u64 = 2_000;

pub fn measure() {
    a_move_against_a_commit();
    open_boards();
}

pub fn page(world: &World, visitor: &Browser, channel: u64, seat: usize) -> Browser {
    let user = players_in(channel)[seat];
    let visitor = visitor.with("X-Forwarded-For", &std::net::Ipv4Addr::from_bits(user as u32).to_string());
    visitor.of(&world.person(user).at(channel), channel - CHANNEL + 1)
}

fn a_move_against_a_commit() {
    let (record, mut world) = (random_game(2, 301, |_, _| true), World::new());
    store_games(&world, CHANNEL..CHANNEL + 1, &Record::new(Position::start()), Stage::Live);
    let visitor = world.boot_with_board();
    let pages = [0, 1].map(|seat| page(&world, &visitor, CHANNEL, seat));

    let state = pages[0].state(1);
    let bare = rusqlite::Connection::open(world.folder.path().join("bare.db")).unwrap();
    bare.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (turn)")
        .unwrap();
    let (mut streams, mut revision) = (pages.each_ref().map(|page| page.watch(1)), state["revision"].clone());
    let (mut arrivals, mut commits) = (Vec::new(), Vec::new());
    for turn in 0..300 {
        let command =
            json!({ "revision": revision, "command": "move", "text": record.acts()[turn].to_string() });
        arrivals.push(seconds(|| {
            assert_eq!(pages[turn % 2].post("api/games/1", command).status, 200);
            revision = streams[1 - turn % 2].state_at(turn + 1)["revision"].take();
        }));
        streams[turn % 2].state_at(turn + 1);
        // People take a moment, in which the channel is told.
        std::thread::sleep(Duration::from_millis(30));
        commits
            .push(seconds(|| assert_eq!(bare.execute("INSERT INTO moves VALUES (?)", [turn as u32]), Ok(1))));
    }
    let times = (median(arrivals), 1.5 * median(commits) + 0.005);
    print_times("A move to the other board, against 1.5 commits and 5 ms", times, Target::AtMost(1.0));
}

fn open_boards() {
    rlimit::increase_nofile_limit(2 * BOARDS).unwrap();
    let (mut world, channels) = (World::new(), CHANNEL..CHANNEL + BOARDS / 2);
    store_games(&world, channels.clone(), &random_game(2, 40, |_, _| true), Stage::Live);
    let visitor = world.boot_with_board();
    let seats = channels.flat_map(|channel| [(channel, 0), (channel, 1)]);
    let pages: Vec<_> =
        seats.map(|(channel, seat)| (page(&world, &visitor, channel, seat), channel - CHANNEL + 1)).collect();
    let before = memory(world.pid(), "VmRSS");
    let mut streams: Vec<_> = pages.iter().map(|(page, game)| page.watch(*game)).collect();
    for stream in &mut streams {
        stream.state_at(40);
    }
    print_size("What 2,000 open boards add", memory(world.pid(), "VmRSS") - before, 60.0, "MB");
}
