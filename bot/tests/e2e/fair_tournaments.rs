//! Who wins by forfeit, who may rule, and what a ruling may correct.

use std::time::Duration;

use serde_json::json;

use crate::arbiter::rule;
use crate::loopback::{CHANNEL, MANAGE_SERVER, Person, World};
use crate::tournaments::{ORGANIZER, organizer, player, resign, sign_up, tables};

fn begin(world: &World, format: &str, players: u64) {
    organizer(world).click(&sign_up(world, json!({ "format": format }), players), "Start");
}

#[test]
fn where_nobody_moves_nobody_wins_and_each_is_told() {
    let world = World::start();
    begin(&world, "swiss", 5);
    let bye = world.discord.post_saying("That is a bye");
    assert_eq!(bye.pings().len(), 1);
    for games in [2, 2, 1] {
        let decided: u32 = world.query("SELECT count(*) FROM pairings WHERE decision = 'both-absent'");
        let [first, second] = tables(&world, games).remove(0);
        world.let_pass(Duration::from_mins(25));
        let warning = world.discord.post_saying(&format!("<@{}>, press **Ready** now", second.id));
        assert_eq!(warning.pings(), [first.id, second.id]);
        world.let_pass(Duration::from_mins(6));
        world.wait_for_sql(&format!(
            "SELECT count(*) = {decided} + {games} FROM pairings WHERE decision = 'both-absent'"
        ));
    }
    world.discord.post_saying("Both forfeit");
    assert_eq!(world.discord.post_saying("have been withdrawn").pings().len(), 1);
    world.discord.post_saying("the result").says("there is no winner");
    player(&world, bye.pings()[0]).command("stats").says("0 won, 0 drawn, 0 lost");

    let reader = player(&world, 1);
    let record = reader.slash("export", json!({ "game": 1 }));
    assert!(str::from_utf8(record.bytes()).unwrap().ends_with("0-0\n"));
    reader
        .slash("import", json!({ "file": reader.upload(record.bytes()) }))
        .then()
        .says("both players forfeited");
}

#[test]
fn ready_or_any_other_sign_of_being_there_wins_a_forfeit_which_is_no_win_in_the_stats() {
    let world = World::start();
    begin(&world, "swiss", 6);
    let seconds: Vec<_> = tables(&world, 3).into_iter().map(|[_, second]| second).collect();
    let board = world.discord.post_saying(&format!("<@{}> owns black", seconds[0].id));
    player(&world, 9).at(board.channel).click(&board, "Ready").refuses("not playing");
    seconds[0].click(&board, "Ready").refuses("You have turned up");
    seconds[1].command("board");
    seconds[2].at(CHANNEL).command("games").says("Your tournaments");
    world.let_pass(Duration::from_mins(31));
    world.wait_for_sql("SELECT max(round) = 2 FROM pairings");
    let sql = "SELECT group_concat(decision) FROM pairings WHERE round = 1";
    assert_eq!(world.query::<String>(sql), "first-absent,first-absent,both-absent");
    seconds[0].command("stats").says("0 won");
}

#[test]
fn a_tournament_from_before_the_upgrade_keeps_its_forfeits() {
    let world = World::start();
    let message = sign_up(&world, json!({ "format": "round-robin" }), 3);
    world.execute("UPDATE tournaments SET keeps_earlier_rules = 1");
    organizer(&world).click(&message, "Start");
    tables(&world, 1);
    world.let_pass(Duration::from_mins(31));
    world.wait_for_sql("SELECT count(*) FROM pairings WHERE decision = 'first-absent'");
}

#[test]
fn an_organizer_who_plays_keeps_time_for_others_and_hears_of_a_stalled_round() {
    let world = World::start();
    let host = organizer(&world);
    let message = sign_up(&world, json!({ "format": "swiss" }), 3);
    host.click(&host.click(&message, "Join"), "Start");
    let (own, others): (Vec<_>, Vec<_>) =
        tables(&world, 2).into_iter().partition(|two| two.iter().any(|one| one.id == ORGANIZER));
    host.at(own[0][0].channel).slash("arbiter", json!({ "action": "pause" })).refuses("their own game");
    let there = host.at(others[0][0].channel);
    there.slash("arbiter", json!({ "action": "award" })).refuses("only pause, resume and add time");
    rule(&world, &there, json!({ "action": "pause", "reason": "A power cut @everyone" }))
        .says("Reason: A power cut @\u{200b}everyone");
    resign(&own[0][0]);
    world.wait_for_sql("SELECT count(*) FROM posts WHERE kind = 'stalled'");
    world.make_posts_due("stalled");
    assert_eq!(world.discord.post_saying("cannot go on while").pings(), [ORGANIZER]);
    assert!(!rule(&world, &there, json!({ "action": "resume" })).text().contains("Reason"));
}

#[test]
fn a_corrected_result_moves_the_standings_and_the_ratings_until_the_tournament_ends() {
    let world = World::start();
    player(&world, 9).granted(MANAGE_SERVER).slash("club", json!({ "results": 101 }));
    begin(&world, "round-robin", 3);
    let [first, second] = tables(&world, 1).remove(0);
    first.alternate(&second, "e2e4 e15e13");
    resign(&second);
    world.discord.post_saying("🏆 Round\\-robin tournament, round 1");
    let rating = |person: &Person| {
        world.query::<f64>(&format!("SELECT rating FROM ratings WHERE user = {} AND games = 1", person.id))
    };
    let [won, lost] = [&first, &second].map(rating);

    let correction =
        json!({ "action": "award", "game": 1, "player": second.id, "reason": "The wrong button" });
    let told = rule(&world, &organizer(&world), correction.clone());
    assert_eq!(told.says("replaces the game's earlier result").pings(), [first.id, second.id]);
    assert!((rating(&first) - lost).abs() < 0.01 && (rating(&second) - won).abs() < 0.01);
    second.at(CHANNEL).command("standings").says(&format!("`1.` P{} **1**", second.id));
    let record = first.command("export");
    let record = str::from_utf8(record.bytes()).unwrap();
    assert!(record.contains("Reason: The wrong button") && record.ends_with("0-1\n"), "{record}");

    organizer(&world).slash("arbiter", correction.clone()).refuses("already the game's result");

    (0..2).for_each(|_| drop(resign(&tables(&world, 1)[0][0])));
    world.discord.post_saying("the result");
    organizer(&world).slash("arbiter", correction).refuses("only until the tournament ends");
}

#[test]
fn an_award_that_is_confirmed_after_the_game_has_ended_does_not_replace_its_result() {
    let world = World::start();
    begin(&world, "round-robin", 3);
    let [first, second] = tables(&world, 1).remove(0);
    first.alternate(&second, "e2e4 e15e13");
    let asked =
        organizer(&world).slash("arbiter", json!({ "action": "award", "game": 1, "player": second.id }));
    resign(&second);

    organizer(&world).click(&asked, "Confirm").refuses("the end of the game came in between");
    second.at(CHANNEL).command("standings").says(&format!("`1.` P{} **1**", first.id));
}
