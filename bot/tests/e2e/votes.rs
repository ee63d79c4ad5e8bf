//! Games that a server plays by voting.

use std::time::Duration;

use serde_json::{Value, json};

use crate::Transcript;
use crate::loopback::{ALICE, BOB, CAROL, CHANNEL, GUILD, MANAGE_EVENTS, Person, Sent, Via, World};

fn start(world: &World, options: Value) -> (Person, Sent) {
    let organizer = world.person(ALICE).granted(MANAGE_EVENTS);
    let post = organizer.slash("vote", options).clone();
    (organizer, post)
}

fn close(organizer: &Person, post: &Sent) {
    organizer.click(&organizer.click(post, "More"), "Close the vote now");
}

#[test]
fn a_press_is_a_vote_that_can_be_changed_and_the_most_votes_win() {
    let (mut world, mut seen) = (World::start(), Transcript::default());
    world.person(BOB).command("vote").refuses("Manage Events");
    let (alice, post) = start(&world, json!({ "every": "10m" }));
    seen.add(&post).shows_board_to(&[]);
    let [bob, carol, dave] = [BOB, CAROL, 4].map(|id| world.person(id));
    seen.add(bob.pick(&post, "A:").refuses("You voted for"));
    carol.click(&post, "🔔 Follow");
    world.make_posts_due("tally");
    let tally = world.discord.post_saying("**A** 1");
    assert!(tally.via == Via::Edit && tally.body["attachments"].is_null(), "no picture is drawn for {tally}");

    carol.type_move(&post, "Ng3").refuses("You voted for");
    dave.play("e2e3");
    bob.play("e2e3");
    dave.play("Ng3");
    alice.play("e2e3");
    world.kill();
    world.stay_down(Duration::from_hours(1));
    world.boot();
    world.settle();
    assert_eq!(world.of_game::<u32>("turns"), 0, "downtime closes no vote");
    world.let_pass(Duration::from_mins(10));
    let next = world.discord.post_saying("♘f1–g3");
    assert_eq!(next.says("Computer").pings(), [CAROL], "a tie goes to the move that was put forward first");
    bob.pick(&post, "A:").refuses("has closed");
    dave.at(101).slash("analyze", json!({ "position": world.position(1).to_string() }));
    dave.at(101).forge("study/1/0/evaluate").refuses("still being played");

    bob.command("resign");
    carol.command("resign");
    dave.pick(&next, "B:");
    close(&alice, &next);
    let end = world.discord.post_saying("resigned");
    end.says("4 members").says("(2), ");
    assert_eq!(end.buttons(), ["Review", "Replay", "Play again", "Try a game of your own"]);
    alice.click(&end, "Play again").says("Vote");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn a_member_who_plays_the_crowd_has_no_vote_and_a_silent_crowd_loses() {
    let world = World::start();
    let (alice, offer) = start(&world, json!({ "opponent": BOB }));
    let (bob, carol) = (world.person(BOB), world.person(CAROL));
    carol.click(&offer, "Accept").refuses("is for");
    let post = bob.click(&offer, "Accept").then();
    bob.pick(&post, "A:").refuses("cannot vote");
    carol.play("e2e4");
    alice.command("resign");
    close(&alice, &post);
    world.discord.post_saying("e2 to e4").shows_board_to(&[BOB]);
    carol.play("e15e13").refuses("not your turn");
    bob.play("e15e13").says("Vote");
    carol.click(&carol.command("forget"), "Confirm");
    assert_eq!(world.count("audience WHERE user = 3"), 0);
    world.let_pass(Duration::from_hours(3 * 24));
    world.discord.post_saying("Nobody has voted");
    world.let_pass(Duration::from_hours(4 * 24));
    world.discord.post_saying("<@2> wins");
}

#[test]
fn two_servers_vote_against_each_other_and_nobody_for_both() {
    let world = World::start();
    let (alice, waiting) = start(&world, json!({ "anywhere": true }));
    waiting.says("another server");
    let other = Person { guild: Some(501), ..alice.at(200) };
    other.slash("vote", json!({ "anywhere": true }));
    let moves_first = world.query::<i64>(
        "SELECT channel FROM tables JOIN seats USING (game) WHERE side = 1 AND number = table_number",
    );
    let (first, second) = if moves_first as u64 == CHANNEL { (alice, other) } else { (other, alice) };
    first.play("e2e4").refuses("You voted");
    first.forge("close-vote/1.0");
    world.wait_for_game("turns = 1");
    second.play("e15e13").refuses("other side");
    Person { id: BOB, ..second.clone() }.command("swap").refuses("You voted");
    second.forge("close-vote/1.1");
    world.wait_for_game("swap = 'taken'");
    first.play("e15e13").refuses("You voted");
}

#[test]
fn a_member_who_can_see_the_channel_votes_on_the_page() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    world.discord.add_role(GUILD, 1 << 10);
    world.discord.add_channel(CHANNEL, &[]);
    start(&world, json!({}));
    let page = visitor.of(&world.person(BOB), 1);
    assert_eq!(page.state(1)["isVoter"], true);
    assert!(page.act(1, json!({ "command": "move", "text": "e2e4" })).json()["voted"].is_string());
    assert_eq!(world.query::<String>("SELECT choice FROM ballots"), "e2e4");
}

#[test]
fn a_spectator_follows_any_game_to_its_result() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    let carol = world.person(CAROL);
    carol.click(&carol.click(&alice.play("e2e4"), "More"), "🔔 Follow").says("result");
    bob.play("e15e13").shows_board_to(&[ALICE]);
    assert!(bob.click(&bob.command("resign"), "Confirm").then().pings().contains(&CAROL));
}

#[test]
fn a_new_candidate_takes_one_letter_and_leaves_the_others_and_resigning_displaces_no_move() {
    let world = World::start();
    let (_, post) = start(&world, json!({}));
    let lettered = |post: &Sent| -> Vec<String> {
        post.buttons().into_iter().filter(|label| label.get(1..2) == Some(":")).map(str::to_owned).collect()
    };
    let edited = |text| {
        world.make_posts_due("tally");
        lettered(&world.discord.post_saying(text))
    };
    let first = lettered(&post);
    world.person(BOB).command("resign");
    let with_resigning = edited("(1 in all)");
    assert_eq!((&with_resigning[..3], with_resigning[3].as_str()), (&first[..], "D: Resign"));
    world.person(CAROL).play("l2l3");
    let with_newcomer = edited("(2 in all)");
    assert_eq!(with_newcomer.iter().zip(&with_resigning).filter(|(now, before)| now != before).count(), 1);
}
