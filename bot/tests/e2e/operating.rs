//! The machine misbehaves, or its operator steps in.

use std::process::Command;
use std::time::Duration;

use serde_json::json;

use crate::game_to_checkmate;
use crate::loopback::{ALICE, BOB, Effect, Route, World, binary};

#[test]
fn a_locked_database_gives_a_clear_error_and_changes_nothing() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    world.settle();
    let other_program = world.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    for attempt in [(); 20].map(|()| alice.send_move("e2e4")) {
        attempt.answer().refuses("locked by another program, so nothing was changed");
    }
    other_program.execute_batch("ROLLBACK").unwrap();
    alice.play("e2e4").shows_board_to(&[BOB]);
}

#[test]
fn a_full_disk_gives_a_clear_error_changes_nothing_and_stops_no_reading() {
    let mut world = World::new();
    let mut limited = world.prepare(Command::new("/bin/sh"));
    limited.args(["-c", "trap '' XFSZ; ulimit -f 1200; exec \"$0\"", &binary()]);
    world.spawn(limited);
    world.wait_until_ready();
    let (alice, bob) = world.game(json!({}));
    let moves = game_to_checkmate();
    let play = |turn: usize| [&alice, &bob][turn % 2].play(&moves[turn]);
    let (refused, answer) =
        (0..moves.len()).map(|turn| (turn, play(turn))).find(|(_, answer)| answer.is_private()).unwrap();
    answer.refuses("My disk is full or cannot be written, so nothing was changed");
    // Smaller writes fill what is left, and then a heartbeat comes due.
    let has_room =
        |pings: &bool| !alice.slash("settings", json!({ "pings": pings })).text().contains("disk is full");
    [false, true].iter().cycle().take_while(|pings| has_room(pings)).for_each(drop);
    std::thread::sleep(Duration::from_secs(35));
    alice.command("help").says("Mark Bates");
    alice.command("board").shows_board_to(&[]);
    assert!(alice.command("export").bytes().starts_with(b"[Event"));

    world.kill();
    world.boot();
    assert_eq!(world.query::<String>("PRAGMA integrity_check"), "ok");
    assert_eq!(world.query::<u32>("SELECT revision FROM games") as usize, refused);
    assert!(!play(refused).is_private());
}

#[test]
fn a_second_bot_on_the_same_database_is_refused() {
    let world = World::start();
    let second = world.command().output().unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("another bot is running"));
    assert_eq!(world.discord.state().identifies, 1);
}

#[test]
fn one_damaged_game_affects_no_other_and_can_be_aborted() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let (alice_elsewhere, bob_elsewhere) = (alice.at(101), bob.at(101));
    alice_elsewhere.start_game(&bob_elsewhere, json!({}));
    world.execute("UPDATE games SET fen = 'rubbish' WHERE id = 1");
    world.let_pass(Duration::from_hours(72));
    assert_eq!(world.discord.next_post().says("three days").channel, 101);
    alice_elsewhere.play("e2e4").shows_board_to(&[BOB]);
    alice.command("games").says("`#2`");

    alice.play("e2e4").refuses("damaged");
    alice.command("abort").says("this channel is free");
    alice.start_game(&bob, json!({})).shows_board_to(&[ALICE]);
}

#[test]
fn sigterm_finishes_the_work_in_hand_and_exits_0() {
    let mut world = World::start();
    let (alice, _) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::Delay(Duration::from_millis(700)), 1);
    let in_hand = alice.send_move("e2e4");
    world.wait_for_sql("SELECT revision = 1 FROM games");
    assert_eq!(world.terminate().code(), Some(0));
    in_hand.answer().shows_board_to(&[BOB]);
    assert_eq!(world.query::<u32>("SELECT count(*) FROM announcements"), 0);
    assert!(world.log().contains("name=\"move\" game=1 latency_ms="));
}

#[test]
fn a_backup_tells_a_missing_database_from_one_out_of_reach() {
    let world = World::new();
    std::fs::write(world.folder.path().join("file"), "").unwrap();
    for (path, cause) in [("missing.db", "there is no database at"), ("file/chess.db", "Not a directory")] {
        let output = world
            .command()
            .args(["backup", "copy.db"])
            .env("DATABASE_PATH", path)
            .stderr(std::process::Stdio::piped())
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(cause), "{said}");
    }
}

#[test]
fn a_backup_of_a_running_bot_restores() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    assert!(
        world.command().args(["backup", "copy.db"]).env_remove("DISCORD_TOKEN").status().unwrap().success()
    );
    alice.play("f2f4");
    world.kill();

    for suffix in ["-wal", "-shm"] {
        std::fs::remove_file(world.folder.path().join(format!("sovereign-chess.db{suffix}"))).unwrap();
    }
    std::fs::copy(world.folder.path().join("copy.db"), world.database_path()).unwrap();
    world.boot();
    alice.play("e4e5").says("gains **navy**");
}
