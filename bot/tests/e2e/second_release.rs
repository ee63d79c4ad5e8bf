//! As `first_release.rs`, for what the second added. Never edit the files in `second_release/`.

use serde_json::json;
use sovereign_data::{ChallengeId, ChannelId, Contestant, Error, GuildId, Store, Timestamp, UserId};

use crate::first_release::assert_registered;
use crate::loopback::{ALICE, BOB, CAROL, GUILD, Person, World};
use crate::tournaments::{player, resign, tables};

const COMMANDS: &str = include_str!("second_release/commands.txt");
const DATABASE: &str = include_str!("second_release/database.sql");
const ROYALE: &str = include_str!("second_release/royale.pgn");
const RULED: &str = include_str!("second_release/ruled.pgn");
const TOURNAMENT: &str = include_str!("second_release/tournament.pgn");

pub fn restored() -> World {
    let world = World::new();
    world.execute(DATABASE);
    world
}

#[test]
fn what_lapses_with_time_reads_back() {
    let world = restored();
    let digest: Vec<u8> = world.query("SELECT digest FROM links");
    let (alice, bob, guild) = (UserId(ALICE), UserId(BOB), GuildId(GUILD));
    let read = Store::open(&world.database_path()).unwrap().read::<(), Error>(|tx| {
        assert_eq!(tx.link(&digest, Timestamp(0))?, None, "a personal link ends with the upgrade");
        let [lobby]: [ChallengeId; 1] = tx.challenges_of(alice, Timestamp(0), 9)?.try_into().unwrap();
        let lobby = tx.lobby(lobby, Timestamp(0))?.unwrap();
        assert_eq!((lobby.level, lobby.members().count()), (4, 2));
        let club = tx.club(guild)?;
        assert_eq!((club.results, club.puzzle), (Some(ChannelId(700)), Some((ChannelId(701), 18))));
        let daily = tx.daily_until(guild, u32::MAX)?.unwrap();
        assert_eq!(tx.daily_solvers(daily)?, [("P2".to_owned(), 1)]);
        assert_eq!(tx.puzzle_rating(Contestant::Puzzle(daily.puzzle))?.unwrap().games, 1);
        assert!(tx.puzzle_rating(Contestant::Solver(bob))?.unwrap().rating > 1_500.0);
        Ok(())
    });
    read.unwrap();
}

#[test]
fn its_records_are_exported_as_they_were_and_imported() {
    let mut world = restored();
    world.boot();
    let alice = player(&world, ALICE);
    let export =
        |game: u32| String::from_utf8(alice.slash("export", json!({ "game": game })).bytes().to_vec());
    assert_eq!([export(6).unwrap(), export(8).unwrap()], [ROYALE, RULED]);
    for (record, game, result) in
        [(ROYALE, 1, "Imported"), (RULED, 1, "Black won"), (TOURNAMENT, 3, "Imported")]
    {
        alice
            .slash("import", json!({ "file": alice.upload(record.as_bytes()), "game": game }))
            .then()
            .says(result);
    }
    alice.slash("leaderboard", json!({ "variant": "royale" })).says("**1832?**");
    alice.command("learn").refuses("Solved: 1 of 10");
}

#[test]
fn its_games_and_its_tournament_go_on() {
    let mut world = restored();
    world.boot();
    player(&world, ALICE).at(101).play("g2g4").shows_board_to(&[CAROL]);

    let (bob, judge) =
        (player(&world, BOB).at(102), Person { is_moderator: true, ..player(&world, 9).at(102) });
    bob.play("k15k13").refuses("paused");
    judge.click(&judge.slash("arbiter", json!({ "action": "resume" })), "Confirm");
    world.discord.post_saying("⚖️");
    bob.play("k15k13").says("k4 to k5");
    for leaver in [bob, player(&world, CAROL).at(101), player(&world, 4).at(101)] {
        resign(&leaver);
    }

    for [loser, _] in tables(&world, 2) {
        resign(&loser);
    }
    world.discord.post_saying("Round 2 of 2").says("Open");
}

#[test]
fn every_released_command_option_and_choice_is_still_registered() {
    assert_registered(COMMANDS);
}
