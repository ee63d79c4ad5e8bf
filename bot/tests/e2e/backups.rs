//! Copying the database, and going back to a copy.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, chown};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, Person, Sent, World, binary};

pub fn files_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().file_name().to_string_lossy().into_owned())
        .collect();
    names.sort();
    names
}

fn backup(world: &World, name: impl AsRef<OsStr>) -> Command {
    let mut command = world.command();
    command.arg("backup").arg(name).env_remove("DISCORD_TOKEN").stderr(Stdio::null());
    command
}

fn games_in(copy: &Path) -> u32 {
    rusqlite::Connection::open(copy)
        .unwrap()
        .query_row("SELECT count(*) FROM games", [], |row| row.get(0))
        .unwrap()
}

fn try_restore(world: &World, backup: &str) -> (Option<i32>, String) {
    world.run(&["restore", backup], &[])
}

fn restore(world: &mut World) {
    world.settle();
    world.kill();
    assert_eq!(try_restore(world, "copy.db").0, Some(0));
    world.boot();
}

#[test]
fn a_restore_that_cannot_be_made_changes_nothing_and_one_that_is_made_can_be_undone() {
    let mut world = World::start();
    assert!(backup(&world, "copy.db").status().unwrap().success());
    world.game(json!({}));
    let refuses = |world: &World, backup, cause| {
        let (code, said) = try_restore(world, backup);
        assert!(code == Some(1) && said.contains(cause), "{said}");
    };
    refuses(&world, "copy.db", "stop it first");
    // The game is now only in the write-ahead log.
    world.kill();
    let before = files_in(world.folder.path());
    refuses(&world, "missing.db", "there is no backup at missing.db");
    refuses(&world, "log", "not a Sovereign Chess database");
    assert_eq!(files_in(world.folder.path()), before);

    let kept = "sovereign-chess.db.before-restore-1";
    assert!(try_restore(&world, "copy.db").1.contains(kept));
    assert_eq!(games_in(&world.database_path()), 0);
    assert!(try_restore(&world, kept).1.contains("before-restore-2"));
    world.boot();
    world.person(ALICE).play("e2e4").shows_board_to(&[BOB]);
}

#[test]
fn a_restore_replaces_a_damaged_database_for_its_owner_but_creates_none() {
    let mut world = World::start();
    world.game(json!({}));
    assert!(backup(&world, "copy.db").status().unwrap().success());
    assert!(world.terminate().success());
    let database = world.database_path();
    fs::write(&database, "damaged").unwrap();
    let owner = |path: &Path| fs::metadata(path).unwrap().uid();
    for (path, user) in [(world.folder.path(), 65_534), (&database, 65_533)] {
        // Only root can do this. For anyone else the owner is the same anyway.
        drop(chown(path, Some(user), None));
        let wanted = owner(path);
        assert_eq!(try_restore(&world, "copy.db").0, Some(0));
        assert_eq!((games_in(&database), owner(&database)), (1, wanted));
    }

    fs::remove_file(&database).unwrap();
    assert!(try_restore(&world, "copy.db").1.contains("there is no database at") && !database.exists());
}

#[test]
fn a_backup_tells_a_missing_database_from_one_out_of_reach() {
    let world = World::new();
    fs::write(world.folder.path().join("file"), "").unwrap();
    for (path, cause) in [("missing.db", "there is no database at"), ("file/chess.db", "Not a directory")] {
        let output = world
            .command()
            .args(["backup", "copy.db"])
            .env("DATABASE_PATH", path)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(cause), "{said}");
    }
}

#[test]
fn any_name_gets_a_whole_copy_and_no_other_file_is_touched() {
    let world = World::start();
    world.game(json!({}));
    let folder = world.folder.path();
    fs::write(folder.join("copy.db.partial"), "unrelated").unwrap();
    for name in [&b"copy.db"[..], b"file:copy?mode=memory", b"caf\xe9.db", b":memory:"].map(OsStr::from_bytes)
    {
        assert!(backup(&world, name).status().unwrap().success(), "{name:?}");
        assert_eq!(games_in(&folder.join(name)), 1, "{name:?}");
    }
    assert!(!backup(&world, "sovereign-chess.db-journal").status().unwrap().success());
    assert_eq!(fs::read_to_string(folder.join("copy.db.partial")).unwrap(), "unrelated");
}

#[test]
fn of_several_at_once_one_succeeds_and_a_failure_leaves_nothing() {
    let world = World::start();
    world.game(json!({}));
    let copies = world.folder.path().join("copies");
    fs::create_dir(&copies).unwrap();
    let at_once = [(); 8].map(|()| backup(&world, "copies/one.db").spawn().unwrap());
    assert_eq!(
        at_once.into_iter().filter_map(|mut run| run.wait().unwrap().success().then_some(())).count(),
        1
    );
    assert_eq!(games_in(&copies.join("one.db")), 1);

    let mut on_a_full_disk = world.prepare(Command::new("/bin/sh"));
    on_a_full_disk.args(["-c", "trap '' XFSZ; ulimit -f 16; exec \"$0\" backup copies/two.db", &binary()]);
    assert_eq!(on_a_full_disk.output().unwrap().status.code(), Some(1));
    assert_eq!(files_in(&copies), ["one.db"]);
}

#[test]
fn after_a_restore_old_buttons_work_only_on_what_was_kept() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let kept_board = alice.alternate(&bob, "e2e4 e15e13");
    assert!(backup(&world, "copy.db").status().unwrap().success());
    let (alice_there, bob_there) = (alice.at(101), bob.at(101));
    let mut lost: Vec<(Person, Sent, &str)> = Vec::new();
    // The same backup twice: the first time loses buttons without an epoch, the second with one.
    for _ in 0..3 {
        alice.play("e4e5").says("gains control of **navy**");
        let offer = alice_there.slash("challenge", json!({ "first": "me" }));
        for (presser, message, label) in &lost {
            presser.click(message, label).refuses("stale");
        }
        let board = bob_there.click(&offer, "Accept").then();
        for (presser, message, label) in &lost {
            presser.click(message, label).refuses("stale");
        }
        alice_there.click(&board, "Move").says("Choose");
        bob.click(&kept_board, "Move").says("Choose");
        lost.extend([
            (bob.clone(), bob.command("resign").clone(), "Confirm"),
            (bob_there.clone(), offer.clone(), "Accept"),
            (alice_there.clone(), board, "Move"),
            (alice_there.clone(), alice_there.command("abort").clone(), "Rematch"),
        ]);
        restore(&mut world);
    }
}

#[test]
fn a_post_after_a_restore_is_not_taken_for_a_repeat() {
    let mut world = World::start();
    world.game(json!({}));
    world.settle();
    assert!(backup(&world, "copy.db").status().unwrap().success());
    for _ in 0..3 {
        world.let_pass(Duration::from_hours(72));
        world.discord.next_post().shows_board_to(&[ALICE]);
        restore(&mut world);
    }
    world.person(ALICE).play("e2e4").shows_board_to(&[BOB]);
}

#[test]
fn a_restore_says_what_it_brings_and_what_it_replaces_and_the_days_backup_follows_it() {
    let old = World::start();
    old.game(json!({})).0.play("e2e4");
    old.execute("UPDATE events SET at = 1800000000000");
    let mut new = World::start();
    let copy = new.folder.path().join("copy.db");
    assert!(backup(&old, copy).status().unwrap().success());
    new.wait_for_log("backed up to");
    new.kill();
    let said = try_restore(&new, "copy.db").1;
    assert!(
        said.contains("Now:    1 game, with the last move at 2027-01-15 08:00:00 UTC.\nBefore: 0 games"),
        "{said}"
    );
    new.boot();
    new.discord.wait_for("a new backup", |_| (new.log().matches("backed up to").count() == 2).then_some(()));
    let folder = new.folder.path().join("sovereign-chess.db.backups");
    assert_eq!(games_in(&folder.join(&files_in(&folder)[0])), 1);
}

#[test]
fn a_restore_on_a_full_disk_leaves_no_cut_off_copy() {
    let mut world = World::start();
    assert!(backup(&world, "copy.db").status().unwrap().success());
    assert!(world.terminate().success());
    world.execute("CREATE TABLE ballast AS SELECT zeroblob(2000000)");
    let before = files_in(world.folder.path());
    let mut on_a_full_disk = world.prepare(Command::new("/bin/sh"));
    on_a_full_disk.args(["-c", "trap '' XFSZ; ulimit -f 1500; exec \"$0\" restore copy.db", &binary()]);
    assert_eq!(on_a_full_disk.output().unwrap().status.code(), Some(1));
    assert_eq!(files_in(world.folder.path()), before);
}

#[test]
fn forgetting_outlives_a_restore_and_the_replaced_database_goes_after_a_week() {
    let mut world = World::start();
    let alice = Person { nickname: "Wonderland".into(), ..world.person(777_000_777) };
    alice.start_game(&world.person(BOB), json!({}));
    assert!(backup(&world, "copy.db").status().unwrap().success());
    alice.click(&alice.command("forget"), "Confirm");
    alice.slash("settings", json!({ "theme": "dark" }));
    world.restart();
    assert!(world.dump().contains("777000777"), "what she has stored since is hers to keep");

    world.kill();
    fs::write(world.database_path(), "damaged").unwrap();
    assert_eq!(try_restore(&world, "copy.db").0, Some(0));
    let replaced = world.folder.path().join("sovereign-chess.db.before-restore-1");
    world.boot();
    assert!(!world.dump().contains("777000777") && !world.dump().contains("Wonderland") && replaced.exists());
    assert!(
        !fs::read_to_string(world.folder.path().join("sovereign-chess.db.forgotten"))
            .unwrap()
            .contains("777000777")
    );

    let last_week = std::time::SystemTime::now() - Duration::from_hours(7 * 24 + 1);
    fs::File::open(&replaced).unwrap().set_modified(last_week).unwrap();
    world.restart();
    world.discord.wait_for("the replaced database to go", |_| (!replaced.exists()).then_some(()));
}
