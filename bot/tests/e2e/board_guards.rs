//! What the board keeps out: other sites, other people's games, old links and greedy clients.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::loopback::{ALICE, Browser, CAROL, World};

#[test]
fn a_link_opens_only_what_it_was_given_for() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    alice.at(101).start_game(&bob.at(101), json!({}));
    let (player, watcher) = (visitor.of(&alice, 1), visitor.of(&world.person(CAROL), 1));
    let guesser = visitor.with("Authorization", "Bearer guess");

    for path in ["api/games/2/events", "api/games/2/steps/0", "api/games/99/steps/0"] {
        visitor.get(path).refuses(401, "not signed in");
        guesser.get(path).refuses(401, "expired or was revoked");
        watcher.get(path).refuses(403, "not one of your games");
    }
    for command in ["move", "resign", "abort", "draw", "conditional"] {
        watcher.act(1, json!({ "command": command, "text": "e2e4" })).refuses(403, "watching");
    }
    assert_eq!(
        player.post("api/games", json!({})).status,
        403,
        "only the local board has players at one screen"
    );
    assert_eq!(visitor.post("api/line", json!({ "acts": ["e2e4"] })).json()["last"]["act"], "e2e4");
    visitor.post("api/engine", json!({})).refuses(401, "not signed in");

    let mut outsider = world.person(CAROL).at(200);
    outsider.guild = Some(501);
    assert!(outsider.forge("board/1").components().all(|button| button["url"].is_null()));
}

#[test]
fn a_secret_is_stored_hashed_and_ends_by_age_by_revoking_or_by_forget() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    let offer = alice.forge("board/1");
    assert!(offer.secret().len() * 6 >= 128);
    let (page, bobs) = (visitor.following(&offer), visitor.of(&bob, 1));
    let mut stream = page.watch(1);
    stream.next_state().unwrap();
    let as_hex: String = offer.secret().bytes().map(|byte| format!("{byte:02X}")).collect();
    assert!(
        ![world.dump(), world.log()]
            .iter()
            .any(|kept| kept.contains(offer.secret()) || kept.contains(&as_hex))
    );

    alice.click(&offer.then(), "Revoke all my links").says("none of your links");
    assert_eq!(stream.next_state(), None);
    page.get("api/home").refuses(401, "not signed in");

    let page = visitor.of(&alice, 1);
    world.execute(&format!("UPDATE links SET expires_at = 1 WHERE user = {ALICE}"));
    page.get("api/home").refuses(401, "not signed in");

    bobs.get("api/session").json();
    let question = bob.command("forget");
    bob.click(&question, question.buttons()[0]);
    world.wait_for_count("links WHERE user = 2", 0);
    bobs.get("api/home").refuses(401, "not signed in");
}

#[test]
fn another_site_cannot_drive_the_board() {
    let mut world = World::new();
    let page = world.boot_local_board();
    let own = page.with("Origin", &format!("http://{}", page.address));
    let strangers = [
        page.with("Origin", "https://other.example"),
        page.with("Origin", "null"),
        page.with("Host", "other.example"),
        page.with("Sec-Fetch-Site", "cross-site").with("Sec-Fetch-Dest", "script"),
    ];
    for stranger in strangers {
        stranger.post("api/games", json!({})).refuses(403, "own address");
    }
    assert_eq!(own.post("api/games", json!({})).json()["game"], 1);
    let head = page.get("").head;
    assert!(head.contains("default-src 'none'") && head.contains("no-referrer") && !head.contains("unsafe"));
}

#[test]
fn a_greedy_or_slow_client_is_refused_and_others_are_served() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    let (alices, bobs) = (visitor.of(&alice, 1), visitor.of(&bob, 1));
    let stall = |_| {
        let mut socket = TcpStream::connect(&visitor.address).unwrap();
        write!(socket, "POST /api/line HTTP/1.1\r\nHost: {}\r\nContent-Length: 9\r\n\r\n", visitor.address)
            .unwrap();
        socket
    };
    let _stalled: Vec<_> = (0..50).map(stall).collect();
    let streams: Vec<_> = (0..12).map(|_| bobs.watch(1)).collect();
    assert!(streams.iter().all(|stream| stream.status == 200));
    bobs.watch(1).refuses(429, "Too many boards");

    let greedy = visitor.with("X-Forwarded-For", "203.0.113.7");
    greedy.send("POST", "api/line", &" ".repeat(65_537)).refuses(413, "64 KB");
    assert!((0..100).any(|_| greedy.send("POST", "api/line", &" ".repeat(60_000)).status == 429));

    let student = visitor.following(&world.person(CAROL).command("analyze"));
    let ask = || student.post("api/engine", json!({ "start": "royale" })).status;
    let statuses: Vec<_> = std::thread::scope(|scope| {
        [(); 12].map(|()| scope.spawn(ask)).map(|asked| asked.join().unwrap()).into()
    });
    assert!(statuses.contains(&200) && statuses.contains(&429), "{statuses:?}");

    alices.play(1, "e2e4");
    bob.play("e15e13").says("e15 to e13");
}

/// A request whose body never comes. Each number is another client.
fn stalled_body(visitor: &Browser, number: u32, length: usize) -> TcpStream {
    let mut socket = TcpStream::connect(&visitor.address).unwrap();
    let (host, client) = (&visitor.address, std::net::Ipv4Addr::from_bits(number));
    let head = format!("POST /api/line HTTP/1.1\r\nHost: {host}\r\nX-Forwarded-For: {client}\r\n");
    write!(socket, "{head}Content-Length: {length}\r\n\r\n").unwrap();
    socket
}

#[test]
fn among_thousands_of_unfinished_small_bodies_the_oldest_gives_way_to_a_move() {
    rlimit::increase_nofile_limit(8_000).unwrap();
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let page = visitor.of(&alice, 1);
    let mut stalled: Vec<_> = (0..3_000).map(|number| stalled_body(&visitor, number, 100)).collect();
    page.play(1, "e2e4");
    let was_given_up = |socket: &mut TcpStream| {
        // A body that was still awaited would be refused for what it is.
        drop(socket.write_all(&[b' '; 100]));
        let mut status = [0; 12];
        socket.read_exact(&mut status).is_ok() && &status == b"HTTP/1.1 408"
    };
    assert!(stalled[..500].iter_mut().any(was_given_up));
}

#[test]
fn unfinished_bodies_share_one_budget_and_keep_no_move_out() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let page = visitor.of(&alice, 1);
    let stall = |number: u32| stalled_body(&visitor, number, 65_536);
    let mut stalled: Vec<_> = (0..300).map(stall).collect();
    let read = |number: u32| {
        let client = visitor.with("X-Forwarded-For", &format!("203.0.113.{number}"));
        client.post("api/line", json!({ "acts": [format!("e4{}", " ".repeat(3_000))] })).status
    };
    // A read that came between two of them may have left a gap, which a further one fills.
    assert!((0..200).any(|number| {
        stalled.push(stall(300 + number));
        read(number) == 429
    }));
    page.play(1, "e2e4");
    drop(stalled);
    // Each try is from a new client, which no limit of its own holds back.
    let mut clients = (0..=255).cycle();
    world.discord.wait_for("room for a body", |_| (read(clients.next()?) != 429).then_some(()));
}
