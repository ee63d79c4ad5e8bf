//! Games between servers.

use std::time::Duration;

use serde_json::json;

use crate::Transcript;
use crate::loopback::{ALICE, BOB, CAROL, Effect, MANAGE_SERVER, Person, Route, Sent, World};

fn on_two_shards() -> World {
    let mut world = World::new();
    world.discord.state().shards = 2;
    world.boot();
    world
}

/// Each user is in a server and a channel of their own. Neighbors are on different shards.
pub fn at_home(world: &World, id: u64) -> Person {
    Person { guild: Some(id << 22), channel: 7_000 + id, ..world.person(id) }
}

fn search(person: &Person, clock: &str) -> Sent {
    let answer = person.slash("play", json!({ "clock": clock }));
    let is_first = answer.text().contains("display name");
    if is_first { person.click(&answer, "Find an opponent").clone() } else { answer.clone() }
}

/// The player in the thread that has been opened for their live game.
fn seated(world: &World, person: &Person) -> Person {
    let table = format!(
        "FROM tables JOIN seats USING (game) WHERE number = table_number AND tables.is_live AND user = {}",
        person.id
    );
    world.wait_for_sql(&format!("SELECT count(*) > 0 {table} AND parent_channel = {}", person.channel));
    person.in_thread(world.query::<i64>(&format!("SELECT channel {table}")) as u64, 11)
}

/// Two players at their tables, the first mover first.
fn pair(world: &World, clock: &str) -> [Person; 2] {
    let people = [ALICE, BOB].map(|id| at_home(world, id));
    for person in &people {
        search(person, clock);
    }
    let mut players = people.map(|person| seated(world, &person));
    if world.query::<i64>("SELECT user FROM seats WHERE side = 1 ORDER BY game DESC") as u64 != ALICE {
        players.reverse();
    }
    world.settle();
    players
}

fn post_in(world: &World, channel: u64, text: &str) -> Sent {
    world.discord.wait_for(text, |state| {
        state.posts.iter().rfind(|post| post.channel == channel && post.text().contains(text)).cloned()
    })
}

#[test]
fn two_lone_fans_play_each_at_home_and_are_rated_across_the_bot() {
    let (mut world, mut seen) = (on_two_shards(), Transcript::default());
    let carol = at_home(&world, CAROL);
    let paces = seen.add(&carol.click(&carol.command("play"), "Find an opponent"));
    let waiting = seen.add(&carol.pick(&paces, "Three days"));
    carol.click(waiting.says("Looking for"), "Stop looking").says("no longer");

    let [white, black] = pair(&world, "1d");
    white.play("e2e4");
    let board = post_in(&world, black.channel, "e2 to e4");
    board.shows_board_to(&[black.id]);
    for foreign in [format!("<@{}>", white.id), white.channel.to_string(), white.guild.unwrap().to_string()] {
        assert!(!board.text().contains(&foreign), "{board}");
    }
    world.restart();
    black.play("e15e13");
    white.command("undo");
    black.click(&post_in(&world, black.channel, "take back"), "Accept");
    white.alternate(&black, "h2h4 h15h13");

    let moderator = Person { id: CAROL, is_moderator: true, ..white.clone() };
    moderator.slash("arbiter", json!({ "action": "award", "player": white.id })).refuses("between servers");
    let result = black.click(&black.command("resign"), "Confirm").then();
    post_in(&world, white.channel, "resigned");
    assert_eq!(world.query::<String>("SELECT group_concat(guild) FROM ratings"), "0,0");
    carol.slash("leaderboard", json!({ "variant": "everywhere" })).says("1662?");

    black.click(&result, "Rematch").refuses("rematch");
    white.click(&post_in(&world, white.channel, "wants a rematch"), "Rematch");
    black.play("e2e4").says("e2 to e4");
    insta::assert_snapshot!(seen.0);
}

#[test]
fn those_who_ask_at_once_get_one_game_each_and_blocks_and_closed_clubs_hold() {
    let world = on_two_shards();
    let people: Vec<_> = (1..=9).map(|id| at_home(&world, id)).collect();
    let asked: Vec<_> =
        people.iter().map(|person| (person, person.slash("play", json!({ "clock": "3d" })))).collect();
    let presses: Vec<_> = asked
        .iter()
        .map(|(person, consent)| person.send_click(consent, consent.custom_id("Find an opponent")))
        .collect();
    for press in presses {
        press.answer();
    }
    assert_eq!(
        [
            world.count("games"),
            world.query("SELECT count(DISTINCT user) FROM seats"),
            world.count("requests WHERE game IS NULL")
        ],
        [4, 8, 1]
    );

    let [eve, fay] = [20, 21].map(|id| at_home(&world, id));
    eve.slash("block", json!({ "member": fay.id }));
    search(&eve, "2d");
    search(&fay, "2d").says("Looking for");
    eve.clone().granted(MANAGE_SERVER).slash("club", json!({ "anywhere": false }));
    search(&eve, "2d").refuses("turned off");
    assert_eq!(world.count("requests WHERE user = 20"), 0);
}

#[test]
fn a_request_that_arrived_later_but_was_stored_first_is_paired_all_the_same() {
    let world = on_two_shards();
    search(&at_home(&world, ALICE), "1d");
    world.execute("UPDATE requests SET starts_at = starts_at + 3000");
    search(&at_home(&world, BOB), "1d").says("You play");
}

#[test]
fn a_live_game_waits_for_both_and_whoever_was_there_goes_back_to_the_head() {
    let world = on_two_shards();
    let [there, absent] = pair(&world, "15+10");
    there.play("e2e4").refuses("Ready");
    there.click(&post_in(&world, there.channel, "Ready"), "Ready");
    world.let_pass(Duration::from_mins(4));
    post_in(&world, there.channel, "never began");
    assert_eq!(world.query::<i64>("SELECT user FROM requests WHERE is_first") as u64, there.id);
    assert_eq!(world.query::<i64>("SELECT user FROM searchers WHERE no_shows = 1") as u64, absent.id);

    world.execute("UPDATE searchers SET no_shows = 2 * no_shows");
    search(&at_home(&world, absent.id), "15+10").says("missed");
    let carol = at_home(&world, CAROL);
    search(&carol, "15+10").says("You play");
    for player in [seated(&world, &carol), seated(&world, &at_home(&world, there.id))] {
        player.click(&post_in(&world, player.channel, "Ready"), "Ready");
    }
    world.wait_for_sql("SELECT begin_by IS NULL FROM games WHERE id = 2");
    assert_eq!(world.count("ratings"), 0);
}

#[test]
fn a_table_that_is_lost_or_closed_holds_up_nothing_and_is_taken_up_elsewhere() {
    let mut world = on_two_shards();
    let [white, black] = pair(&world, "1d");
    world.discord.fail(Route::Post, Effect::Refuse(404, 10_003), 1);
    white.play("e2e4");
    let notice = world.discord.post_saying("has lost its table");
    world.restart();
    let elsewhere = Person { guild: Some(99 << 22), ..world.person(black.id).at(300) };
    elsewhere.forge(notice.custom_id("Play it here"));
    let black = seated(&world, &elsewhere);
    post_in(&world, black.channel, "goes on here");
    black.play("e15e13");
    post_in(&world, white.channel, "e15 to e13");

    let moderator = Person { id: CAROL, is_moderator: true, ..black.clone() };
    moderator.click(&moderator.command("abort"), "Confirm").says("closed");
    white.play("h2h4");
    assert_eq!(
        [world.count("games WHERE ending IS NULL"), world.count("tables WHERE guild IS NOT NULL")],
        [1, 1]
    );
    elsewhere.click(&elsewhere.command("forget"), "Confirm");
    post_in(&world, white.channel, "wins");
    assert_eq!(world.count(&format!("searchers WHERE {} IN (user, last_opponent)", black.id)), 0);
}

#[test]
fn a_table_whose_posts_always_fail_does_not_hold_up_the_other() {
    let mut world = on_two_shards();
    let [white, black] = pair(&world, "1d");
    world.discord.state().failing_channels.insert(black.channel);
    assert!(!white.play("e2e4").buttons().contains(&"Swap"), "only the other table has that choice");
    black.play("e15e13");
    post_in(&world, white.channel, "e15 to e13");
    white.play("h2h4");
    world.kill();
    world.boot();
    black.play("h15h13");
    post_in(&world, white.channel, "h15 to h13");
    white.click(&white.command("resign"), "Confirm").then().says("resigned");
    assert_eq!(world.rated_results(), 2);
    assert!(world.count("announcements") > 0, "the failing table is still owed its result");
}

#[test]
fn two_from_one_channel_share_a_table_and_an_alert_tells_of_someone_elsewhere() {
    let world = on_two_shards();
    let (alice, bob, carol) = (world.person(ALICE), world.person(BOB), at_home(&world, CAROL));
    carol.click(&carol.command("alerts"), "Other servers too");
    search(&alice, "1d");
    world.make_posts_due("waiting");
    assert_eq!(post_in(&world, carol.channel, "is waiting").pings(), [CAROL]);
    search(&bob, "1d");
    assert_eq!(seated(&world, &alice).channel, seated(&world, &bob).channel);
}

#[test]
fn kills_while_tables_are_set_up_lose_none_and_double_none() {
    let mut world = on_two_shards();
    let people: Vec<_> = (1..=6).map(|id| at_home(&world, id)).collect();
    for two in people.chunks(2) {
        for person in two {
            search(person, "1d");
        }
        world.kill();
        world.boot();
    }
    for person in &people {
        post_in(&world, seated(&world, person).channel, "The game is on");
    }
    assert_eq!([world.count("games"), world.count("tables WHERE opened_thread")], [3, 6]);
}
