//! Discord misbehaves, and no move is lost.

use std::time::Duration;

use serde_json::json;

use crate::loopback::{ALICE, BOB, CAROL, CHANNEL, Effect, Person, Route, World};

#[test]
fn a_move_whose_reply_failed_is_announced_in_the_channel_once() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let failures =
        [Effect::Refuse(429, 0), Effect::Refuse(503, 0), Effect::Refuse(404, 10_062), Effect::Hang];
    for (turn, (effect, text)) in
        failures.into_iter().zip(["e2 to e4", "e15 to e13", "e4 to e5", "e13 to e12"]).enumerate()
    {
        let (mover, next) = if turn % 2 == 0 { (&alice, BOB) } else { (&bob, ALICE) };
        world.discord.fail(Route::Callback, effect, 1);
        mover.send_move(text);
        world.discord.next_post().shows_board_to(&[next]).says(text);
        world.settle();
        assert_eq!(world.discord.count_public(text), 1);
    }
}

#[test]
fn a_message_that_arrived_although_its_answer_was_lost_is_not_repeated() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::LoseAnswer, 1);
    alice.play("e2e4");
    world.settle();
    world.discord.fail(Route::Callback, Effect::Refuse(404, 10_062), 1);
    world.discord.fail(Route::Post, Effect::LoseAnswer, 1);
    bob.send_move("e15e13");
    world.discord.next_post();
    world.settle();
    assert_eq!(world.discord.requests(Route::Post), 2);
    assert_eq!(["e2 to e4", "e15 to e13"].map(|text| world.discord.count_public(text)), [1, 1]);
}

#[test]
fn a_failed_follow_up_is_posted_only_if_it_did_not_arrive() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    world.discord.fail(Route::FollowUp, Effect::LoseAnswer, 1);
    alice.forge("play/1.0/e2e4").then().shows_board_to(&[BOB]);
    world.settle();
    assert_eq!(world.discord.requests(Route::Post), 0);
    world.discord.fail(Route::FollowUp, Effect::Refuse(503, 0), 1);
    bob.forge("play/1.1/e15e13");
    world.discord.next_post().shows_board_to(&[ALICE]);
    world.settle();
    assert_eq!(["e2 to e4", "e15 to e13"].map(|text| world.discord.count_public(text)), [1, 1]);
}

#[test]
fn owed_announcements_outlive_a_kill_and_come_as_one_board() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::Refuse(500, 0), 2);
    world.discord.fail(Route::Post, Effect::Hang, u32::MAX);
    alice.send_move("e2e4");
    world.wait_for_game("revision = 1");
    bob.send_slash("swap", json!({}));
    world.wait_for_game("revision = 2");
    world.kill();
    world.discord.recover();
    world.boot();
    world.discord.next_post().shows_board_to(&[ALICE]).says("e2 to e4**\n<@2> **swapped**");
}

#[test]
fn retries_back_off_and_end() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    world.discord.fail(Route::Callback, Effect::Refuse(500, 0), 1);
    world.discord.fail(Route::Post, Effect::Refuse(429, 0), u32::MAX);
    alice.send_move("e2e4");
    world.wait_for_sql(
        "SELECT count(*) FROM announcements WHERE attempts >= 2 AND due_at < unixepoch() * 1000 + 60000",
    );
    world.execute("UPDATE announcements SET attempts = 12, due_at = 0");
    world.wait_for_sql("SELECT attempts = 13 AND due_at > (unixepoch() + 3600) * 1000 FROM announcements");
    world.execute("UPDATE announcements SET attempts = 15, due_at = 0");
    world.settle();
}

#[test]
fn what_keeps_a_post_out_is_named_where_it_can_be_and_stalls_nothing() {
    let world = World::start();
    let nudge_against = |channel, effect, times| {
        let (alice, bob) = (world.person(ALICE).at(channel), world.person(BOB).at(channel));
        alice.start_game(&bob, json!({}));
        world.discord.fail(Route::Post, effect, times);
        world.let_pass(Duration::from_hours(72));
    };
    nudge_against(CHANNEL, Effect::Refuse(403, 50_013), 1);
    assert_eq!(world.discord.next_post().says("three days").says("Attach Files").pings(), [ALICE]);
    for (channel, code, cure) in [(101, 50_001, "View Channel"), (102, 160_005, "unlock it")] {
        nudge_against(channel, Effect::Refuse(403, code), 1);
        assert_eq!([(); 2].map(|()| world.discord.next_post().says(cure).channel), [ALICE, BOB]);
    }
    world.discord.fail(Route::OpenDm, Effect::Refuse(403, 50_007), 2);
    nudge_against(103, Effect::Refuse(403, 50_001), 1);
    world.wait_for_sql("SELECT NOT reachable FROM tables WHERE channel = 103");

    // A post that hangs holds up no other.
    world.execute("DELETE FROM deadlines");
    world.person(CAROL).at(104).start_game(&world.person(BOB).at(104), json!({}));
    nudge_against(105, Effect::Hang, 1);
    world.discord.next_post().says("three days");
}

#[test]
fn a_forged_click_does_nothing_that_its_presser_could_not() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let offer = alice.slash("challenge", json!({ "opponent": BOB, "thread": true }));
    alice.alternate(&bob, "e2e4 e15e13");
    alice.command("draw");
    alice.command("undo");
    world.settle();
    let games = || {
        world
            .dump()
            .lines()
            .filter(|row| !row.contains("heartbeat") && !row.contains("INTO messages"))
            .collect::<String>()
    };
    let before = games();
    let in_the_game = "swap/1.2 move/1.2 pick-step/1.2/from.e4 play/1.2/e4e5 resign/1.2 draw-yes/1.2 draw-no/1.2 undo-yes/1.2 \
        undo-no/1.2 ask-resign/1 abort/1.2 abort-yes/1 pick-step/1.2/turn.e4e5 back/1.2/start threats/1 hint/1 undo/1 draw/1 claim/1.2 manage/1";
    let outsider = Person { guild: Some(501), channel: 101, is_moderator: true, ..world.person(CAROL) };
    for (custom_ids, to_an_onlooker, to_an_outsider) in [
        (in_the_game, "not playing", "no game here"),
        ("accept/2 decline/2", "is for <@2>", "no longer open"),
        ("withdraw/2", "challenger", "no longer open"),
        ("rematch/1", "not playing", "no game with that number"),
        ("review/1", "once it is over", "no game with that number"),
        ("continue/1/1", "has been deleted", "has been deleted"),
        ("other-bot:1 play/1/é", "no longer works", "no longer works"),
        ("move/18446744073709551615.0", "no game here", "no game here"),
    ] {
        for custom_id in custom_ids.split_whitespace() {
            world.person(CAROL).forge(custom_id).refuses(to_an_onlooker);
            outsider.forge(custom_id).refuses(to_an_outsider);
        }
    }
    outsider.forge("browse/1/0").refuses("no game with that number");
    bob.forge("play/1.2/e4e5").refuses("not your turn");
    alice.forge("pick-step/1.2/turn.e4e5").says("press Confirm");
    let present = alice.forge("pick/1.2/200");
    assert!(present.refuses("no longer works").buttons().contains(&"Move"));
    world.person(CAROL).send_click(&offer, "cancel").answer().refuses("no longer works");
    assert_eq!(games(), before);
}

#[test]
fn a_servers_post_and_a_games_news_never_share_a_nonce() {
    let world = World::start();
    let (alice, _) = world.game(json!({ "clock": "3d" }));
    world.settle();
    // In hexadecimal, the next announcement is b7.
    world.execute(
        "UPDATE sqlite_sequence SET seq = 182 WHERE name = 'announcements';
         DELETE FROM sqlite_sequence WHERE name = 'posts'; INSERT INTO sqlite_sequence VALUES ('posts', 6)",
    );
    world.discord.fail(Route::Callback, Effect::Refuse(404, 10_062), 1);
    alice.send_move("e2e4");
    world.discord.post_saying("e2 to e4");
    alice.slash("away", json!({ "days": 2 }));
    world.discord.post_saying("is away until");
}

#[test]
fn a_post_whose_answer_names_a_decorated_user_is_sent_once() {
    let world = World::start();
    let (alice, _) = world.game(json!({ "clock": "5+0" }));
    world.discord.fail(Route::Callback, Effect::Refuse(404, 10_062), 1);
    alice.send_move("e2e4");
    world.discord.next_post();
    world.settle();
    assert_eq!(world.discord.requests(Route::Post), 1);
}
