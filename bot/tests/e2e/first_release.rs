//! What the first release stored must open whole in every later one. Never edit the files in
//! `first_release/`; a new format adds its own beside them.

use serde_json::{Value, json};
use sovereign_data::{
    ChallengeId, Clock, Error, GameId, GuildId, Language, Orientation, Player, Reach, Reason, Store, StudyId,
    Theme, Timestamp, UserId,
};
use sovereign_rules::{Pgn, Position, Side, Swap, Variant};

use crate::game_to_checkmate;
use crate::loopback::{ALICE, BOB, World};

const COMMANDS: &str = include_str!("first_release/commands.txt");
const DATABASE: &str = include_str!("first_release/database.sql");
const EXPORT: &str = include_str!("first_release/game.pgn");
const SET_UP_EXPORT: &str = include_str!("first_release/set-up.pgn");

pub fn restored() -> World {
    let world = World::new();
    world.execute(DATABASE);
    world
}

#[test]
fn every_stored_feature_reads_back() {
    let world = restored();
    let store = Store::open(&world.database_path()).unwrap();
    let read = store.read::<(), Error>(|tx| {
        let games: Vec<_> = (1..=5).map(|id| tx.load_game(GameId(id)).unwrap().unwrap()).collect();
        for game in &games {
            assert_eq!(tx.record(game.id, game.revision)?.game(), &game.state);
        }
        let [rated, live, computer, forgotten, continued] = &games[..] else { unreachable!() };
        assert_eq!(&tx.record(rated.id, rated.revision)?, &EXPORT.parse::<Pgn>().unwrap().record);
        assert_eq!((rated.state.swap(), rated.finish.unwrap().reason), (Swap::Taken, Reason::Resignation));
        assert_eq!(rated.seats[Side::One].rating_change.unwrap().after.round(), 1662.0);
        assert!(matches!(live.terms.clock, Clock::Total { .. }) && live.terms.language == Language::Japanese);
        assert!(
            live.seats[Side::One].draw_offer.is_some() && live.seats[Side::Two].takeback_request.is_some()
        );
        assert_eq!(
            &tx.record(computer.id, computer.revision)?,
            &SET_UP_EXPORT.parse::<Pgn>().unwrap().record
        );
        assert_eq!(
            (computer.seats[Side::Two].player, computer.table.venue.guild),
            (Player::Computer(3), None)
        );
        assert_eq!(forgotten.seats[Side::One].player, Player::Forgotten);
        assert_eq!((continued.imported_acts, continued.table.reach), (2, Reach::Absent));

        let settings = tx.settings(UserId(BOB))?;
        assert_eq!(
            (settings.orientation, settings.theme, settings.color_blind, settings.pings),
            (Orientation::Fixed, Theme::Dark, true, false)
        );
        assert_eq!(tx.rating(Variant::TwoPlayer, GuildId(500), UserId(ALICE))?.unwrap().games, 1);
        assert!(tx.lobby(ChallengeId(5), Timestamp(0))?.unwrap().in_thread);
        let study = tx.study(StudyId(1))?.unwrap();
        assert_eq!(
            (study.owner, study.record.parse::<Pgn>().unwrap().result()),
            (UserId(ALICE), Some("1-0"))
        );
        Ok(())
    });
    read.unwrap();
}

#[test]
fn the_bot_goes_on_where_it_stopped() {
    let mut world = restored();
    world.boot();
    assert_eq!(world.discord.next_post().says("f1→g3").channel, 101);
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    assert_eq!(String::from_utf8_lossy(alice.command("export").bytes()).parse::<Pgn>(), EXPORT.parse());
    bob.at(101).play("f16g14").shows_board_to(&[ALICE]);
    alice.command("leaderboard").says("ボブ **1662?**");
}

#[test]
fn whole_games_are_played_on_it_between_two_people_and_against_the_computer() {
    let mut world = restored();
    world.boot();
    world.discord.next_post();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    alice.start_game(&bob, json!({ "clock": "30+20" }));
    alice
        .alternate(&bob, &game_to_checkmate().join(" "))
        .says("**Checkmate!** <@2> wins")
        .says("<@2> 1720 (+58)");

    let mut board = alice.slash("computer", json!({ "level": 3, "first": "me" })).clone();
    let mut rng = fastrand::Rng::with_seed(1);
    while board.buttons().contains(&"Move") {
        let position: Position = world.position(7);
        board = alice.play(&rng.choice(position.legal_moves()).unwrap().to_string()).clone();
        if board.says("<@1>: ").buttons().contains(&"Move") {
            board = world.discord.next_post();
        }
    }
    // The computer's moves are not seeded, so now and then it stalemates.
    board.says("Computer (level 3)");
    assert!(world.query::<bool>("SELECT ending IN ('checkmate', 'stalemate') FROM games WHERE id = 7"));
}

#[test]
fn a_takeback_in_one_of_its_games_works_the_clocks_back_and_lowers_neither() {
    let mut world = restored();
    world.boot();
    world.discord.next_post();
    world.person(ALICE).at(101).forge("undo-yes/2.3").then();
    let clocks =
        world.query::<String>("SELECT group_concat(time_left ORDER BY side) FROM seats WHERE game = 2");
    assert_eq!(
        (world.query::<u32>("SELECT turns FROM games WHERE id = 2"), &*clocks),
        (1, "604858058,604829984")
    );
}

#[test]
fn a_kill_during_the_migration_leaves_it_whole() {
    let mut world = restored();
    // Enough finished games for the migration to be caught at work.
    world.execute(
        "PRAGMA journal_mode = WAL;
         WITH RECURSIVE copies(n) AS (SELECT 100 UNION ALL SELECT n + 1 FROM copies LIMIT 60000)
         INSERT INTO games SELECT n, guild, n, language, clock, rated, start_fen, imported_acts, started_at, revision,
             fen, previous_fen, last_move, earlier_keys, turns, swap, turn_started_at, reminders, reachable, ending,
             winner, ended_at FROM copies, games WHERE games.id = 1",
    );
    let kept =
        "SELECT (SELECT count(*) FROM games) || (SELECT group_concat(time_left || ifnull(draw_offer, '-')
                || ifnull(takeback_request, '-')) FROM seats) || (SELECT group_concat(rating) FROM ratings)";
    let (before, watcher) = (world.query::<String>(kept), world.database());
    watcher.busy_timeout(std::time::Duration::ZERO).unwrap();
    world.spawn(world.command());
    world.discord.wait_for("the migration", |_| {
        (0..1_000).find(|_| watcher.execute_batch("BEGIN IMMEDIATE; ROLLBACK").is_err())
    });
    world.kill();
    world.assert_intact();
    assert_eq!((world.schema_version(), world.query::<String>(kept)), (1, before.clone()));
    world.boot();
    assert_eq!((world.schema_version(), world.query::<String>(kept)), (4, before));
    world.discord.next_post();
    world.person(BOB).at(101).play("f16g14").shows_board_to(&[ALICE]);
    world.seat(&world.person(ALICE).command("royale"), 4).says("Royale is on");
}

#[test]
fn every_released_command_option_and_choice_is_still_registered() {
    assert_registered(COMMANDS);
}

/// Each line is a command, then its options as `name:type(choices)`, with `?` after an optional one's name.
pub fn assert_registered(released: &str) {
    let world = World::start();
    let commands = world.discord.state().commands.clone();
    let find = |list: &[Value], field, name: &str| {
        list.iter().find(|item| item[field] == name).unwrap_or_else(|| panic!("{name} is gone")).clone()
    };
    for line in released.lines() {
        let mut words = line[1..].split(' ');
        let command = find(&commands, "name", words.next().unwrap());
        let (options, mut required) = (command["options"].as_array().unwrap(), Vec::new());
        for word in words {
            let mut parts = word.split([':', '(', '|', ')']).filter(|part| !part.is_empty());
            let name = parts.next().unwrap();
            required.extend((!name.ends_with('?')).then_some(name));
            let option = find(options, "name", name.trim_end_matches('?'));
            assert_eq!(option["type"].to_string(), parts.next().unwrap(), "{line}");
            let (released, choices) = (parts.collect::<Vec<_>>(), option["choices"].as_array().unwrap());
            assert_eq!(released.is_empty(), choices.is_empty(), "{line}");
            for value in released {
                find(choices, "value", value);
            }
        }
        for option in options.iter().filter(|option| option["required"] == true) {
            assert!(required.contains(&option["name"].as_str().unwrap()), "{line} now requires {option}");
        }
    }
}
