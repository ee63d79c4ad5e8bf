use serde_json::json;

use crate::Transcript;
use crate::loopback::{ALICE, BOB, CAROL, Effect, Route, World};

#[test]
fn a_takeback_removes_ones_last_move_with_the_reply_to_it() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.command("undo").refuses("no move to take back");
    alice.alternate(&bob, "e2e4 e15e13 e4e5 e13e12");
    let mut seen = Transcript::default();
    let request = seen.add(&alice.command("undo"));
    alice.command("undo").refuses("asked already");
    alice.click(&request, "Accept").refuses("for the others to answer");
    seen.add(&bob.click(&request, "Decline").then());

    world.execute("UPDATE seats SET has_asked_takeback = false");
    let request = alice.command("undo");
    world.restart();
    seen.add(bob.click(&request, "Accept").then().shows_board_to(&[ALICE]));
    bob.click(&request, "Accept").refuses("no such offer");
    insta::assert_snapshot!(seen.0);

    // The same ply again is not the same revision.
    let request = bob.command("undo");
    alice.alternate(&bob, "e4e5 e13e12");
    alice.click(&request, "Accept").refuses("no such offer");
    alice.forge("play/1.4/f2f4").refuses("moved on");
}

#[test]
fn back_at_the_start_the_swap_and_abort_apply_again() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.play("e2e4");
    bob.command("swap");
    alice.play("e15e13");
    let board = alice.click(&bob.command("undo"), "Accept").then();
    assert_eq!(
        board.shows_board_to(&[BOB]).says("<@1> owns white").buttons(),
        ["Move", "Type a move", "Threats", "More", "Swap"]
    );
    bob.click(&alice.command("undo"), "Accept").then().shows_board_to(&[ALICE]);
    assert_eq!(alice.play("f2f4").buttons(), ["Move", "Type a move", "Threats", "More", "Swap"]);
    bob.command("abort").says("aborted");
}

#[test]
fn a_rematch_keeps_the_terms_and_changes_sides() {
    let world = World::start();
    let (alice, bob) = world.game(json!({ "clock": "3d", "rated": false }));
    let last_board = alice.command("abort");
    world.person(CAROL).click(&last_board, "Rematch").refuses("not playing");
    let offer = alice.click(&last_board, "Rematch");
    assert_eq!(offer.says("Unrated. Clock: 3 days per move.").pings(), [BOB]);
    bob.click(&offer, "Accept").then().shows_board_to(&[BOB]).says("<@2> owns white");
}

#[test]
fn a_game_from_a_position_is_unrated_and_has_no_swap() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let fen = |low_ranks| format!("8bk7/{}{low_ranks}", "16/".repeat(13));
    alice
        .slash("challenge", json!({ "position": fen("16/8wk6") }))
        .refuses("rank 1 does not add up to 16 squares");
    alice.slash("challenge", json!({ "position": fen("7br8/wk6br8") })).refuses("already over");
    let offer = alice.slash("challenge", json!({ "position": fen("wr15/8wk7 2"), "first": "me" }));
    bob.click(offer.shows_board_to(&[]).says("Unrated"), "Accept")
        .then()
        .shows_board_to(&[ALICE])
        .says("<@1> owns black");
    assert_eq!(alice.play("Kh16").buttons(), ["Move", "Type a move", "Threats", "More"]);
}

#[test]
fn threads_let_one_channel_host_many_games() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let offer = alice.slash("challenge", json!({ "thread": true, "first": "opponent" }));
    world.discord.fail(Route::Thread, Effect::Refuse(403, 50_013), 1);
    bob.click(&offer, "Accept").refuses("Create Public Threads");

    let clicks = [(); 3].map(|()| bob.send_click(&offer, offer.custom_id("Accept")));
    assert_eq!(
        clicks
            .into_iter()
            .map(|click| click.answer())
            .filter(|answer| answer.text().contains("The game is in <#"))
            .count(),
        1
    );
    let thread = world.discord.next_post().shows_board_to(&[BOB]).channel;
    assert_eq!(world.discord.state().threads.len(), 1);
    assert_eq!(world.discord.state().threads[&thread]["auto_archive_duration"], 10_080);
    bob.at(thread).play("e2e4").shows_board_to(&[ALICE]);
    alice.play("f2f4");

    let games = alice.command("games");
    let lines: Vec<_> = games.text().lines().collect();
    assert!(
        lines[1].starts_with("- `#2` **Your move** against ")
            && lines[1].ends_with(&format!("/500/{thread}"))
    );
    assert!(
        lines[2].starts_with("- `#1` Waiting for ")
            && lines[2].ends_with(": https://discord.com/channels/500/100")
    );

    // A new message reopens an archived thread.
    world.let_pass(std::time::Duration::from_hours(24 * 8));
    assert!([(); 2].map(|()| world.discord.next_post().channel).contains(&thread));
}
