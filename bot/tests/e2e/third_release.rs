//! As `first_release.rs`, for what the third added. Once it is released, never edit the files in `third_release/`.

use serde_json::json;
use sovereign_data::{Error, GuildId, Store, Timestamp, UserId};
use sovereign_rules::{Pgn, Study};

use crate::first_release::assert_registered;
use crate::loopback::{ALICE, BOB, CAROL, GUILD, World};
use crate::tournaments::player;

const DAVE: u64 = 4;

fn restored() -> World {
    let world = World::new();
    world.execute(include_str!("third_release/database.sql"));
    // Each loopback Discord gives out the same ids, and the bot would take those requests for repeats.
    world.execute("DELETE FROM interactions");
    world
}

#[test]
fn what_lapses_with_time_reads_back() {
    let world = restored();
    let digest: Vec<u8> = world.query("SELECT digest FROM links WHERE user = 4 AND game IS NULL");
    let shared: Vec<u8> = world.query("SELECT digest FROM links WHERE kind = 'shared'");
    let read = Store::open(&world.database_path()).unwrap().read::<(), Error>(|tx| {
        let kept = |digest: &[u8]| tx.link(digest, Timestamp(0)).unwrap().map(|link| (link.user, link.kind));
        assert_eq!(kept(&digest), Some((UserId(DAVE), sovereign_data::LinkKind::Session)));
        assert_eq!(kept(&shared), Some((UserId(DAVE), sovereign_data::LinkKind::Watch)));
        let [away] = tx.times_away(UserId(DAVE), Timestamp(0))?.try_into().unwrap();
        assert_eq!(away.end.since(away.start).as_secs(), 5 * 86_400);
        assert_eq!(tx.seekers(GuildId(GUILD), Timestamp::now())?, [UserId(BOB)]);
        Ok(())
    });
    read.unwrap();
}

#[test]
fn its_players_keep_their_progress_and_their_choices() {
    let mut world = restored();
    let visitor = world.boot_with_board();
    let alice = player(&world, ALICE).at(103);
    alice.command("stats").says("rung 7").says("Best win: against rung 3");
    assert_eq!(visitor.following(&alice.at(101).command("analyze")).get("api/solver").json()["streak"], 1);
    player(&world, BOB).command("block").says("<@7>");
    alice.slash("challenge", json!({ "opponent": 5 })).refuses("not taking challenges");
    player(&world, 9).granted(1 << 5).command("club").says("Asia/Tokyo");
}

#[test]
fn its_game_with_a_head_start_and_its_league_go_on() {
    let mut world = restored();
    world.boot();
    let carol = player(&world, CAROL);
    carol.at(102).play("e4e5").says("navy");
    carol.command("standings").says("Club").says("of 6");
    let thread = world.query::<i64>("SELECT channel FROM tables WHERE game = 4") as u64;
    carol.at(thread).play("e2e4").refuses("has not begun");
}

#[test]
fn its_records_are_written_as_they_were_and_read_whole() {
    let mut world = restored();
    world.boot();
    let alice = player(&world, ALICE);
    for (game, record) in
        [(1, include_str!("third_release/ladder.pgn")), (2, include_str!("third_release/opening.pgn"))]
    {
        assert_eq!(alice.slash("export", json!({ "game": game })).bytes(), record.as_bytes());
        alice.slash("import", json!({ "file": alice.upload(record.as_bytes()) })).then().says("White won");
    }
    for (record, acts) in
        [(include_str!("third_release/study.pgn"), 4), (include_str!("third_release/royale-study.pgn"), 2)]
    {
        assert_eq!(record.parse::<Study>().unwrap().to_string(), record);
        assert_eq!(record.parse::<Pgn>().unwrap().record.acts().len(), acts);
    }
}

#[test]
fn every_released_command_option_and_choice_is_still_registered() {
    assert_registered(include_str!("third_release/commands.txt"));
}

#[test]
fn a_thread_that_one_game_knows_of_is_filled_in_for_the_others_there() {
    let mut world = restored();
    world.execute(
        "UPDATE games SET channel = 300 WHERE id IN (1, 2);
         UPDATE games SET parent_channel = 100, in_private_thread = true WHERE id = 1",
    );
    world.boot();
    assert!(
        world.query::<bool>("SELECT parent_channel = 100 AND in_private_thread FROM tables WHERE game = 2")
    );
}
