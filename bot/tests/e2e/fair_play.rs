use serde_json::json;

use crate::loopback::{ALICE, BOB, CAROL, Effect, Person, Route, World};

#[test]
fn a_game_is_rated_only_once_both_have_moved() {
    let world = World::start();
    for (moves, is_rated) in [("", false), ("e2e4", false), ("e2e4 e15e13", true)] {
        let (alice, bob) = world.game(json!({}));
        for (text, player) in moves.split_whitespace().zip([&alice, &bob]) {
            player.play(text);
        }
        let result = bob.click(&bob.command("resign"), "Confirm").then();
        assert_eq!(result.says("resigned").text().contains("Ratings"), is_rated, "{moves}");
    }
    assert_eq!(world.rated_results(), 2);
}

#[test]
fn a_moderator_confirms_an_abort_and_is_named() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let moderator = Person { is_moderator: true, ..world.person(CAROL) };
    let question = moderator.command("abort");
    question.refuses("Abort the game between");
    moderator.forge("abort/1.0").refuses("Abort the game between");
    alice.alternate(&bob, "e2e4 e15e13");
    world.person(CAROL).click(&question, "Confirm").refuses("not playing");
    moderator
        .click(&question, "Confirm")
        .then()
        .shows_board_to(&[ALICE, BOB])
        .says("<@3> **aborted** the game");
    alice.command("board").says("<@3> **aborted** the game");
    moderator.click(&moderator.command("forget"), "Confirm");
    assert!(!alice.command("board").says("aborted").text().contains("<@3>"));
}

#[test]
fn one_offer_of_each_kind_is_allowed_for_each_move_of_ones_own() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    for (own, reply) in [("e2e4", "e15e13"), ("f1g3", "f16g14")] {
        alice.play(own);
        for command in ["draw", "undo"] {
            bob.click(&alice.command(command), "Decline").then().says("declined");
            alice.command(command).refuses("ask again after your next");
        }
        bob.play(reply);
        alice.command("draw").refuses("ask again after your next");
    }
    bob.command("draw");
    alice.command("draw").says("agreed to a **draw**");
}

#[test]
fn the_buttons_of_an_offer_go_when_it_lapses() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.play("e2e4");
    let (draw, takeback) = (alice.command("draw"), alice.command("undo"));
    world.wait_for_count("messages WHERE message IS NULL OR is_over", 0);
    world.restart();
    world.execute("UPDATE messages SET token_expires_at = 0 WHERE kind = 'draw'");
    bob.play("e15e13");
    world.discord.wait_for_deletion(&draw);
    world.discord.wait_for_deletion(&takeback);

    world.discord.fail(Route::Callback, Effect::Refuse(404, 10_062), 1);
    bob.send_slash("draw", json!({}));
    let posted = world.discord.next_post();
    world.settle();
    alice.slash("draw", json!({ "action": "decline" }));
    world.discord.wait_for_deletion(&posted);

    // One that the bot has no note of loses its buttons when it is pressed.
    let unnoted = bob.command("undo");
    world.settle();
    world.execute("DELETE FROM messages");
    alice.play("f1g3");
    alice.click(&unnoted, "Accept").refuses("no such offer");
    world.discord.shrunk(&unnoted);
}

#[test]
fn when_both_press_rematch_the_game_starts() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let last_board = alice.command("abort");
    let offer = alice.click(&last_board, "Rematch");
    world.wait_for_sql("SELECT count(*) FROM messages WHERE kind = 'challenge'");
    alice.click(&last_board, "Rematch").refuses("asked already");
    bob.click(&last_board, "Rematch").shows_board_to(&[BOB]).says("The game is on");
    assert_eq!(world.discord.shrunk(&offer), "The challenge was accepted.");

    let last_board = alice.command("abort");
    let at_once =
        [&alice, &bob].map(|player| player.send_click(&last_board, last_board.custom_id("Rematch")));
    let started = at_once
        .into_iter()
        .map(|click| click.answer())
        .filter(|answer| answer.text().contains("The game is on"));
    assert_eq!((started.count(), world.count("challenges")), (1, 0));
}

#[test]
fn a_challenge_accepted_where_a_game_is_live_opens_in_a_thread() {
    let world = World::start();
    let offers = [10, 11, 12].map(|id| world.person(id).slash("challenge", json!({ "first": "me" })));
    let at_once = [0, 1].map(|at| world.person(BOB).send_click(&offers[at], offers[at].custom_id("Accept")));
    let in_threads = at_once
        .into_iter()
        .map(|click| click.answer())
        .filter(|answer| answer.says("accepted").text().contains("The game is in <#"));
    assert_eq!(in_threads.count(), 1);
    let thread = world.discord.next_post().says("The game is on").channel;
    assert!(world.discord.state().threads.contains_key(&thread));
    Person { channel_kind: 2, ..world.person(BOB) }
        .click(&offers[2], "Accept")
        .refuses("already being played here");
}
