use serde_json::json;
use sovereign_rules::Pgn;

use crate::loopback::{ALICE, BOB, CAROL, Effect, Person, Route, Sent, Via, World};
use crate::ratings::beat;
use crate::{Transcript, command_line, game_to_checkmate};

pub fn import(person: &Person, bytes: &[u8]) -> Sent {
    let deferred = person.slash("import", json!({ "file": person.upload(bytes) }));
    assert!(deferred.via == Via::Deferral && deferred.is_private(), "{}", *deferred);
    deferred.then()
}

#[test]
fn a_finished_game_is_stepped_through_in_its_server_or_by_its_players() {
    let mut world = World::start();
    let [alice, bob, carol] = [ALICE, BOB, CAROL].map(|id| world.person(id));
    for _ in 0..11 {
        world.renew_allowances();
        beat(&alice, &bob, json!({ "rated": false }));
    }
    let mut seen = Transcript::default();
    let oldest =
        seen.add(&carol.click(carol.slash("history", json!({ "player": ALICE })).refuses("`#11`"), "Next"));
    let mut step = seen.add(&carol.choose(&oldest, "#1 "));
    world.restart();
    for label in ["First", "Next", "Last", "Back"] {
        step = seen.add(&carol.click(&step, label));
    }
    insta::assert_snapshot!(seen.0);

    let [alice, carol] = [alice, carol].map(|person| Person { guild: Some(501), channel: 101, ..person });
    carol.slash("history", json!({ "player": ALICE })).refuses("no finished game");
    carol.click(&step, "Next").refuses("no game with that number");
    carol.slash("export", json!({ "game": 1 })).refuses("no game with that number");
    carol.slash("replay", json!({ "game": 1 })).refuses("no game with that number");
    alice.command("history").refuses("`#11`");
    alice.slash("export", json!({ "game": 1 })).refuses("`#1`");
}

#[test]
fn an_exported_game_is_imported_and_continued() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.play("e2e4");
    bob.command("swap");
    let board = alice.alternate(&bob, "e15e13 e4e5 e13e12 defect:navy");
    let file = alice.command("export").bytes().to_vec();
    let text = String::from_utf8(file.clone()).unwrap();
    let date = text.parse::<Pgn>().unwrap().tag("Date").unwrap().to_owned();
    insta::assert_snapshot!(text.replace(&date, "today"));

    let (carol, bob) = (world.person(CAROL).at(101), bob.at(101));
    let as_notepad_saves_it: Vec<u8> =
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let imported = import(&carol, &as_notepad_saves_it);
    world.restart();
    carol.click(imported.refuses("Move 3 of 3: **Defect to navy**"), "Back").says("Move 2 of 3");
    bob.click(&imported, "Back").refuses("is not yours");
    let continued = bob.click(carol.click(&imported, "Continue as black").says("Unrated"), "Accept").then();
    assert!(continued.shows_board_to(&[CAROL]).bytes() == board.bytes());
    carol.command("undo").refuses("no move to take back");
    import(&carol, b"e4 e13 0-1").says("⚪ White lost, 🔲 Black won");
    let again: Pgn = String::from_utf8_lossy(carol.command("export").bytes()).parse().unwrap();
    assert_eq!(again.record, text.parse::<Pgn>().unwrap().record);
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let world = World::start();
    let alice = world.person(ALICE);
    import(&alice, b"1. e4 e13\n2. e4e6").refuses("Line 2: move 2, `e4e6`. A pawn steps twice only");
    import(&alice, b"e4 `@everyone`**").refuses("Line 1: move 1, `'@everyone'**`. I cannot read that");
    import(&alice, b"\x89PNG\r\n\x1a\n\0\0").refuses("Line 1");
    let large = vec![b' '; 8 * 1024 * 1024 + 1];
    alice.slash("import", json!({ "file": alice.upload(&large) })).refuses("larger than 8 MB");
    assert_eq!(world.discord.requests(Route::Download), 3);

    let mut understated = alice.upload(&large);
    understated["size"] = 10.into();
    alice.slash("import", json!({ "file": understated })).then().refuses("larger than 8 MB");
    world.discord.fail(Route::Download, Effect::Hang, 1);
    import(&alice, b"e4").refuses("could not download");
}

#[test]
fn a_replay_is_a_gif_in_discord_and_on_the_command_line() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, &game_to_checkmate().join(" "));
    let replay = alice.command("replay").then();
    assert!(replay.bytes().starts_with(b"GIF89a") && !replay.is_private());

    let [record, gif] =
        ["game.pgn", "game.gif"].map(|name| world.folder.path().join(name).to_str().unwrap().to_owned());
    std::fs::write(&record, alice.command("export").bytes()).unwrap();
    assert_eq!(command_line::run(&["replay", &record, "--out", &gif], "").code, Some(0));
    assert!(std::fs::read(&gif).unwrap() == replay.bytes());
}

#[test]
fn costly_commands_are_limited_per_user() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let answers = [(); 12].map(|()| alice.send_slash("replay", json!({}))).map(|exchange| exchange.answer());
    assert_eq!(answers.iter().filter(|answer| answer.via == Via::Deferral).count(), 6);
    alice.command("replay").refuses("Try again <t:");
    assert_eq!(bob.command("replay").via, Via::Deferral);
    alice.play("e2e4").shows_board_to(&[BOB]);
}
