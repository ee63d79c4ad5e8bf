//! The machine misbehaves, or its operator steps in.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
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
    world.wait_for_log("the database takes no writes");
    alice.command("help").says("Mark Bates");
    alice.command("board").shows_board_to(&[]);
    assert!(alice.command("export").bytes().starts_with(b"[Event"));

    world.kill();
    world.boot();
    world.assert_intact();
    assert_eq!(world.of_game::<u32>("revision") as usize, refused);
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
    alice.command("abort").says("start a new one here");
    alice.start_game(&bob, json!({})).shows_board_to(&[ALICE]);
}

#[test]
fn sigterm_finishes_the_work_in_hand_and_exits_0() {
    let mut world = World::start();
    let (alice, _) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::Delay(Duration::from_millis(700)), 1);
    let in_hand = alice.send_move("e2e4");
    world.wait_for_game("revision = 1");
    assert_eq!(world.terminate().code(), Some(0));
    in_hand.answer().shows_board_to(&[BOB]);
    assert_eq!(world.count("announcements"), 0);
    assert!(world.log().contains("name=\"move\" game=1 latency_ms="));
}

#[test]
fn a_new_database_is_logged_with_its_full_path() {
    let mut world = World::start();
    let said = format!(
        "created a new, empty database at {}",
        world.database_path().canonicalize().unwrap().display()
    );
    world.restart();
    assert_eq!(world.log().matches(&said).count(), 1, "{}", world.log());
}

#[test]
fn a_read_only_database_is_named_and_leaves_nothing_to_block_the_next_start() {
    let mut world = World::start();
    assert!(world.terminate().success());
    // Root may write anything, so then another user runs a copy that they can reach.
    let folder = tempfile::tempdir().unwrap();
    let [program, database] = ["program", "chess.db"].map(|name| folder.path().join(name));
    fs::copy(binary(), &program).unwrap();
    world.database().execute("VACUUM INTO ?", [database.to_str()]).unwrap();
    rusqlite::Connection::open(&database).unwrap().pragma_update(None, "journal_mode", "WAL").unwrap();
    let set_mode = |path: &Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    set_mode(folder.path(), 0o777);
    set_mode(&database, 0o444);
    let run = |arguments: &[&str]| {
        let mut command = Command::new("sh");
        command.args(["-c", "exec \"$0\" \"$@\""]).arg(&program).args(arguments);
        let mut command = world.prepare(command);
        if fs::metadata(&database).unwrap().uid() == 0 {
            command.uid(65_534);
        }
        command.current_dir(&folder).env("DATABASE_PATH", "chess.db");
        command
    };
    for arguments in [&[][..], &["doctor"]] {
        let output = run(arguments).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(1) && said.contains("chess.db is read-only"), "{said}");
    }
    assert!(run(&["backup", "copy.db"]).status().unwrap().success());
    assert_eq!(crate::backups::files_in(folder.path()), ["chess.db", "copy.db", "program"]);
    set_mode(&folder.path().join("copy.db"), 0o000);
    let refusal = String::from_utf8(run(&["restore", "copy.db"]).output().unwrap().stderr).unwrap();
    assert!(refusal.contains("cannot read the backup copy.db: Permission denied"), "{refusal}");

    set_mode(&database, 0o666);
    world.spawn(run(&[]));
    world.wait_until_ready();
}
