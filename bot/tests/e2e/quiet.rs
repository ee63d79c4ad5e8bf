//! A game against the computer keeps to one message.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, CHANNEL, Effect, MANAGE_SERVER, Person, Route, Sent, Via, World};

fn against_the_computer(world: &World) -> (Person, Sent) {
    let alice = world.person(ALICE);
    let board = alice.slash("computer", json!({ "level": 1, "first": "me" })).clone();
    world.wait_for_sql("SELECT count(message) = 1 FROM messages");
    (alice, board)
}

fn public_messages(world: &World) -> BTreeSet<u64> {
    world.discord.state().public.iter().flatten().map(|sent| sent.id).collect()
}

#[test]
fn played_by_the_picker_it_is_one_public_message_and_pings_nobody() {
    let world = World::start();
    let (alice, board) = against_the_computer(&world);
    let mut picker = alice.click(&board, "Move").clone();
    for _ in 0..6 {
        while !picker.buttons().contains(&"Confirm") {
            picker = alice.click(&picker, picker.buttons()[0]).clone();
        }
        let played = alice.click(&picker, "Confirm");
        let edited = world.discord.next_post();
        assert_eq!((edited.via, edited.id, edited.pings()), (Via::Edit, board.id, vec![]));
        edited.says("<@1>: **").says("Computer (level 1): **");
        picker = played.then();
    }
    alice.click(&alice.command("resign"), "Confirm");
    assert_eq!(world.discord.post_saying("resigned").id, board.id);
    assert_eq!(public_messages(&world), [board.id].into());
}

#[test]
fn a_typed_move_gets_one_reply_which_the_computers_move_updates() {
    let world = World::start();
    let (alice, board) = against_the_computer(&world);
    let reply = alice.play("e2e4");
    let edited = world.discord.next_post();
    assert_eq!((edited.via, edited.id), (Via::Edit, reply.id));
    edited.says("white ♙e2–e4").says("Computer (level 1): **");
    assert_eq!(public_messages(&world), [board.id, reply.id].into());
    world.discord.wait_for_deletion(&board);
}

#[test]
fn where_the_app_is_only_the_users_own_its_moves_are_edited_in_or_come_with_the_next_press() {
    let mut world = World::start();
    let alice = Person { is_user_install: true, ..world.person(ALICE) };
    alice.slash("computer", json!({ "level": 1, "first": "me" })).says("I edit the computer's moves");
    let reply = alice.play("e2e4");
    let edited = reply.then();
    assert_eq!(edited.replaces_board().says("Computer (level 1): **").id, reply.id);

    world.wait_for_count("messages WHERE revision = 2 AND NOT is_over", 1);
    world.execute("UPDATE seats SET computer_level = 5 WHERE computer_level = 1");
    let stale = alice.play("f1g3");
    world.wait_for_count("messages WHERE revision = 3", 1);
    world.kill();
    world.stay_down(Duration::from_mins(20));
    world.boot();
    world.wait_for_game("turns = 4");
    let fresh = alice.click(&stale, "Move");
    assert_eq!((fresh.via, fresh.says("Last move: **Black").id), (Via::Update, stale.id));
    fresh.then().says("Choose a piece");
    assert_eq!(world.discord.requests(Route::Post), 0);
}

#[test]
fn a_fresh_board_comes_where_the_edit_fails_or_the_last_one_is_old() {
    let world = World::start();
    let (alice, _) = against_the_computer(&world);
    world.discord.fail(Route::EditPost, Effect::Refuse(404, 10_008), 1);
    alice.forge("play/1.0/e2e4");
    let fresh = world.discord.next_post();
    fresh.shows_board_to(&[]);

    world.wait_for_count("messages WHERE kind = 'board' AND revision = 2", 1);
    world.let_pass(Duration::from_hours(1));
    let newer = alice.forge("play/1.2/f1g3").then();
    assert_eq!(newer.via, Via::FollowUp);
    assert_eq!(world.discord.next_post().id, newer.id);
}

#[test]
fn the_computers_move_pings_if_it_is_over_a_minute_late() {
    let mut world = World::start();
    let alice = world.person(ALICE);
    alice.slash("computer", json!({ "level": 5, "first": "me" }));
    alice.play("e2e4");
    world.kill();
    world.stay_down(Duration::from_secs(61));
    world.boot();
    world.discord.post_saying("Computer (level 5)").shows_board_to(&[ALICE]);
}

#[test]
fn helps_button_starts_the_game_in_a_thread_unless_the_server_has_turned_them_off() {
    let world = World::start();
    let alice = world.person(ALICE).granted(MANAGE_SERVER);
    alice.click(&alice.command("help"), "Play the computer").says("The game is in <#");
    assert_ne!(world.discord.next_post().channel, CHANNEL);
    alice.slash("club", json!({ "thread": false }));
    assert_eq!(
        alice.click(&alice.command("help"), "Play the computer").shows_board_to(&[ALICE]).channel,
        CHANNEL
    );
}

#[test]
fn a_game_begun_where_one_is_live_opens_a_thread_unless_that_is_declined_or_impossible() {
    let world = World::start();
    against_the_computer(&world);
    let bob = world.person(BOB);
    bob.slash("computer", json!({ "thread": false })).refuses("already being played here");
    Person { bot_permissions: 1 << 10 | 1 << 11, ..bob.clone() }
        .command("computer")
        .refuses("already being played here");
    bob.command("computer").says("The game is in <#");
    assert_eq!(world.discord.state().threads.len(), 1);
}
