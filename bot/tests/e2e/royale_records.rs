//! What is kept of games for four, and the command line.

use serde_json::{Value, json};

use crate::command_line::run;
use crate::loopback::{Person, World};
use crate::records::import;
use crate::{Transcript, vectors};

#[test]
fn a_whole_game_is_rated_listed_exported_imported_and_animated() {
    let mut world = World::start();
    let (people, mut seen) = (world.four(), Transcript::default());
    world.seat(&people[0].command("royale"), 4);
    let game = &vectors("royale/games")[0];
    let mut last = None;
    for act in game["moves"].as_array().unwrap().iter().map(|act| act.as_str().unwrap()) {
        let mover = || {
            &people[world.of_game::<String>("fen").split(' ').nth(2).unwrap().parse::<usize>().unwrap() - 1]
        };
        let (person, answer) =
            match act.strip_prefix("leave:").map(|side| &people[side.parse::<usize>().unwrap() - 1]) {
                _ if act == "pass" || act == "escape" => continue,
                Some(leaver) => (leaver, leaver.command("resign")),
                None => (mover(), mover().play(act)),
            };
        last =
            Some(if answer.is_private() { person.click(&answer, "Confirm").then() } else { answer.clone() });
    }
    assert_eq!(world.of_game::<String>("fen"), game["fen"]);
    let end = seen.add(&last.unwrap());
    world.restart();
    let [alice, bob, carol, _] = &people;
    seen.add(&alice.slash("leaderboard", json!({ "variant": "royale" })));
    alice.click(alice.command("leaderboard").says("Nobody is listed"), "Royale").says("Royale ratings");
    seen.add(&carol.command("stats"));
    let history = seen.add(&alice.command("history"));
    seen.add(&alice.click(&alice.choose(&history, "#1 Royale"), "Back"));
    let export = bob.command("export");
    let text = String::from_utf8_lossy(export.bytes()).into_owned();
    assert!(
        text.contains("[Result \"left-loss-win-loss\"]") && text.contains("1. wPk2-k3 2. aPb5-d5"),
        "{text}"
    );
    seen.add(&import(carol, export.bytes()));
    assert!(bob.command("replay").then().bytes().starts_with(b"GIF89a"));
    let lobby = bob.click(&end, "Rematch");
    lobby.says("3 seats are free");
    carol.click(&end, "Rematch").says("2 seats are free");
    insta::assert_snapshot!(seen.0);

    assert_eq!(world.count("ratings"), 0);
}

#[test]
fn forgetting_is_leaving_and_the_others_are_still_rated() {
    let world = World::start();
    let [alice, bob, carol, _] = world.royale(json!({}));
    world.execute("UPDATE seats SET user = 777000777, name = 'Wonderland' WHERE side = 4");
    let dave = Person { nickname: "Wonderland".into(), ..world.person(777_000_777) };
    dave.click(&dave.command("forget"), "Confirm");
    world.discord.next_post().says("Anonymous resigns");
    alice.click(&alice.command("resign"), "Confirm").then();
    bob.click(&bob.command("resign"), "Confirm")
        .then()
        .says("<@3> wins")
        .says("Ratings: <@1> 1389 (-111), <@2> 1389 (-111), <@3> 1832 (+332).");
    carol.command("stats").says("1 won");
    let dump = world.dump();
    assert!(!dump.contains("777000777") && !dump.contains("Wonderland"));
}

#[test]
fn the_command_line_takes_four_player_positions() {
    for case in vectors("royale/cases") {
        let printed: Value =
            serde_json::from_str(&run(&["moves", "--fen", case["fen"].as_str().unwrap()], "").stdout)
                .unwrap();
        for field in ["fen", "status", "moves", "checks", "risky", "results"] {
            assert_eq!(printed[field], case[field], "{}", case["name"]);
        }
    }
    assert!(run(&["moves", "--fen", "royale", "knight to g3", "leave:2"], "").stdout.contains(" 3 w - s b "));
    assert!(run(&["moves", "--fen", "royale", "pass"], "").stderr.contains("any other turn"));
    assert_eq!(run(&["perft", "3", "--fen", "royale"], "").stdout, "8000\n");
    let offered = "royale 7bk8/16/16/16/16/16/16/ak15/15sk/16/16/16/wr15/16/16/8wk7 1 w a s b - 0";
    assert_eq!(run(&["best", "--nodes", "2000", "--fen", offered], "").stdout, "a4a9\n");
    assert_eq!(
        run(&["best", "--fen", &offered.replace("wr15", "16").replace("8wk7", "16")], "").stdout,
        "pass\n"
    );

    let folder = tempfile::tempdir().unwrap();
    let [record, gif, png] =
        ["game.txt", "game.gif", "start.png"].map(|name| folder.path().join(name).display().to_string());
    let played = run(&["play", "--fen", "royale"], &format!("h4\nd9\nm8\ni13\nresign\ny\nsave {record}\n"));
    assert!(
        played.stdout.contains("Player 1 resigns, and leaves") && played.stdout.contains("{sK}"),
        "{}",
        played.stdout
    );
    assert_eq!(run(&["replay", &record, "--out", &gif], "").code, Some(0));
    assert_eq!(run(&["render", "--fen", "royale", "--out", &png], "").code, Some(0));
    assert!(
        std::fs::read(gif).unwrap().starts_with(b"GIF")
            && std::fs::read(png).unwrap().starts_with(b"\x89PNG")
    );
    let solo = run(&["play", "--fen", "royale", "--computer", "1"], "h4\n");
    assert!(
        ["B", "C", "D"].iter().all(|letter| solo.stdout.contains(&format!("Computer {letter}: "))),
        "{}",
        solo.stdout
    );
}
