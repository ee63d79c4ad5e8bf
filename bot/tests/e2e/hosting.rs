//! What an operator relies on: `health`, automatic backups, and a proxy before the board.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::json;

use crate::backups::files_in;
use crate::loopback::World;
use crate::second_release;

#[track_caller]
fn ends(world: &World, command: &str, settings: &[(&str, &str)], code: i32, text: &str) {
    let (found, said) = world.run(&[command], settings);
    assert!(found == Some(code) && said.contains(text), "{found:?}: {said}");
}

#[test]
fn health_tells_a_bot_that_serves_from_one_that_is_gone_hung_or_cut_off() {
    let mut world = World::new();
    ends(&world, "health", &[], 1, "no bot is running");
    assert_eq!(files_in(world.folder.path()), [""; 0]);
    world.boot();
    ends(&world, "health", &[], 0, "is serving");

    // Holding the write lock makes sure that the bot is not stopped with it.
    let database = world.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    world.signal("STOP");
    database
        .execute_batch(
            "REPLACE INTO outages (shard, shards, since) SELECT 0, 1, at - 200000 FROM heartbeat; COMMIT",
        )
        .unwrap();
    ends(&world, "health", &[], 1, "without Discord for 200 s");
    world.execute("UPDATE heartbeat SET at = at - 20000");
    ends(&world, "health", &[], 1, "it has hung");
    world.kill();
    ends(&world, "health", &[], 1, "no bot is running");
}

#[test]
fn a_named_file_of_settings_takes_the_place_of_the_usual_one() {
    let world = World::new();
    fs::write(world.folder.path().join(".env"), "not a setting").unwrap();
    fs::write(world.folder.path().join("service.env"), "WEB_ULR=x").unwrap();
    for (file, told) in
        [("service.env", "WEB_ULR on line 1 of service.env"), ("other.env", "cannot read other.env")]
    {
        let output = world.command().args(["doctor", "--settings", file]).output().unwrap();
        let said = String::from_utf8(output.stdout).unwrap();
        assert!(said.contains(told), "{said}");
    }
}

#[test]
fn the_bot_backs_up_before_a_migration_and_each_day_and_deletes_only_its_oldest() {
    let mut world = second_release::restored();
    let folder = world.folder.path().join("backups");
    fs::create_dir(&folder).unwrap();
    let old: Vec<_> = (1..=8).map(|day| format!("sovereign-chess-auto-2020-01-0{day}.db")).collect();
    let others = [
        "notes.txt",
        "other-auto-2020-01-01.db",
        "sovereign-chess-2020-01-01.db",
        "sovereign-chess-auto-2020-01-01-mine.db",
    ];
    for name in old.iter().map(String::as_str).chain(others) {
        fs::write(folder.join(name), "").unwrap();
    }
    world.boot_with("BACKUP_DIR", "backups");
    world
        .discord
        .wait_for("both backups", |_| (world.log().matches("backed up to").count() == 2).then_some(()));

    let files = files_in(&folder);
    assert_eq!(files[..4], others);
    assert_eq!(files[4..9], old[3..]);
    let version = |name: &String| -> u32 {
        let copy = rusqlite::Connection::open(folder.join(name)).unwrap();
        copy.query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap()
    };
    assert_eq!(files[9..].iter().map(version).collect::<Vec<_>>(), [2, 4]);
    ends(&world, "doctor", &[("BACKUP_DIR", "backups")], 0, "Backups kept: 7");
}

#[test]
fn a_failed_backup_holds_up_a_migration_but_no_game_and_the_doctor_shows_it() {
    let mut world = second_release::restored();
    let broken = [("BACKUP_DIR", "file/backups")];
    fs::write(world.folder.path().join("file"), "").unwrap();
    let output = world.command().envs(broken).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("was not upgraded"));
    assert_eq!(world.schema_version(), 2);

    world.boot();
    world.kill();
    world.boot_with("BACKUP_DIR", "file/backups");
    world.wait_for_log("cannot back up");
    ends(&world, "health", &[], 0, "is serving");
    ends(&world, "doctor", &broken, 1, "The last backup failed: cannot back up");

    world.kill();
    fs::remove_file(world.folder.path().join("file")).unwrap();
    world.boot_with("BACKUP_DIR", "file/backups");
    world.wait_for_log("backed up to");
    ends(&world, "doctor", &broken, 0, "Backups kept: 1");
}

#[test]
fn the_hosts_that_proxies_send_are_served_and_others_are_logged_once() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    for host in [
        "chess.example.org",
        "Chess.Example.org:443",
        "bot:8787",
        "10.0.0.5:8787",
        "[::1]:8787",
        "host.docker.internal",
    ] {
        let proxy = visitor.with("Host", host);
        assert_eq!(
            proxy.with("Origin", "https://chess.example.org").post("api/line", json!({})).status,
            200,
            "{host}"
        );
        proxy.with("Origin", "https://other.example").post("api/line", json!({})).refuses(403, "own address");
    }
    for host in ["other.example", "other.example", "chess.example.org.other.example", "other.example."] {
        visitor.with("Host", host).get("").refuses(403, "own address");
    }
    let log = world.log();
    assert_eq!(log.matches(r#"the Host "other.example","#).count(), 1, "{log}");
    assert_eq!(log.matches("the Origin").count(), 1, "{log}");
    assert!(log.contains("pass the Host header on"));
    assert_eq!(visitor.get("play").header("location"), "/play/");
}

/// A proxy on loopback that has one answer for the page, and never passes a stream on. Returns its address.
fn faulty_proxy(answer: &'static str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let mut held = Vec::new();
        for mut socket in listener.incoming().flatten() {
            let head: String = BufReader::new(&socket)
                .lines()
                .map_while(Result::ok)
                .take_while(|line| !line.is_empty())
                .collect();
            if head.contains("stream") {
                held.push(socket)
            } else {
                write!(socket, "HTTP/1.0 {answer}").unwrap()
            }
        }
    });
    url
}

#[test]
fn the_doctor_visits_the_board_by_its_address_and_names_the_cure() {
    let mut world = World::new();
    let listen = world.boot_with_board().address;
    let through = |url: &str, code, text| {
        ends(&world, "doctor", &[("WEB_URL", url), ("WEB_LISTEN", &listen)], code, text)
    };
    through(&format!("http://{listen}/play"), 0, "live updates come through");
    through(&format!("http://{listen}/other"), 1, "correct the path");
    for (answer, cure) in [
        ("200 OK\r\n\r\nSovereign Chess", "Turn off the proxy's buffering"),
        ("200 OK\r\n\r\nWelcome", "some other page"),
        ("403 Forbidden\r\n\r\n", "pass the Host header on"),
        ("502 Bad Gateway\r\n\r\n", "Point the proxy at"),
        ("400 Bad Request\r\n\r\n", "Begin WEB_URL with https://"),
        ("308 Moved\r\nLocation: /login\r\n\r\n", "leads on to"),
    ] {
        through(&faulty_proxy(answer), 1, cure);
    }
    let url = faulty_proxy("502 Bad Gateway\r\n\r\n");
    ends(&world, "doctor", &[("WEB_URL", &url), ("WEB_LISTEN", "127.0.0.1:0")], 1, "Start the bot");
    ends(&world, "doctor", &[("WEB_ULR", &url)], 1, "Did you mean WEB_URL?");
}

const USUAL_FOLDER: &str = "sovereign-chess.db.backups";

#[test]
fn with_no_setting_backups_go_beside_the_database_and_off_stops_only_the_daily_ones() {
    let endings = |world: &World, folder| -> Vec<String> {
        let names = files_in(&world.folder.path().join(folder));
        names.iter().map(|name| name.rsplit(char::is_numeric).next().unwrap().to_owned()).collect()
    };
    let mut world = World::start();
    world.wait_for_log("backed up to");
    assert_eq!(endings(&world, USUAL_FOLDER), [".db"]);
    world.kill();

    let mut world = second_release::restored();
    world.boot_with("BACKUP_DIR", "off");
    assert!(world.terminate().success());
    assert_eq!(endings(&world, USUAL_FOLDER), ["-before-upgrade.db"]);

    let mut world = second_release::restored();
    fs::rename(world.database_path(), world.folder.path().join("sovereign-web.db")).unwrap();
    world.boot_local_board();
    world
        .discord
        .wait_for("both backups", |_| (world.log().matches("backed up to").count() == 2).then_some(()));
    assert_eq!(endings(&world, "sovereign-web.db.backups"), ["-before-upgrade.db", ".db"]);
}

#[test]
fn the_database_and_all_beside_it_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;

    let mut world = World::start();
    let folder = world.folder.path().to_owned();
    let own_files =
        || files_in(&folder).into_iter().filter(|name| name != "log").map(|name| folder.join(name));
    let open_to_others = || {
        Vec::from_iter(own_files().filter(|file| file.metadata().unwrap().permissions().mode() & 0o77 != 0))
    };
    world.wait_for_log("backed up to");
    assert_eq!((own_files().count(), open_to_others()), (5, vec![]));
    world.kill();
    for file in own_files().filter(|file| file.is_file()) {
        fs::set_permissions(file, fs::Permissions::from_mode(0o644)).unwrap();
    }
    world.boot();
    assert!(open_to_others().is_empty());
}

#[test]
fn a_comment_that_systemd_passes_on_with_a_setting_is_refused() {
    let world = World::new();
    let (code, said) = world.run(&["health"], &[("DATABASE_PATH", "games.db # the games")]);
    assert!(code == Some(1) && said.contains("the comment \"# the games\""), "{said}");
}
