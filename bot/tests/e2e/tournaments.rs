//! `/tournament`, from the sign-up to the podium.

use std::time::Duration;

use serde_json::{Value, json};

use crate::Transcript;
use crate::loopback::{CHANNEL, Effect, MANAGE_EVENTS, Person, Route, Sent, World};

pub const ORGANIZER: u64 = 800;

pub fn player(world: &World, id: u64) -> Person {
    Person { nickname: format!("P{id}"), ..world.person(id) }
}

pub fn organizer(world: &World) -> Person {
    player(world, ORGANIZER).granted(MANAGE_EVENTS)
}

/// Users 1 and up join. Returns the sign-up.
pub fn sign_up(world: &World, options: Value, players: u64) -> Sent {
    let announced = organizer(world).slash("tournament", options).clone();
    (1..=players).fold(announced, |message, id| player(world, id).click(&message, "Join").clone())
}

/// Once so many are live and told of: the two of each game in its thread, the first mover first.
pub fn tables(world: &World, count: usize) -> Vec<[Person; 2]> {
    world.wait_for_sql(&format!("SELECT count(*) = {count} FROM games WHERE ending IS NULL"));
    world.settle();
    let database = world.database();
    let sql =
        "SELECT channel, user FROM tables JOIN seats USING (game) WHERE tables.is_live ORDER BY game, side";
    let seat = |row: &rusqlite::Row| {
        Ok(player(world, row.get::<_, i64>(1)? as u64).at(row.get::<_, i64>(0)? as u64))
    };
    let seats: Vec<_> =
        database.prepare(sql).unwrap().query_map([], seat).unwrap().map(Result::unwrap).collect();
    seats.as_chunks().0.to_vec()
}

pub fn resign(loser: &Person) -> Sent {
    loser.click(&loser.command("resign"), "Confirm").then()
}

/// The lower number wins each.
fn play_round(world: &World, games: usize) {
    for [first, second] in tables(world, games) {
        first.alternate(&second, "e2e4 e15e13");
        resign(if first.id > second.id { &first } else { &second });
    }
}

#[test]
fn what_is_missing_is_said_before_anything_begins() {
    let (world, mut seen) = (World::start(), Transcript::default());
    let (host, swiss) = (organizer(&world), json!({ "format": "swiss" }));
    seen.add(player(&world, 1).slash("tournament", swiss.clone()).refuses("Manage Events"));
    seen.add(
        Person { bot_permissions: 3 << 10, ..host.clone() }
            .slash("tournament", swiss.clone())
            .refuses("Create Public Threads"),
    );
    for (name, value, cause) in [
        ("clock", "none", "needs a clock"),
        ("starts", "soon", "no time of day"),
        ("starts", "2030-01-01 18:00 CST", "Asia/Shanghai"),
        ("every", "7d", "round robin"),
        ("starts", "2020-01-01 10:00", "next 90 days"),
    ] {
        seen.add(host.slash("tournament", json!({ "format": "swiss", name: value })).refuses(cause));
    }
    let message = seen.add(&sign_up(
        &world,
        json!({ "format": "swiss", "name": "@everyone *Open*", "starts": "2h" }),
        3,
    ));
    seen.add(host.click(&message, "Start").refuses("needs 4 players, and has 3"));
    player(&world, 1).click(&message, "Start").refuses("Only its organizer");
    player(&world, 1).click(&message, "Join").refuses("already");
    player(&world, 3).click(&message, "Leave").says("needs 2 more players");

    world.make_posts_due("*");
    seen.add(&world.discord.post_saying("has not begun"));
    let question = seen.add(&host.click(&message, "Call it off"));
    seen.add(&host.click(&question, "Confirm"));
    assert!(world.discord.shrunk(&message).contains("canceled"));
    seen.add(&world.discord.post_saying("has been **canceled**"));
    insta::assert_snapshot!(seen.0);
}

#[test]
fn a_round_robin_runs_by_itself_to_a_podium_a_cross_table_and_a_record() {
    let (world, mut seen) = (World::start(), Transcript::default());
    let message = sign_up(&world, json!({ "format": "round-robin", "name": "Cup", "starts": "1d" }), 4);
    world.make_posts_due("*");
    let [first, second] = tables(&world, 2).remove(0);
    let board = world.discord.post_saying(&format!("<@{}> owns white", first.id));
    board.says("Your tournament game is on").shows_board_to(&[first.id, second.id]);
    first.command("abort").refuses("cannot be aborted");
    assert!(!first.click(&board, "More").buttons().contains(&"Abort"));
    assert_eq!(world.standings_saying(&format!("<#{}>", first.channel)).says("Round 1 of 3").id, message.id);
    (0..3).for_each(|_| play_round(&world, 2));

    let podium = seen.add(&world.discord.post_saying("the result"));
    seen.0 += str::from_utf8(podium.bytes()).unwrap();
    seen.add(&world.standings_saying("The tournament is over"));
    let games = seen.add(&world.discord.post_saying("Every game"));
    insta::assert_snapshot!(seen.0);
    assert_eq!(world.rated_results(), 12);

    let (reader, record) = (player(&world, 1), str::from_utf8(games.bytes()).unwrap());
    assert!(record.contains("[Event \"Cup\"]") && record.contains("[Round \"3\"]"));
    let import = |bytes: &[u8], game: u64| {
        let reader = player(&world, game);
        reader.slash("import", json!({ "file": reader.upload(bytes), "game": game })).then()
    };
    reader
        .slash("import", json!({ "file": reader.upload(games.bytes()) }))
        .then()
        .refuses("from 1 to 6:\n1. P");
    import(games.bytes(), 6).says("Imported");
    import(games.bytes(), 7).refuses("from 1 to 6");
    import(b"", 8).refuses("no moves");
    let (long, broken) = (record.repeat(400), record.replacen("e2-e4", "e2-e9", 2));
    import(long.as_bytes(), 2_400).says("Imported");
    let (index, _) = broken.lines().enumerate().filter(|(_, line)| line.contains("e2-e9")).last().unwrap();
    import(broken.as_bytes(), 2).refuses(&format!("Line {}:", index + 1));
    import(broken.as_bytes(), 3).says("Imported");
    import(format!("e4 {{{}}}", " ".repeat(1_100_000)).as_bytes(), 1).refuses("1024 KB");

    std::fs::write(world.folder.path().join("all.pgn"), record).unwrap();
    let replay = |more: &[&str]| {
        world.command().args(["replay", "all.pgn", "--out", "one.gif"]).args(more).output().unwrap()
    };
    assert!(String::from_utf8_lossy(&replay(&[]).stderr).contains("--game, from 1 to 6:\n1. P"));
    assert!(replay(&["--game", "2"]).status.success());
}

#[test]
fn absence_withdrawal_forgetting_and_a_late_entry_stall_no_round() {
    let world = World::start();
    let message = sign_up(&world, json!({ "format": "swiss", "rounds": 4 }), 6);
    let message = organizer(&world).click(&message, "Start").clone();
    for round in 1..=2 {
        for [first, second] in tables(&world, 3) {
            if first.id != 6 && second.id != 6 {
                resign(&first).says("wins");
            } else if second.id == 6 {
                first.play("e2e4");
            } else {
                second.command("board");
            }
        }
        world.let_pass(Duration::from_mins(31));
        world.wait_for_sql(&format!("SELECT count(*) = {round} FROM pairings WHERE decision LIKE '%absent'"));
    }
    world.standings_saying(", withdrawn").says("P6 **0** (");
    assert_eq!(world.count("ratings"), 0);

    let round = tables(&world, 2);
    player(&world, 7).click(&message, "Join").says("P7").says("(a bye");
    let [leaver, forgotten] =
        round.iter().map(|[first, _]| first.at(CHANNEL)).collect::<Vec<_>>().try_into().ok().unwrap();
    leaver.click(&leaver.click(&message, "Withdraw"), "Confirm").says("withdrawn");
    forgotten.click(&forgotten.command("forget"), "Confirm");
    resign(&round[0][0]);
    let last: Vec<_> = tables(&world, 2).concat().iter().map(|person| person.id).collect();
    assert!(
        last.contains(&7) && ![6, leaver.id, forgotten.id].iter().any(|id| last.contains(id)),
        "{last:?}"
    );
    play_round(&world, 2);
    world.standings_saying("The tournament is over").says("Anonymous");
    let podium = world.discord.post_saying("the result");
    let table = str::from_utf8(podium.bytes()).unwrap();
    assert_eq!(
        ["w- ", "b- ", "w+", "b+"].map(|sign| table.matches(sign).count()).iter().sum::<usize>(),
        4,
        "{table}"
    );
    assert!(!world.dump().contains(&format!("P{}", forgotten.id)));
}

#[test]
fn a_deleted_thread_is_replaced_and_no_clock_runs_before_its_players_are_told() {
    let world = World::start();
    world.discord.fail(Route::Thread, Effect::Refuse(403, 50_013), 2);
    let message = sign_up(&world, json!({ "format": "round-robin", "clock": "10+0" }), 3);
    world.discord.state().upload_time = Duration::from_secs(2);
    organizer(&world).click(&message, "Start");
    world.standings_saying("cannot open the games' threads");
    let [first, second] = tables(&world, 1).remove(0);
    assert!(world.of_game::<u32>("turn_started_at - started_at") >= 2_000);

    world.discord.state().upload_time = Duration::ZERO;
    first.play("e2e4");
    world.discord.state().deleted_channels.insert(first.channel);
    world.let_pass(Duration::from_mins(9));
    world.wait_for_sql(&format!("SELECT channel != {} FROM tables", first.channel));
    let [_, moved] = tables(&world, 1).remove(0);
    assert_eq!(moved.id, second.id);
    moved.play("e15e13").says("⏱ 9:");
}

#[test]
fn with_a_clock_per_move_all_games_open_at_once_and_canceling_aborts_them() {
    let world = World::start();
    let message = sign_up(&world, json!({ "format": "round-robin", "clock": "1d" }), 5);
    let running = organizer(&world).click(message.says("all played at once"), "Start").clone();
    tables(&world, 10);
    player(&world, 6).at(CHANNEL).click(&message, "Join").refuses("has begun");
    let page = player(&world, 1).click(&running, "Standings");
    player(&world, 1).click(page.refuses("Games"), "Next").says("<#");
    assert!(!page.text().contains("Points"), "no scores before any game");
    player(&world, 1).click(&running, "Withdraw").refuses("resign each one");
    organizer(&world).click(&organizer(&world).click(&running, "Call it off"), "Confirm");
    assert_eq!(world.count("games WHERE ending = 'aborted'"), 10);
}

#[test]
fn kills_while_a_full_swiss_opens_lose_no_pairing_and_double_none() {
    let mut world = World::start();
    let announced = organizer(&world).slash("tournament", json!({ "format": "swiss" })).clone();
    // With their usual names, which are full of signs.
    let message =
        (1..=256).fold(announced, |message, id| world.person(1_000 + id).click(&message, "Join").clone());
    world.person(1).click(message.says("more"), "Join").refuses("full");
    organizer(&world).click(&message, "Start");
    let (alice, bob) = (world.person(1).at(101), world.person(2).at(101));
    alice.start_game(&bob, json!({}));
    for (opened, reply) in [(5, "e2e4"), (20, "e15e13"), (45, "f2f4"), (70, "f15f13"), (100, "g2g4")] {
        world.discord.wait_for_requests(Route::Thread, opened);
        if reply.contains("15") { &bob } else { &alice }.play(reply).says("to move");
        world.kill();
        world.boot();
    }
    assert_eq!(tables(&world, 129).len(), 129);
    assert_eq!(world.query::<u32>("SELECT count(DISTINCT user) FROM seats"), 258);
    let standings = world.standings_saying("Round 1 of 9");
    assert!(!standings.text().ends_with('…'), "{standings}");
    assert_eq!(
        (world.discord.count_public("Round 1: "), world.discord.count_public("tournament game is on")),
        (128, 128)
    );
    assert_eq!(world.discord.state().threads.len(), 128);
}
