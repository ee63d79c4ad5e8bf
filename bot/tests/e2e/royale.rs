//! Playing with four.

use std::time::Duration;

use serde_json::json;

use crate::Transcript;
use crate::loopback::{Person, Sent, Via, World};
use crate::records::import;

const DAY: Duration = Duration::from_hours(24);

/// Goes on from a position, with users 1 to `people` seated from the side to move on.
fn set_up(world: &World, fen: &str, people: u64) -> Sent {
    let host = world.person(1);
    let imported = import(&host, format!("[FEN \"royale {fen}\"]").as_bytes());
    let lobby = host.click(&imported, "Continue in a lobby");
    world.execute("UPDATE challenges SET computer_level = 1");
    world.seat(&lobby, people)
}

fn resign(person: &Person) -> Sent {
    person.click(&person.command("resign"), "Confirm").then()
}

#[test]
fn checks_captures_an_interregnum_and_a_crown_are_told_up_to_the_last_king() {
    let world = World::start();
    let ([alice, bob, carol, dave], mut seen) = (world.four(), Transcript::default());
    seen.add(&set_up(
        &world,
        "7bk8/16/16/16/16/16/5ap10/ak15/15sk/16/16/16/1wr13wr/16/14sr1/8wk7 1 w a s b - 0",
        4,
    ));
    bob.play("a9a10").refuses("<@1> is to move");
    alice.play("pass").refuses("You cannot pass");
    seen.add(&alice.play("Rb4a4"))
        .shows_board_to(&[2])
        .says("the king of <@2> is attacked")
        .says("the king of <@3> is attacked");

    // The warning comes whatever the settings, typed or picked.
    bob.slash("settings", json!({ "confirm": false }));
    let picked = bob.pick(&bob.pick(&bob.click(&bob.command("board"), "Move"), "Pawn f10"), "f9");
    seen.add(&picked).says("leaves your king in check** from the white rook on a4");
    let warning = seen.add(bob.play("a9a10").refuses("the white rook on a4"));
    assert_eq!(world.of_game::<u32>("revision"), 1);
    seen.add(&bob.click(&warning, "Confirm").then()).shows_board_to(&[3]);

    seen.add(&carol.click(&carol.command("board"), "Threats")).says("is in check from the white rook on p4");
    carol.play("p8o8").shows_board_to(&[4]);
    dave.play("h16h15").shows_board_to(&[1]);
    seen.add(&alice.play("rook takes a10")).says("The king of <@2> is captured").says("**Interregnum:**");
    bob.slash("defect", json!({ "color": "navy" })).refuses("You have no king");
    seen.add(&bob.slash("moves", json!({ "square": "f10" })));
    let crowning = seen.add(&bob.play("f10g10k"));
    seen.add(&bob.click(&crowning, "Confirm").then()).says("**A new king,** in ash");
    seen.add(&resign(&dave)).shows_board_to(&[3]).says("<@4> resigns, and **leaves**");
    dave.play("h15h14").refuses("You have left");
    seen.add(&resign(&carol)).shows_board_to(&[1]);
    seen.add(&alice.play("a10g10")).shows_board_to(&[2, 3, 4]).says("<@1> wins");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn an_escape_and_a_pass_are_played_at_once_and_explained() {
    let world = World::start();
    let [alice, ..] = world.four();
    set_up(
        &world,
        "7bk8/16/16/16/16/16/16/16/15sk/16/16/16/1wq14/16/16/ak7wk7 1 w a s b - 0"
            .replace("15sk", "16")
            .as_str(),
        4,
    );
    let board = alice.play("b4b3");
    board
        .shows_board_to(&[4])
        .says("<@1>: **White queen")
        .says("king **escapes**")
        .says("<@3> has no legal move");
    insta::assert_snapshot!(board.to_string());
    // Their own turn is the one that a takeback undoes, and it needs all three others.
    let request = alice.command("undo");
    let [_, bob, carol, dave] = world.four();
    bob.click(&request, "Accept").says("Agreed: <@1> and <@2>.").says("Waiting for <@3> and <@4>.");
    carol.command("undo").refuses("no move to take back");
    assert_eq!(carol.click(&request, "Accept").via, Via::Update);
    dave.click(&request, "Accept").then().shows_board_to(&[1]);
    assert_eq!(world.of_game::<u32>("turns"), 0);
}

#[test]
fn a_draw_needs_all_who_have_not_left_and_a_takeback_never_crosses_a_leave() {
    let world = World::start();
    let ([alice, bob, carol, dave], mut seen) = (world.royale(json!({})), Transcript::default());
    let offer = seen.add(&alice.command("draw"));
    assert_eq!(offer.pings(), [2, 3, 4]);
    alice.play("h4h5");
    seen.add(&carol.click(&offer, "Accept"));
    carol.click(&offer, "Accept").refuses("agreed to that already");
    seen.add(&bob.click(&offer, "Decline").then());
    resign(&dave);
    alice.command("undo").refuses("cannot go back past");
    alice.slash("draw", json!({ "action": "claim" })).refuses("no draw to claim");
    let offer = bob.command("draw");
    dave.click(&offer, "Accept").refuses("You have left");
    assert!(seen.add(&carol.command("draw")).pings().is_empty());
    world.discord.wait_for_deletion(&offer);
    seen.add(&alice.command("draw")).shows_board_to(&[1, 2, 3, 4]);
    insta::assert_snapshot!(seen.0);
}

#[test]
fn leaving_before_everyone_has_moved_aborts() {
    let world = World::start();
    let [alice, bob, ..] = world.four();
    world.seat(&alice.command("royale"), 4);
    alice.play("h2h4");
    bob.click(bob.command("resign").refuses("aborts the game"), "Confirm").then().says("**aborted**");
    world.seat(&alice.slash("royale", json!({ "clock": "10m" })), 4);
    world.let_pass(DAY);
    world.discord.next_post().says("**aborted**");
    assert_eq!(world.count("royale_ratings"), 0);
}

#[test]
fn whoever_runs_out_of_time_leaves_and_only_the_movers_clock_runs() {
    let world = World::start();
    let [_, bob, carol, _] = world.royale(json!({ "clock": "10+0" }));
    world.let_pass(Duration::from_secs(500));
    world.discord.next_post().shows_board_to(&[1]).says("your time is running out");
    resign(&carol).shows_board_to(&[1]);
    world.let_pass(Duration::from_secs(110));
    world.discord.next_post().shows_board_to(&[2, 1]).says("<@1> ran out of time, and **leaves**");
    bob.play("d9e9").shows_board_to(&[4]).says("<@2> ⏱ 9:5");
    carol.command("games").refuses("no live game");
}

#[test]
fn after_14_days_any_other_player_may_make_an_absent_one_leave() {
    let world = World::start();
    let [alice, bob, _, dave] = world.royale(json!({}));
    dave.forge("claim/1.4").refuses("14 days");
    world.let_pass(15 * DAY);
    let notice = world.discord.next_post();
    notice.shows_board_to(&[2, 3, 4]).says("may make them leave");
    alice.click(&notice, "Make them leave").refuses("14 days");
    bob.command("abort").refuses("cannot abort");
    dave.click(&notice, "Make them leave").says("<@1> was away for 14 days");
    bob.play("d9e9").shows_board_to(&[3]);
}

#[test]
fn three_computers_answer_in_one_message_and_draw_once_they_are_alone() {
    let world = World::start();
    let [alice, ..] = world.four();
    world.seat(&alice.slash("royale", json!({ "level": 1, "clock": "30+20" })), 1);
    let waiting = alice.click(
        &alice.pick(&alice.pick(&alice.click(&alice.command("board"), "Move"), "Pawn h2"), "h4"),
        "Confirm",
    );

    let answer = world.discord.next_post();
    let told = answer.replaces_board().text();
    assert_eq!(
        ["A", "B", "C", "D"].iter().filter(|letter| told.contains(&format!("Computer {letter}: **"))).count(),
        3
    );
    waiting.then().says("Choose a piece");
    alice.command("hint").then().says("The idea");
    alice.command("undo").shows_board_to(&[]).says("goes back");
    alice.play("e2e4");
    world.discord.next_post();
    assert!(alice.command("draw").buttons().is_empty());
    world.discord.next_post().says("declined the draw");
    alice.click(&alice.command("resign"), "Confirm");
    let end = world.discord.next_post();
    end.says("Only computers are left").says("Resigned or left: <@1>.");
    assert_eq!(end.buttons(), ["Rematch", "Replay"]);
    alice.forge("review/1").refuses("only games for two");
    alice.click(&end, "Rematch").says("Royale is on");
}

#[test]
fn a_computer_takes_a_draw_when_it_is_far_behind_and_hints_need_a_lone_person() {
    let world = World::start();
    let [alice, bob, ..] = world.four();
    set_up(&world, "7bk8/16/16/16/16/16/16/ak15/15sk/16/16/16/16/16/2wqwq12/8wk7 1 w a s b - 0", 2);
    alice.command("hint").refuses("only person");
    alice.command("draw");
    let offer = world.discord.next_post();
    assert!(offer.says("Waiting for <@2>.").pings().is_empty());
    bob.click(&offer, "Accept").then().says("agreed to a **draw**");
}

#[test]
fn a_person_who_can_only_pass_hears_of_the_end_and_of_what_was_left_out() {
    let world = World::start();
    set_up(&world, "7bk8/16/16/16/16/16/16/ak15/15sk/16/16/16/16/16/16/16 1 w a s b - 0", 1);
    let end = std::iter::repeat_with(|| world.discord.next_post())
        .find(|post| post.buttons() == ["Rematch", "Replay"]);
    end.unwrap().says("Lost: <@1>");
    assert!(world.discord.count_public("Some earlier turns are left out") > 0);
}
