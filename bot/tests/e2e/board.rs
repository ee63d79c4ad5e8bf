//! Playing on the board in the browser, beside the chat and without it.

use serde_json::json;
use std::time::Duration;

use crate::loopback::{ALICE, BOB, CAROL, Via, World};

#[test]
fn a_move_made_in_either_place_shows_in_the_other_and_acts_once() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    let board = alice.play("e2e4");
    let (bobs, carols) = (bob.click(&board, "Open board"), world.person(CAROL).click(&board, "Open board"));
    insta::assert_snapshot!(
        [&bobs, &carols].map(|offer| offer.to_string().replace(offer.secret(), "…")).concat()
    );
    let (page, mut watched) = (visitor.following(&bobs), visitor.following(&carols).watch(1));

    let wish = json!({ "revision": page.state(1)["revision"], "command": "move", "text": "e15e13" });
    page.post("api/games/1", wish.clone()).json();
    assert_eq!(watched.state_at(2)["last"]["act"], "e15e13");
    world.discord.next_post().says("e15 to e13").shows_board_to(&[ALICE]);
    alice.play("k2k4");
    assert_eq!(watched.state_at(3)["own"], json!([]));
    assert_eq!(page.post("api/games/1", wish).status, 409);
    page.act(1, json!({ "command": "move", "text": "h16h12" })).refuses(422, "in the way");
    assert_eq!(page.state(1)["turns"], 3);

    world.kill();
    assert_eq!(watched.next_state(), None);
    assert_eq!(world.boot_with_board().of(&bob, 1).state(1)["own"], json!([2]));
}

#[test]
fn quick_moves_share_a_message_and_only_an_absent_player_is_pinged() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    let (alices, bobs) = (visitor.of(&alice, 1), visitor.of(&bob, 1));
    bobs.post("api/games/1/presence", json!({ "visible": true })).json();
    let play = |page: &crate::loopback::Browser, text| {
        page.play(1, text);
        let told = world.discord.next_post();
        world.settle();
        told
    };
    let first = play(&alices, "e2e4");
    assert_eq!((first.via, first.pings()), (Via::Edit, vec![]));
    let second = play(&bobs, "e15e13");
    assert_eq!((second.via, second.id), (Via::Edit, first.id));
    second.says("♙e2–e4").says("e15 to e13");

    bobs.post("api/games/1/presence", json!({ "visible": false })).json();
    let third = play(&alices, "k2k4");
    third.shows_board_to(&[BOB]);
    world.discord.wait_for_deletion(&first);

    world.let_pass(Duration::from_secs(61));
    play(&bobs, "k15k13").shows_board_to(&[]);

    alices.act(1, json!({ "command": "draw" })).json();
    assert_eq!(world.discord.next_post().says("draw").pings(), [BOB]);
    alices.act(1, json!({ "command": "resign" })).json();
    assert!(world.discord.next_post().says("resign").pings().contains(&BOB));
}

#[test]
fn with_no_address_there_is_no_button_and_no_port() {
    let free = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut world = World::new();
    world.boot_with("WEB_LISTEN", &free.to_string());
    let (alice, _) = world.game(json!({}));
    assert!(!alice.play("e2e4").buttons().contains(&"Open board"));
    alice.forge("board/1").refuses("no board in the browser");
    assert!(std::net::TcpStream::connect(free).is_err());
}

#[test]
fn the_local_board_serves_its_page_and_keeps_its_games_in_a_file_of_its_own() {
    let mut world = World::new();
    let page = world.boot_local_board();
    assert!(page.get("").text().contains("/main.js"));
    let version = page.get("api/session").header("x-page-version").to_owned();
    assert!(page.get(&format!("v/{version}/main.js")).head.contains("text/javascript"));
    assert_eq!(page.post("api/games", json!({ "level": 1 })).json()["game"], 1);
    page.play(1, "e2e4");
    page.watch(1).state_at(2);
    page.post("api/games", json!({ "fen": "royale" })).json();
    page.play(2, "h2h4");
    page.play(2, "b9d9");

    world.kill();
    let page = world.boot_local_board();
    assert_eq!(
        ["live", "finished"]
            .map(|list| page.get("api/home").json()[list].as_array().unwrap().len())
            .iter()
            .sum::<usize>(),
        2
    );
    assert_eq!((&page.state(2)["turns"], &page.state(2)["own"]), (&json!(2), &json!([1, 2, 3, 4])));
    assert!(world.folder.path().join("sovereign-web.db").exists() && !world.database_path().exists());
}

#[test]
fn a_clock_that_has_run_out_reads_zero() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({ "clock": "5+5" }));
    alice.alternate(&bob, "e2e4 e15e13");
    world.let_pass(std::time::Duration::from_mins(6));
    let page = visitor.of(&alice, 1);
    page.act(1, json!({ "command": "flag" }));
    let state = page.state(1);
    assert_eq!((&state["isLive"], &state["seats"][0]["millisLeft"]), (&json!(false), &json!(0)));
}

#[test]
fn a_whole_game_between_chat_and_the_page_on_a_database_of_each_release() {
    for mut world in [crate::first_release::restored(), crate::second_release::restored()] {
        let visitor = world.boot_with_board();
        let [in_chat, on_page] = [71, 72].map(|id| world.person(id).at(770));
        let board = in_chat.start_game(
            &on_page,
            json!({ "clock": "30+20", "rated": true, "thread": false, "language": "en" }),
        );
        let game = world.query::<i64>("SELECT max(id) FROM games") as u64;
        let page = visitor.following(&on_page.click(&board, "Open board"));
        for turns in crate::game_to_checkmate().chunks(2) {
            assert!(in_chat.play(&turns[0]).file.is_some());
            page.play(game, &turns[1]);
        }
        world.discord.post_saying("Checkmate").says("<@72>");
        assert_eq!(page.state(game)["isLive"], false);
        assert_eq!(world.query::<u32>("SELECT sum(games) FROM ratings WHERE user IN (71, 72)"), 2);
    }
}
